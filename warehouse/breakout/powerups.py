"""The power-ups."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, ClassVar

from warehouse.breakout.ball import Ball

if TYPE_CHECKING:
    from warehouse.breakout.rally import Rally


class PowerUp(ABC):
    """Falls from a brick, and takes effect if the paddle catches it."""

    RADIUS = 15
    SPEED = 170  # units a second
    name: ClassVar[str]
    description: ClassVar[str]
    weight: ClassVar[int]  # how common it is beside the others

    def __init__(self, x: float, y: float) -> None:
        self.x, self.y = x, y

    @classmethod
    def may_appear(cls, rally: Rally) -> bool:
        """Say whether one may begin to fall now."""
        return True

    @abstractmethod
    def apply(self, rally: Rally) -> None:
        """Take effect."""


class MultiBall(PowerUp):
    """Fires more balls from the paddle."""

    MOST_BALLS = 3
    name = "Multi-ball"
    description = "Up to three balls. Only the last costs a life."
    weight = 7

    def apply(self, rally: Rally) -> None:
        spots = (-0.4, 0.4)[: self.MOST_BALLS - len(rally.balls)]
        rally.balls += [Ball(rally.driver.paddle, spot) for spot in spots]
        rally.launch()


class BallStorm(MultiBall):
    """The bonus round's multi-ball, which can fill the air."""

    MOST_BALLS = 9
    name = "More balls"
    description = "Catch it for two more, up to nine."


class Key(PowerUp):
    """Unlocks the stack. Only one falls at a time, and only while it would be of use."""

    name = "Key"
    description = "Opens locked bricks for the rest of the level."
    weight = 8

    @classmethod
    def may_appear(cls, rally: Rally) -> bool:
        return rally.stack.wants_key and cls not in map(type, rally.falling)

    def apply(self, rally: Rally) -> None:
        rally.stack.unlocked = True


class ExtraLife(PowerUp):
    """The rare one."""

    name = "Extra life"
    description = "One more life."
    weight = 1

    def apply(self, rally: Rally) -> None:
        rally.driver.lives += 1


class TimedPowerUp(PowerUp):
    """Changes how balls behave for a while. Catching another starts its time afresh."""

    seconds: ClassVar[float]
    pace: ClassVar[float] = 1.0  # multiplies the speed of the balls
    sticky: ClassVar[bool] = False

    def __init__(self, x: float, y: float) -> None:
        super().__init__(x, y)
        self.seconds_left = self.seconds

    def apply(self, rally: Rally) -> None:
        rally.effects = [effect for effect in rally.effects if effect.name != self.name] + [self]


class StickyPaddle(TimedPowerUp):
    """Gives time to aim."""

    name = "Sticky pallet"
    description = "Holds the ball until you launch it."
    weight = 4
    seconds = 15.0
    sticky = True


class SlowBall(TimedPowerUp):
    """Gives time to breathe."""

    name = "Slow ball"
    description = "Slows every ball for a while."
    weight = 3
    seconds = 10.0
    pace = 0.7


POWER_UPS: list[type[PowerUp]] = [MultiBall, Key, StickyPaddle, SlowBall, ExtraLife]
