"""How notes are written.

Bars are parted by "|", and the words of a bar share its time equally. A word is one of:

    A4 G#5      that note
    1 3 5 7     that note of the bar's chord; 8, 10 and 12 are 1, 3 and 5 an octave higher
    x o         the whole chord, or a drum: loud and soft
    -           the note before goes on
    .           a rest
"""

from collections.abc import Iterator
from itertools import cycle, takewhile
from typing import NamedTuple

OCTAVE = 12
NAMES = ("C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B")
CHORDS = {"": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10), "m7": (0, 3, 7, 10)}
CHORDS["maj7"] = (0, 4, 7, 11)
_SOFT, _OFF_BEAT = 0.5, 0.85


class Note(NamedTuple):
    """Its start and length are in bars, and its pitch in semitones: 69 is A4."""

    start: float
    length: float
    pitch: int
    force: float


def pitch_of(name: str) -> int:
    return NAMES.index(name[:-1]) + OCTAVE * (int(name[-1]) + 1)


def hertz_of(pitch: int) -> float:
    return float(440 * 2 ** ((pitch - pitch_of("A4")) / OCTAVE))


def chord_pitches(chord: str, lowest: int) -> list[int]:
    """Return a chord such as "Dm7", with its root in the octave from `lowest` up."""
    name = max((name for name in NAMES if chord.startswith(name)), key=len)
    root = _from(lowest, NAMES.index(name))
    return [root + step for step in CHORDS[chord.removeprefix(name)]]


def read(written: str, chords: list[str], lowest: int) -> Iterator[Note]:
    """Yield the notes of a bar for each chord. If fewer bars are written, they repeat."""
    bars = [bar.split() for bar in written.split("|")]
    if len(chords) % len(bars):
        raise ValueError(f"{len(bars)} bars do not fit {len(chords)} chords: {written}")
    for number, (chord, words) in enumerate(zip(chords, cycle(bars))):
        for place, word in enumerate(words):
            steps = 1 + len(list(takewhile("-".__eq__, words[place + 1 :])))
            force = _SOFT if word == "o" else _OFF_BEAT if place % 2 else 1
            for pitch in _pitches(word, chord_pitches(chord, lowest), lowest):
                yield Note(number + place / len(words), steps / len(words), pitch, force)


def _pitches(word: str, chord: list[int], lowest: int) -> list[int]:
    if word in ("-", "."):
        return []
    if word in ("x", "o"):  # Kept within one octave, each voice moves little from chord to chord.
        return [_from(lowest, pitch) for pitch in chord]
    if word.isdigit():
        octaves, degree = divmod(int(word) - 1, 7)
        return [chord[degree // 2] + OCTAVE * octaves]
    return [pitch_of(word)]


def _from(lowest: int, pitch: int) -> int:
    """Move a pitch by octaves, into the one that begins at `lowest`."""
    return lowest + (pitch - lowest) % OCTAVE
