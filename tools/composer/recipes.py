"""What effects and drums are made of: tones, noises, cries and jingles."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, replace
from functools import partial

import numpy as np
from numpy.random import Generator

from tools.composer.instruments import Instrument
from tools.composer.notation import hertz_of, pitch_of
from tools.composer.signals import RATE, Signal, band, faded, filtered, phase_of, times

_END = 0.01  # Seconds in which every ingredient falls silent.


@dataclass(frozen=True)
class Ingredient(ABC):
    """One part of a sound. It starts `at` some second, swells for `attack`, and dies away.

    Meanwhile its pitch, in hertz, is multiplied by each number of `glide` in turn.
    """

    pitch: float
    seconds: float
    strength: float = 1
    _: KW_ONLY
    at: float = 0
    glide: Sequence[float] = (1,)
    attack: float = 0.002
    fall: float = 2.5
    """How steeply it dies away. At 0 it holds to the end."""
    flutter: float = 0
    """How many times a second its loudness pulses, which makes a rattle or a growl."""

    def samples(self, chance: Generator) -> Signal:
        since = times(self.seconds)
        progress = since / self.seconds
        turns = np.linspace(0, 1, len(self.glide) + 1)
        pitches = self.pitch * np.exp(np.interp(progress, turns, np.log([1, *self.glide])))
        wave = self._wave(pitches, chance)
        shape = (1 - progress) ** self.fall * (0.6 + 0.4 * np.cos(2 * np.pi * self.flutter * since))
        return faded(self.strength * wave / wave.std() * shape, self.attack, _END)

    @abstractmethod
    def _wave(self, pitches: Signal, chance: Generator) -> Signal:
        """Give a sample for each pitch."""


class Tone(Ingredient):
    """A round note, or if it falls quickly, a thump."""

    def _wave(self, pitches: Signal, chance: Generator) -> Signal:
        phase = phase_of(pitches)
        # Bending the sine adds overtones, by which small speakers can carry a low note.
        return np.sin(phase + 0.6 * np.sin(phase))


class Metal(Ingredient):
    """A clang, whose overtones are those of a struck bar."""

    def _wave(self, pitches: Signal, chance: Generator) -> Signal:
        overtones = np.array([[1], [1.51], [2.76], [4.07], [5.4]])
        dying = np.exp(-overtones * np.linspace(0, 1, len(pitches)))
        return np.asarray(np.sum(np.sin(overtones * phase_of(pitches)) * dying / overtones, axis=0))


@dataclass(frozen=True)
class Noise(Ingredient):
    """A rumble, scrape or hiss, some `octaves` wide around its pitch."""

    octaves: float = 0.8

    def _wave(self, pitches: Signal, chance: Generator) -> Signal:
        places = np.cumsum(pitches / self.pitch)  # To glide is to play the noise faster or slower.
        white = chance.standard_normal(int(places[-1]) + 2)
        noise = filtered(white, lambda hertz: band(hertz, self.pitch, self.octaves))
        return np.interp(places, np.arange(len(noise)), noise)


@dataclass(frozen=True)
class Cry(Ingredient):
    """A throat's buzz, shaped by a mouth that rings at the two pitches of a `vowel`."""

    vowel: tuple[float, float] = (700, 1200)
    warble: float = 0
    """How far the pitch wavers, as a share of it."""

    def _wave(self, pitches: Signal, chance: Generator) -> Signal:
        pitches = pitches * (1 + self.warble * np.sin(2 * np.pi * 13 * times(self.seconds)))
        phase, (low, high) = phase_of(pitches), self.vowel
        wave = np.sin(phase) * 0.4
        for n in range(1, int(1.6 * high / self.pitch) + 2):
            mouth = band(n * pitches, low, 0.35) + 0.6 * band(n * pitches, high, 0.25)
            wave += mouth * np.sin(n * phase + chance.uniform(0, 2 * np.pi)) / n**0.5
        return wave


@dataclass(frozen=True)
class Chime(Ingredient):
    """A note on an instrument, which no variation puts out of tune."""

    _: KW_ONLY
    instrument: Instrument
    note: int

    def _wave(self, pitches: Signal, chance: Generator) -> Signal:
        return self.instrument.play(self.note, self.seconds)[: len(pitches)]


def jingle(
    instrument: Instrument, notes: str, beat: float, ring: float, strength: float = 1, at: float = 0
) -> list[Ingredient]:
    """Return notes that start `beat` seconds apart and each last `ring` seconds."""
    chime = partial(Chime, seconds=ring, strength=strength, fall=1, instrument=instrument)
    return [
        chime(hertz_of(note), at=at + i * beat, note=note)
        for i, note in enumerate(map(pitch_of, notes.split()))
    ]


def repeated(ingredient: Ingredient, count: int, gap: float, rise: float = 1) -> list[Ingredient]:
    """Return an ingredient several times, `gap` seconds apart, each `rise` times as high."""
    return [
        replace(ingredient, at=ingredient.at + i * gap, pitch=ingredient.pitch * rise**i)
        for i in range(count)
    ]


def mix(recipe: Sequence[Ingredient], chance: Generator, variation: float = 0) -> Signal:
    """Make a recipe. Each pitch strays by up to the share `variation`, so no two are alike."""
    sound = np.zeros(round(max(each.at + each.seconds for each in recipe) * RATE) + 1)
    for each in recipe:
        stray = 1 + chance.uniform(-variation, variation)
        samples = replace(each, pitch=each.pitch * stray).samples(chance)
        start = round(each.at * RATE)
        sound[start : start + len(samples)] += samples
    return sound
