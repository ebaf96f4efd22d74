"""Someone at the editor."""

import pygame
import pytest

from tests.user import User
from warehouse.rules import Cell
from warehouse.ui.editor import open_editor

CORNER = "; my comment\nAuthor: Me\nheading: NW\n\nM.$@..\n$$....\n......\n"


class Author(User):
    """A user who has a level open, and can find its cells with the mouse."""

    def __init__(self, path):
        super().__init__()
        self.path = path

    def edit(self, text=CORNER):
        """Open a file with this text, or with None a new level that has no file."""
        if text:
            self.path.write_text(text)
        open_editor(self.app, self.path if text else None)
        self.editor = self.scene
        self.wait(0.1)

    @property
    def level(self):
        return self.editor.draft.level

    def pixel(self, x, y):
        return tuple(map(int, self.editor.area.board.camera.centre(Cell(x, y))))

    def drag(self, *cells, button=pygame.BUTTON_LEFT):
        self.drag_pixels(*[self.pixel(*cell) for cell in cells], button=button)

    def drag_pixels(self, *pixels, button=pygame.BUTTON_LEFT, linger=0):
        self.send(pygame.MOUSEBUTTONDOWN, pos=pixels[0], button=button)
        for pixel in pixels[1:]:
            self.send(pygame.MOUSEMOTION, pos=pixel)
        self.wait(linger)
        self.send(pygame.MOUSEBUTTONUP, pos=pixels[-1], button=button)

    def pad(self, *buttons):
        """Tap gamepad buttons by name."""
        numbers = {"a": 0, "b": 1, "x": 2, "y": 3, "lb": 4, "rb": 5, "start": 7}
        numbers |= {"up": 11, "down": 12, "left": 13, "right": 14}
        for name in buttons:
            self.send(pygame.JOYBUTTONDOWN, instance_id=0, button=numbers[name])
            self.send(pygame.JOYBUTTONUP, instance_id=0, button=numbers[name])

    def answer(self, text):
        self.type(text)
        self.tap("return")

    def wait_for(self, screen):
        for _ in range(10_000):
            if self.screen == screen:
                return
            self.wait(0.05)
        raise AssertionError(f"{self.screen} never gave way to {screen}")


@pytest.fixture
def author(tmp_path):
    with Author(tmp_path / "mine.txt") as author:
        yield author
