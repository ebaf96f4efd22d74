"""The paddle as the player sees it: a pallet on the forks of a forklift."""

from math import cos, exp

from warehouse.breakout.field import clamp
from warehouse.breakout.paddle import Paddle
from warehouse.ui.breakout import sprites
from warehouse.ui.breakout.field_canvas import FieldCanvas
from warehouse.ui.graphics import art

SIZE = 58
MOST_LEAN, RECOIL = 12, 4  # Degrees, and units.
RESIZE_SECONDS = 0.6  # Seconds in which a change of size plays out.
SPRING_DAMPING, SPRING_RATE = 9, 16  # All rates are for each second.
LEAN_RATE, RECOIL_RATE = 14, 12


class Forklift:
    """Is always exactly where the paddle is. Only its lean, recoil and width take time."""

    def __init__(self, paddle: Paddle) -> None:
        self._paddle = paddle
        self._x = paddle.x
        self._lean = self._recoil = 0.0
        self._old_width, self._resized_for = paddle.width, RESIZE_SECONDS

    @property
    def width(self) -> float:
        """How wide the pallet looks. It springs a little past a new size before it settles."""
        age = self._resized_for
        spring = exp(-SPRING_DAMPING * age) * cos(SPRING_RATE * age) if age < RESIZE_SECONDS else 0
        return self._paddle.width + (self._old_width - self._paddle.width) * spring

    def resize_from(self, size: int) -> None:
        self._old_width, self._resized_for = Paddle.WIDTHS[size], 0.0

    def recoil(self) -> None:
        self._recoil = RECOIL

    def update(self, seconds: float, reduced_motion: bool) -> None:
        moved, self._x = self._paddle.x - self._x, self._paddle.x
        if reduced_motion:
            self._lean, self._recoil, self._resized_for = 0, 0, RESIZE_SECONDS
        elif seconds:
            lean = MOST_LEAN * clamp(moved / seconds / Paddle.SPEED, -1, 1)
            self._lean += (lean - self._lean) * (1 - exp(-LEAN_RATE * seconds))
            self._recoil *= exp(-RECOIL_RATE * seconds)
            self._resized_for += seconds

    def draw(self, field: FieldCanvas, is_sticky: bool) -> None:
        paddle, lean = self._paddle, 2 * round(self._lean / 2)  # In steps, so that few are kept.
        y = paddle.TOP + paddle.HEIGHT / 2 + self._recoil
        truck = art.turned("player", field.length(SIZE), lean % 360)
        field.stamp(truck, (paddle.x - lean / 3, y + SIZE * 0.38))
        size = field.length(2 * round(self.width / 2)), field.length(paddle.HEIGHT)
        field.stamp(sprites.pallet(paddle.size + 1, *size, is_sticky), (paddle.x, y))
