"""What happens in a game, for a view to turn into effects and sound."""

from __future__ import annotations

from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from warehouse.breakout.bricks import Brick
    from warehouse.breakout.powerups import Drop


class EventKind(Enum):
    """What can happen."""

    BALL_LAUNCHED = auto()
    EDGE_HIT = auto()
    PADDLE_HIT = auto()
    BALL_LOST = auto()
    BRICK_RESISTED = auto()
    BRICK_DAMAGED = auto()
    BRICK_BROKEN = auto()
    BRICK_EXPLODED = auto()
    POWER_UP_DROPPED = auto()
    POWER_UP_CAUGHT = auto()
    PADDLE_GREW = auto()
    PADDLE_SHRANK = auto()
    LEVEL_STARTED = auto()
    LEVEL_CLEARED = auto()
    LIFE_LOST = auto()
    GAME_OVER = auto()
    TIME_UP = auto()


class Event(NamedTuple):
    """Something that happened: where and to what, if that matters, and what it scored."""

    kind: EventKind
    at: tuple[float, float] = (0, 0)
    subject: Brick | Drop | None = None
    points: int = 0
