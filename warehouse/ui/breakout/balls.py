"""The balls as the player sees them, with a trail behind or an aim line ahead."""

from collections import deque
from collections.abc import Iterator
from copy import copy
from itertools import pairwise

from pygame import Vector2

from warehouse.breakout import Game
from warehouse.breakout.ball import Ball
from warehouse.breakout.stack import Stack
from warehouse.ui.breakout.field_canvas import FieldCanvas
from warehouse.ui.graphics import art, theme
from warehouse.ui.zones.plain import rimmed

TRAIL_FRAMES = 8
TRAIL_DISCS = 3  # For each frame of a trail.
DOTS, DOT_GAP = 18, 20
STEPS_A_DOT = 4
AIM_COLOUR = "#1546c4"
SIZE = 2.3 * Ball.RADIUS  # Its icon has a margin.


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
            field.stamp(art.glow(theme.INK, field.length(SIZE * 1.2), 0.3), place + Vector2(2, 3))
            field.stamp(rimmed(art.icon("ball", field.length(SIZE))), place)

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
