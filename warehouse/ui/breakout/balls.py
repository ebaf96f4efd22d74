"""The balls as the player sees them, with a trail behind or an aim line ahead."""

from collections import deque
from collections.abc import Iterator
from copy import copy
from itertools import pairwise

from pygame import Vector2

from warehouse.breakout import Game
from warehouse.breakout.ball import Ball
from warehouse.breakout.stack import Stack
from warehouse.ui.breakout.lens import Lens
from warehouse.ui.graphics import art, theme

TRAIL_FRAMES = 8
DOTS, DOT_GAP = 18, 20
SIZE = 2.3 * Ball.RADIUS  # Its icon has a margin.


def aim_line(ball: Ball, stack: Stack) -> Iterator[Vector2]:
    """Yield dots along the way that a held ball would fly, as far as the first brick."""
    ghost = copy(ball)
    for _ in range(DOTS):
        if any(brick for _ in range(4) for brick in ghost.fly(DOT_GAP / 4, stack)):
            return
        yield Vector2(ghost.x, ghost.y)


class Balls:
    """Remembers where each flying ball has just been."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self.trails: dict[Ball, deque[Vector2]] = {}

    def update(self, is_calm: bool) -> None:
        flying = [ball for ball in self._game.rally.balls if not (ball.held or is_calm)]
        self.trails = {ball: self.trails.get(ball, deque(maxlen=TRAIL_FRAMES)) for ball in flying}
        for ball, trail in self.trails.items():
            trail.appendleft(self._place(ball))

    def draw(self, lens: Lens) -> None:
        for trail in self.trails.values():
            _draw_trail(lens, trail)
        for ball in self._game.rally.balls:
            if ball.held:
                self._draw_aim(lens, ball)
            place = self._place(ball)
            lens.stamp(art.glow(theme.INK, lens.length(SIZE * 1.2), 0.3), place + Vector2(2, 3))
            lens.stamp(art.icon("ball", lens.length(SIZE)), place)

    def _place(self, ball: Ball) -> Vector2:
        """Carry a ball on by the time that is short of a step, or it would judder."""
        ahead = 0 if ball.held else self._game.unplayed * self._game.rally.speed
        return Vector2(ball.x + ball.dx * ahead, ball.y + ball.dy * ahead)

    def _draw_aim(self, lens: Lens, ball: Ball) -> None:
        for index, dot in enumerate(aim_line(ball, self._game.stack)):
            share = index / DOTS
            lens.stamp(art.disc("#1546c4", lens.length(7 - 3 * share), 0.85 - 0.6 * share), dot)


def _draw_trail(lens: Lens, trail: deque[Vector2]) -> None:
    places = [new.lerp(old, part / 3) for new, old in pairwise(trail) for part in range(3)]
    for index, place in enumerate(places):
        share = 1 - index / (3 * TRAIL_FRAMES)
        lens.stamp(art.disc(theme.BLUE, lens.length(15 * share), 0.3 * share), place)
