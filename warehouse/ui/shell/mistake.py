"""The screen for an error in a programmer's own monster, box, floor or goal."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame import Rect, Vector2

from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import PAGE, Canvas
from warehouse.ui.input.keys import meaning_of
from warehouse.ui.shell.scene import Scene

if TYPE_CHECKING:
    from warehouse.ui.shell.app import App

FRAME = Rect(PAGE.centerx - 440, PAGE.centery - 190, 880, 380)
MESSAGE = Rect(FRAME.left + 30, FRAME.top + 100, FRAME.width - 60, 150)
BUTTON = Rect(FRAME.centerx - 150, FRAME.bottom - 72, 300, 46)
ADVICE = "Nothing is lost. Mend the class, and then start the game again."


class MistakeScene(Scene):
    """Says where the error is and why, and then lets the scene beneath recover, or closes it."""

    is_overlay = True
    appears_unasked = True

    def __init__(self, app: App, message: str, can_be_drawn: bool) -> None:
        super().__init__(app)
        self.message = message
        self._can_be_drawn = can_be_drawn

    def press(self, key: str) -> None:
        if meaning_of(key) in ("choose", "back"):
            self.app.pop()
            if self._can_be_drawn:
                self.app.scene.recover()
            else:
                self.app.scene.confirm_leaving(self.app.pop)

    def click(self, at: Vector2, button: int) -> None:
        if BUTTON.collidepoint(at):
            self.press("return")

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(FRAME, theme.SLATE, 18, rim=theme.RED)
        title = theme.TITLE.tinted(theme.RED)
        canvas.text("An error in your class", (FRAME.centerx, FRAME.top + 56), title, "center")
        canvas.panel(MESSAGE, theme.NIGHT)
        canvas.paragraph(self.message, MESSAGE.inflate(-36, -24), theme.BODY)
        canvas.text(ADVICE, (FRAME.centerx, MESSAGE.bottom + 28), theme.NOTE, "center", 820)
        canvas.panel(BUTTON, theme.YELLOW)
        canvas.text("Go back", BUTTON.center, theme.BUTTON.tinted(theme.INK), "center")
