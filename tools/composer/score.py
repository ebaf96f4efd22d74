"""A song as it is written: sections, each with chords and a part for each player."""

from collections.abc import Sequence
from dataclasses import dataclass

from tools.composer import notation
from tools.composer.drums import Drum
from tools.composer.instruments import Instrument
from tools.composer.notation import Note
from tools.composer.signals import RATE


@dataclass(frozen=True)
class Part:
    """What one instrument or drum plays, written as notation.py describes."""

    player: Instrument | Drum
    written: str
    level: float = 0
    """How loud it is beside a tune, in decibels."""
    pan: float = 0
    """From -1, on the left, to 1."""

    def notes(self, chords: list[str]) -> list[Note]:
        if isinstance(self.player, Instrument):
            return list(notation.read(self.written, chords, notation.pitch_of(self.player.lowest)))
        hits = notation.read(self.written, chords, lowest=0)
        return sorted({hit._replace(pitch=0, length=0) for hit in hits})


class Section:
    """Some bars, with a chord for each."""

    def __init__(self, chords: str, *parts: Part) -> None:
        self.chords = chords.split()
        self.parts: tuple[Part, ...] = parts


@dataclass(frozen=True)
class Song:
    """Sections that play in turn, for ever."""

    scale: str
    tempo: int
    """Beats a minute."""
    sections: Sequence[Section]
    danger: Sequence[Part] = ()
    """The second layer, which follows the chords of every section."""
    beats: int = 4
    swing: float = 0
    """How late the second half of each beat comes, as a share of the beat."""
    room: float = 1.4
    """The seconds for which a sound rings on."""

    @property
    def bars(self) -> int:
        return sum(len(section.chords) for section in self.sections)

    @property
    def bar_samples(self) -> int:
        return round(RATE * 60 * self.beats / self.tempo)

    @property
    def layers(self) -> list[Sequence[Section]]:
        second = [Section(" ".join(section.chords), *self.danger) for section in self.sections]
        return [self.sections, second] if self.danger else [self.sections]

    def sample_at(self, bars: float) -> int:
        """Return where a moment falls, once it has been swung."""
        past_beat = bars * self.beats % 1
        lateness = 2 * self.swing * min(past_beat, 1 - past_beat)
        return round((bars + lateness / self.beats) * self.bar_samples)
