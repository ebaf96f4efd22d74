"""A board that shows a small level, a tick and a frame at a time."""

import pygame
import pytest

from warehouse import read_level
from warehouse.gameplay.foresight import next_steps
from warehouse.gameplay.playthrough import Playthrough
from warehouse.profile import Settings
from warehouse.rules import Direction, Move
from warehouse.ui.board.threats import Threats
from warehouse.ui.board.view import BoardView
from warehouse.ui.graphics.canvas import PAGE, Canvas


class Board:
    """A game and its view. The lines of its level are parted by semicolons."""

    def __init__(self, text, reduced_motion=False, by_turns=False):
        self.canvas = Canvas(pygame.display.set_mode((640, 360)))
        self.game = Playthrough(read_level(text.replace(";", "\n")))
        self.view = BoardView(self.stage, Settings(reduced_motion=reduced_motion))
        self.animator = self.view.animator
        self._by_turns = by_turns
        self.draw()

    @property
    def stage(self):
        return self.game.stage

    @property
    def threats(self):
        steps = next_steps(self.stage) if self._by_turns else None
        return Threats(self.stage, self.stage.monsters, steps)

    def drive(self, way):
        self.view.show(self.game.step((Move(Direction[way]),)))

    def wait(self, ticks):
        for _ in range(ticks):
            self.view.update(0.1)
            self.view.show(self.game.step(()))

    def undo(self, ticks=1):
        self.game.undo(ticks)
        self.view.switch_to(self.stage)

    def seen_at(self, actor):
        return tuple(self.view.motion.position(actor, self.stage.cell_of(actor)))

    def draw(self):
        self.view.next_steps = next_steps(self.stage) if self._by_turns else None
        self.canvas.surface.fill("black")
        self.view.draw(self.canvas, PAGE)

    def picture(self, x, y):
        """Draw, and return the pixels of one cell."""
        self.draw()
        unit, (left, top) = self.view.camera.unit, self.view.camera.origin
        cell = self.canvas.surface.subsurface(left + x * unit, top + y * unit, unit, unit)
        return pygame.image.tobytes(cell, "RGB")


@pytest.fixture
def board(user):
    return Board
