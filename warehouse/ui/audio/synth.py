"""A tiny synthesiser: it mixes gliding tones and soft noise into a WAV file."""

import io
import math
import operator
import random
import wave
from abc import ABC, abstractmethod
from array import array
from collections.abc import Iterable, Iterator
from dataclasses import KW_ONLY, dataclass
from itertools import accumulate

RATE = 11025  # Samples a second. The sounds have little treble, and few samples are quick to make.
_ATTACK = 0.005  # Seconds that a voice takes to swell. A sudden start would click.
_FULL_SCALE = 32767


@dataclass(frozen=True)
class Voice(ABC):
    """One part of a sound. It starts `at` some second, swells, and dies away.

    Meanwhile its pitch, in hertz, is multiplied by `glide`: 2 rises an octave and 0.5 falls one.
    """

    pitch: float
    seconds: float
    loudness: float
    _: KW_ONLY
    at: float = 0
    glide: float = 1

    def samples(self) -> list[float]:
        """Return the voice alone, beginning and ending in silence."""
        count, attack = round(self.seconds * RATE), round(_ATTACK * RATE)
        shape = [self.loudness * (left / count) ** 2 for left in reversed(range(count))]
        shape[:attack] = [level * i / attack for i, level in enumerate(shape[:attack])]
        first = math.tau * self.pitch / RATE
        change = first * (self.glide - 1) / count
        signal = self._signal(first + change * i for i in range(count))
        return [level * sample for level, sample in zip(shape, signal, strict=True)]

    @abstractmethod
    def _signal(self, pitches: Iterable[float]) -> Iterator[float]:
        """Give a sample of about -1 to 1 for each pitch, which is in radians a sample."""


class Tone(Voice):
    """A round note, like a marimba's."""

    def _signal(self, pitches: Iterable[float]) -> Iterator[float]:
        # Bending the sine adds overtones, by which small speakers can carry a low note.
        return (math.sin(phase + 0.4 * math.sin(phase)) for phase in accumulate(pitches))


class Noise(Voice):
    """A rumble, scrape or hiss, with little in it above its pitch."""

    def _signal(self, pitches: Iterable[float]) -> Iterator[float]:
        chance = random.Random(0).random
        rough = smooth = 0.0
        for pitch in pitches:
            # Two low-pass filters in a row. The root makes up for the power that they remove.
            share = pitch / (1 + pitch)
            rough += share * ((2 * chance() - 1) / math.sqrt(share) - rough)
            smooth += share * (rough - smooth)
            yield smooth


Recipe = list[Voice]


def tune(pitches: Iterable[float], beat: float, ring: float, loudness: float) -> Recipe:
    """Return notes that start `beat` seconds apart and each last `ring` seconds."""
    return [Tone(pitch, ring, loudness, at=i * beat) for i, pitch in enumerate(pitches)]


def render(recipe: Recipe) -> io.BytesIO:
    """Return the recipe as a mono WAV file, ready to read."""
    # tanh rounds off a peak that would otherwise overflow.
    frames = array("h", [round(_FULL_SCALE * math.tanh(sample)) for sample in _mix(recipe)])
    file = io.BytesIO()
    with wave.open(file, "wb") as wav:
        wav.setparams((1, frames.itemsize, RATE, len(frames), "NONE", ""))
        wav.writeframes(frames)
    file.seek(0)
    return file


def _mix(recipe: Recipe) -> list[float]:
    track: list[float] = []
    for voice in recipe:
        start, samples = round(voice.at * RATE), voice.samples()
        end = start + len(samples)
        track += [0.0] * (end - len(track))
        track[start:end] = map(operator.add, track[start:end], samples)
    return track
