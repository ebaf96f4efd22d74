"""What a Stage reports, for whoever is watching or keeping score."""

from __future__ import annotations

from enum import Enum, StrEnum, auto
from typing import TYPE_CHECKING, NamedTuple

from warehouse.rules.geometry import Cell

if TYPE_CHECKING:
    from warehouse.rules.actors.actor import Actor


class State(StrEnum):
    """How a stage stands."""

    PLAYING = auto()
    WON = auto()
    LOST = auto()


class EventKind(Enum):
    """What can happen to an actor. The last five are the ways to die."""

    DROVE = auto()
    PUSHED = auto()
    CRAWLED = auto()
    JAMMED = auto()
    STUCK = auto()
    SURROUNDED = auto()
    HURT = auto()
    TELEPORTED = auto()
    APPEARED = auto()
    ALERTED = auto()
    LIT = auto()
    EXPLODED = auto()

    TRAPPED = auto()
    SQUISHED = auto()
    SHATTERED = auto()
    BLASTED = auto()
    SELF_DESTRUCTED = auto()


class Event(NamedTuple):
    """Something happened to the actor that stood on `cell`."""

    what: EventKind
    actor: Actor
    cell: Cell
