"""From a written song to its samples."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from tools.composer import recipes, signals
from tools.composer.drums import Drum
from tools.composer.instruments import Instrument
from tools.composer.notation import pitch_of
from tools.composer.score import Part, Section, Song
from tools.composer.signals import RATE, Signal, add_to_loop, gain

LOUDNESS = (-21, -23)  # Decibels, of the first layer and the second.
CEILING = 0.48  # Of each layer, so that the two together cannot clip.
_HELD = 0.92  # The share of its length for which a note is held.
_UNEVENNESS = 0.08  # How far the force of a note strays.
_REVERB, _ECHO, _ECHO_BEATS = 0.3, 0.16, 0.75
_DRUM_REVERB = 0.35  # Beside an instrument's.


def perform(song: Song) -> list[Signal]:
    """Return each layer as a seamless loop. The second is mono, which halves its file."""
    first, *others = (_perform_layer(song, sections) for sections in song.layers)
    layers = [first, *(other.mean(axis=0, keepdims=True) for other in others)]
    _sound_of.cache_clear()
    return [
        signals.softly_limited(layer * gain(wanted - signals.loudness(layer)), CEILING)
        for layer, wanted in zip(layers, LOUDNESS, strict=False)
    ]


def _perform_layer(song: Song, sections: Sequence[Section]) -> Signal:
    dry = np.zeros((2, song.bars * song.bar_samples))
    to_room = np.zeros(dry.shape[1])
    start = 0
    for section in sections:
        for part in section.parts:
            played = _perform_part(song, part, section.chords)
            sides = np.sqrt([[1 - part.pan], [1 + part.pan]])
            add_to_loop(dry, sides * played, start)
            add_to_loop(to_room, _share_for_room(part) * played, start)
        start += len(section.chords) * song.bar_samples
    room = np.fft.rfft(_room(song), len(to_room))
    return dry + np.fft.irfft(np.fft.rfft(to_room) * room, len(to_room))


def _perform_part(song: Song, part: Part, chords: list[str]) -> Signal:
    """Play a section's notes, with a bar more to ring on in, at the part's level."""
    chance = np.random.default_rng(0)
    played = np.zeros((len(chords) + 1) * song.bar_samples)
    for note in part.notes(chords):
        seconds = _HELD * note.length * song.bar_samples / RATE
        force = note.force * (1 + chance.uniform(-_UNEVENNESS, _UNEVENNESS))
        sound = _sound_of(part.player, note.pitch, seconds)
        add_to_loop(played, force * sound, song.sample_at(note.start))
    return played * gain(part.level - signals.loudest_moment(played))


@cache
def _sound_of(player: Instrument | Drum, pitch: int, seconds: float) -> Signal:
    if isinstance(player, Instrument):
        return player.play(pitch, seconds)
    return recipes.mix(player, np.random.default_rng(0))


def _share_for_room(part: Part) -> float:
    """Keep the bass out of the reverb, where it would turn to mud."""
    if isinstance(part.player, Instrument):
        return pitch_of(part.player.lowest) >= pitch_of("C3")
    return _DRUM_REVERB


def _room(song: Song) -> Signal:
    """Return what each ear hears after one click: a dying hiss, and an echo in time."""
    since = signals.times(song.room)
    hiss = np.random.default_rng(0).standard_normal((2, len(since)))
    hiss = signals.filtered(hiss, lambda hertz: signals.band(hertz, 1100, 1.5))
    room = hiss * gain(-60) ** (since / song.room) * np.minimum(since / 0.03, 1)
    room *= _REVERB / np.sqrt(np.square(room[0]).sum()) / 2
    delay = round(_ECHO_BEATS * song.bar_samples / song.beats)
    room[0, delay] += _ECHO
    room[1, 2 * delay] += _ECHO / 2
    return np.asarray(room)
