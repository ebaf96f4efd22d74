"""The forklift and the balls as the player sees them, drawn in the field's own units."""

from collections import deque
from collections.abc import Iterator
from copy import copy
from itertools import pairwise
from math import cos, exp

from pygame import Rect, Surface, Vector2

from warehouse.breakout import Game
from warehouse.breakout.ball import Ball
from warehouse.breakout.bricks import Stack
from warehouse.breakout.field import CELL_HEIGHT, HEIGHT, WIDTH, clamp
from warehouse.breakout.paddle import Paddle
from warehouse.ui.breakout import sprites
from warehouse.ui.graphics import art, theme
from warehouse.ui.graphics.canvas import Canvas, Point

KERB = 10
TRUCK_SIZE = 58
MOST_LEAN, RECOIL = 12, 4  # Degrees, and units.
RESIZE_SECONDS = 0.6
SPRING_DAMPING, SPRING_RATE = 9, 16  # All rates are for each second.
LEAN_RATE, RECOIL_RATE = 14, 12
TRAIL_FRAMES = 8
TRAIL_DISCS = 3  # For each frame of a trail.
DOTS, DOT_GAP = 18, 20
STEPS_A_DOT = 4
AIM_COLOUR = "#1546c4"
BALL_SIZE = 2.3 * Ball.RADIUS  # Its icon has a margin.


class FieldCanvas:
    """Draws in the field's units, as large as fits an area with bricks on whole pixels."""

    def __init__(self, canvas: Canvas, area: Rect) -> None:
        self.canvas = canvas
        room = canvas.pixels(area.inflate(-2 * KERB, -2 * KERB))
        self.row = max(1, int(CELL_HEIGHT * min(room.width / WIDTH, room.height / HEIGHT)))
        """A brick's height in pixels."""
        self.unit = self.row / CELL_HEIGHT
        self.frame = Rect(0, 0, self.length(WIDTH), self.length(HEIGHT))
        self.frame.center = room.center
        self.origin = Vector2(self.frame.topleft)

    def length(self, units: float) -> int:
        return max(1, round(units * self.unit))

    def stamp(self, picture: Surface, centre: Point) -> None:
        art.stamp(self.canvas.surface, picture, self.origin + Vector2(centre) * self.unit)

    def to_field(self, at: Vector2) -> Vector2:
        """Find the place on the field that is shown at a point of the page."""
        return (Vector2(self.canvas.to_pixel(at)) - self.frame.topleft) / self.unit


class Forklift:
    """A pallet on forks, always exactly where the paddle is. Its lean and width are animated."""

    def __init__(self, paddle: Paddle) -> None:
        self._paddle = paddle
        self._x, self._width = paddle.x, paddle.width
        self._lean = self._recoil = 0.0
        self._old_width, self._resized_for = paddle.width, RESIZE_SECONDS

    @property
    def width(self) -> float:
        """How wide the pallet looks. It springs a little past a new size before it settles."""
        age = self._resized_for
        spring = exp(-SPRING_DAMPING * age) * cos(SPRING_RATE * age) if age < RESIZE_SECONDS else 0
        return self._paddle.width + (self._old_width - self._paddle.width) * spring

    def recoil(self) -> None:
        self._recoil = RECOIL

    def update(self, seconds: float, reduced_motion: bool) -> None:
        moved, self._x = self._paddle.x - self._x, self._paddle.x
        if self._width != self._paddle.width:
            self._old_width, self._width, self._resized_for = self._width, self._paddle.width, 0
        if reduced_motion:
            self._lean, self._recoil, self._resized_for = 0, 0, RESIZE_SECONDS
        elif seconds:
            lean = MOST_LEAN * clamp(moved / seconds / Paddle.SPEED, -1, 1)
            self._lean += (lean - self._lean) * (1 - exp(-LEAN_RATE * seconds))
            self._recoil *= exp(-RECOIL_RATE * seconds)
            self._resized_for += seconds

    def draw(self, field: FieldCanvas, is_sticky: bool) -> None:
        paddle, lean = self._paddle, 2 * round(self._lean / 2)  # Few angles to cache.
        y = paddle.TOP + paddle.HEIGHT / 2 + self._recoil
        truck = art.turned("player", field.length(TRUCK_SIZE), lean % 360)
        field.stamp(truck, (paddle.x - lean / 3, y + TRUCK_SIZE * 0.38))
        size = field.length(2 * round(self.width / 2)), field.length(paddle.HEIGHT)
        field.stamp(sprites.pallet(paddle.size + 1, *size, is_sticky), (paddle.x, y))


def aim_line(ball: Ball, stack: Stack) -> Iterator[Vector2]:
    """Yield dots along the way that a held ball would fly, as far as the first brick."""
    trial = copy(ball)
    for _ in range(DOTS):
        for _ in range(STEPS_A_DOT):
            if any(trial.fly(DOT_GAP / STEPS_A_DOT, stack)):
                return
        yield Vector2(trial.x, trial.y)


class Balls:
    """Remembers where each flying ball has just been."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self.trails: dict[Ball, deque[Vector2]] = {}

    def update(self, reduced_motion: bool) -> None:
        flying = [ball for ball in self._game.rally.balls if not (ball.held or reduced_motion)]
        self.trails = {ball: self.trails.get(ball, deque(maxlen=TRAIL_FRAMES)) for ball in flying}
        for ball, trail in self.trails.items():
            trail.appendleft(self._place(ball))

    def draw(self, field: FieldCanvas) -> None:
        for trail in self.trails.values():
            _draw_trail(field, trail)
        for ball in self._game.rally.balls:
            if ball.held:
                self._draw_aim(field, ball)
            place = self._place(ball)
            shadow = art.glow(theme.INK, field.length(BALL_SIZE * 1.2), 0.3)
            field.stamp(shadow, place + Vector2(2, 3))
            field.stamp(art.rimmed(art.icon("ball", field.length(BALL_SIZE))), place)

    def _place(self, ball: Ball) -> Vector2:
        """Carry a ball on by the time that is short of a step, or it would judder."""
        ahead = 0 if ball.held else self._game.unplayed * self._game.rally.speed
        return Vector2(ball.x + ball.dx * ahead, ball.y + ball.dy * ahead)

    def _draw_aim(self, field: FieldCanvas, ball: Ball) -> None:
        colour = theme.WHITE if field.canvas.legibility.high_contrast else AIM_COLOUR
        for index, dot in enumerate(aim_line(ball, self._game.stack)):
            share = index / DOTS
            field.stamp(art.disc(colour, field.length(7 - 3 * share), 0.85 - 0.6 * share), dot)


def _draw_trail(field: FieldCanvas, trail: deque[Vector2]) -> None:
    places = [
        new.lerp(old, part / TRAIL_DISCS)
        for new, old in pairwise(trail)
        for part in range(TRAIL_DISCS)
    ]
    for index, place in enumerate(places):
        share = 1 - index / (TRAIL_DISCS * TRAIL_FRAMES)
        field.stamp(art.disc(theme.BLUE, field.length(15 * share), 0.3 * share), place)
