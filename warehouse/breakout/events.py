"""What happens in a game, for a view to turn into effects and sound."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from warehouse.breakout.bricks import Brick
    from warehouse.breakout.powerups import PowerUp


@dataclass(frozen=True)
class Event:
    """Something happened."""


@dataclass(frozen=True)
class BallEvent(Event):
    """Something happened to a ball, at this place."""

    x: float
    y: float


class BallLaunched(BallEvent):
    """A ball left the paddle that held it."""


class EdgeHit(BallEvent):
    """A ball bounced off a side or the top of the field."""


class PaddleHit(BallEvent):
    """A ball met the paddle."""


class BallLost(BallEvent):
    """A ball fell out of the field."""


@dataclass(frozen=True)
class BrickEvent(Event):
    """A brick took a blow, which scored these points."""

    brick: Brick
    points: int = 0


class BrickResisted(BrickEvent):
    """The brick is unharmed."""


class BrickDamaged(BrickEvent):
    """The brick is weaker, but stands."""


class BrickBroken(BrickEvent):
    """The brick is gone."""


class BrickExploded(BrickEvent):
    """The brick that just broke blasts the cells around it."""


@dataclass(frozen=True)
class PowerUpEvent(Event):
    """Something happened to a power-up."""

    power_up: PowerUp


class PowerUpDropped(PowerUpEvent):
    """It began to fall."""


class PowerUpCaught(PowerUpEvent):
    """It met the paddle and took effect."""


@dataclass(frozen=True)
class PaddleResized(Event):
    """The paddle grew or shrank, from one size to another."""

    old: int
    new: int


class LevelStarted(Event):
    """A fresh stack of bricks is in place."""


class LevelCleared(Event):
    """Every brick that had to go has gone."""


class LifeLost(Event):
    """The last ball in play fell."""


class GameOver(Event):
    """The last life is lost."""


class TimeUp(Event):
    """The clock of a bonus round has run out."""
