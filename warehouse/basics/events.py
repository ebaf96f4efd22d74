"""What a Stage reports, for whoever is watching or keeping score."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import TYPE_CHECKING, NamedTuple

from warehouse.basics.geometry import Cell

if TYPE_CHECKING:
    from warehouse.core.actor import Actor


class State(StrEnum):
    """How a stage stands."""

    PLAYING = auto()
    WON = auto()
    LOST = auto()


PLAYING = State.PLAYING


class EventKind(Enum):
    """What can happen to an actor."""

    DROVE = auto()
    PUSHED = auto()
    CRAWLED = auto()
    CARRIED = auto()
    JAMMED = auto()
    BIT = auto()
    STUCK = auto()
    SURROUNDED = auto()
    HURT = auto()
    TELEPORTED = auto()
    APPEARED = auto()
    ALERTED = auto()
    LIT = auto()
    EXPLODED = auto()
    SLID = auto()
    THROWN = auto()
    ANNOUNCED = auto()
    ATTACKED = auto()
    HATCHED = auto()
    ARRIVED = auto()
    DAZED = auto()
    WOUNDED = auto()
    DIED = auto()
    MENDED = auto()
    RESCUED = auto()
    USED = auto()


class Cause(Enum):
    """Why an actor died."""

    TRAPPED = auto()
    SQUISHED = auto()
    SHATTERED = auto()
    BLASTED = auto()
    SELF_DESTRUCTED = auto()
    PINCHED = auto()
    FELL = auto()
    SMASHED = auto()


@dataclass(slots=True)
class Event:
    """Something that happened to an actor. `cell` is where it stood."""

    kind: EventKind
    actor: Actor
    cell: Cell
    to: Cell | None = None
    """Where it moved, bit or jammed, or how far its blast reached."""
    cause: Cause | None = None

    @property
    def distance(self) -> int:
        return self.cell.steps_to(self.to or self.cell)


class Announcement(NamedTuple):
    """Something that is about to happen on some cells."""

    cells: tuple[Cell, ...]
    ticks_left: int

    def a_tick_later(self) -> Announcement:
        return Announcement(self.cells, self.ticks_left - 1)
