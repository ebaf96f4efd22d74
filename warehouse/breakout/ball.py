"""How a ball flies and bounces."""

from math import asin, copysign, cos, radians, sin

from warehouse.breakout.bricks import Brick, Stack
from warehouse.breakout.field import WIDTH, clamp
from warehouse.breakout.paddle import Paddle


class Ball:
    """A place and a heading (dx, dy) of length 1. It collides as the square around it."""

    RADIUS = 8
    STEEPEST, FLATTEST = radians(4), radians(62)  # from upright; beyond them play would stall

    def __init__(self, paddle: Paddle, spot: float) -> None:
        """Start held on the paddle, at a spot from -1 (its left end) to 1 (its right)."""
        self.x = self.y = self.dx = self.dy = 0.0
        self.held = True
        self.idle_bounces = 0  # since it last harmed a brick
        self._spot = spot
        self._rammed = False
        self.ride(paddle)

    def ride(self, paddle: Paddle) -> None:
        """Sit on the paddle, aimed the further aside the nearer it is to an end."""
        self.x = clamp(paddle.x + self._spot * paddle.width / 2, self.RADIUS, WIDTH - self.RADIUS)
        self.y = paddle.TOP - self.RADIUS
        self._head(self._spot * self.FLATTEST, vertical=-1)

    def fly(self, distance: float, stack: Stack) -> list[Brick | None]:
        """Move on, and give what it bounced off: each a brick, or None for the field's edge.

        It moves sideways and then up or down. A move that is blocked is not made, and reverses
        only that part of the heading. So it never enters anything, and a seam turns it once.
        """
        struck: list[Brick | None] = []
        x, y = self.x + self.dx * distance, self.y + self.dy * distance
        brick = stack.touching(x, self.y, self.RADIUS)
        if brick or not self.RADIUS <= x <= WIDTH - self.RADIUS:
            x, self.dx = self.x, -self.dx
            struck.append(brick)
        brick = stack.touching(x, y, self.RADIUS)
        if brick or y < self.RADIUS:
            y, self.dy = self.y, -self.dy
            struck.append(brick)
        self.x, self.y = x, y
        return struck

    def meet(self, paddle: Paddle, sticky: bool) -> bool:
        """Bounce off the paddle if it touches it, and say whether it bounced."""
        if self.dy < 0 or not paddle.touches(self.x, self.y, self.RADIUS):
            return False
        if self.y > paddle.TOP + paddle.HEIGHT / 2:  # too low to be scooped up
            return self._glance_off(paddle)
        self._spot = clamp((self.x - paddle.x) / (paddle.width / 2), -1, 1)
        self.held = sticky
        self.ride(paddle)
        return True

    def veer(self, angle: float) -> None:
        """Turn a little, without reversing up and down."""
        self._head(asin(self.dx) + angle, vertical=self.dy)

    def _glance_off(self, paddle: Paddle) -> bool:
        """Get out of the paddle's way, under it if the edge leaves no room. Bounce only once."""
        side = copysign(1, self.x - paddle.x)
        clear = paddle.x + side * (paddle.width / 2 + self.RADIUS)
        if self.RADIUS <= clear <= WIDTH - self.RADIUS:
            self.x = clear
        else:
            self.y = paddle.TOP + paddle.HEIGHT + self.RADIUS
        if self._rammed:
            return False
        self.dx, self._rammed = copysign(self.dx, side), True
        return True

    def _head(self, angle: float, vertical: float) -> None:
        lean = clamp(abs(angle), self.STEEPEST, self.FLATTEST)
        self.dx, self.dy = copysign(sin(lean), angle), copysign(cos(lean), vertical)
