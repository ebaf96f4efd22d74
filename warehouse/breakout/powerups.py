"""The power-ups. A `Rally` drops them, and puts them into effect."""

from dataclasses import dataclass
from typing import NamedTuple


class PowerUp(NamedTuple):
    """A kind of power-up. One that lasts some `seconds` starts afresh if it is caught again."""

    name: str
    description: str
    weight: int  # how common it is beside the others
    most_balls: int = 0  # it adds two balls, up to this many in play
    seconds: float = 0
    pace: float = 1  # multiplies the speed of the balls


MULTI_BALL = PowerUp("Multi-ball", "Up to three balls. Only the last costs a life.", 7, 3)
KEY = PowerUp("Key", "Opens locked bricks for the rest of the level.", 8)
STICKY_PADDLE = PowerUp("Sticky pallet", "Holds the ball until you launch it.", 4, seconds=15)
SLOW_BALL = PowerUp("Slow ball", "Slows every ball for a while.", 3, seconds=10, pace=0.7)
EXTRA_LIFE = PowerUp("Extra life", "One more life.", 1)
POWER_UPS = (MULTI_BALL, KEY, STICKY_PADDLE, SLOW_BALL, EXTRA_LIFE)
BALL_STORM = PowerUp("More balls", "Catch it for two more, up to nine.", 7, most_balls=9)
"""The bonus round's multi-ball."""


@dataclass
class Drop:
    """A power-up that is falling. It takes effect if the paddle catches it."""

    RADIUS = 15
    SPEED = 170  # units a second
    kind: PowerUp
    x: float
    y: float
