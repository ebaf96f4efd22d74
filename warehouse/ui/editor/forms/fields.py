"""The sorts of field that the forms have."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pygame import Rect, Vector2

from warehouse.levels.format import headers
from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.shell.app import App
from warehouse.ui.shell.scene import Action
from warehouse.ui.widgets.dialog import Prompt
from warehouse.ui.widgets.menu import Button, Choice

TICKS = "Ten ticks are a second."
_MOST_STEPS = 10


class WideChoice(Choice[Any]):
    """A choice whose values take several words."""

    VALUE_WIDTH = 400


class ValueButton(Button):
    """A label, and a value that only choosing it changes. Left and right move the focus."""

    def __init__(
        self, rect: Rect, label: str, action: Action, value: Callable[[], str], icon: str, note: str
    ) -> None:
        super().__init__(rect, label, action, icon, note)
        self._value = value

    def draw_face(self, canvas: Canvas, style: theme.Style) -> None:
        (left, y), right = self.rect.midleft, self.rect.right
        canvas.icon(self.icon, (right - 28, y), 34)
        label = canvas.text(self.label, (left + 18, y), style, room=self.rect.width - 128)
        room = right - label.right - 70
        canvas.text(
            self._value(), (right - 54, y), theme.BODY.tinted(style.colour), "midright", room
        )


class NumberField(Choice[int | None]):
    """A number that left and right step through, and that choosing lets the user type.

    `read` raises ValueError for a number that will not do. A field with a `blank`, which is the
    word to show, may also be left without a number.
    """

    def __init__(
        self,
        app: App,
        rect: Rect,
        label: str,
        value: int | None,
        read: Callable[[str], int],
        on_change: Callable[[int | None], object],
        note: str,
        blank: str = "",
        step: int = 1,
    ) -> None:
        super().__init__(rect, label, [value], value, on_change, note=note)
        self._show = lambda number: blank if number is None else str(number)
        self.action = self._ask
        self._app, self._read_number, self._blank, self._step = app, read, blank, step

    def click(self, at: Vector2) -> None:
        """The arrows step, and the rest of the field asks."""
        middle = self.rect.right - self.VALUE_WIDTH / 2 - 10
        if self.VALUE_WIDTH / 4 < abs(at.x - middle) < self.VALUE_WIDTH / 2 + 10:
            super().click(at)
        else:
            self._ask()

    def adjust(self, step: int) -> bool:
        """Take one step, or as many as lie between a blank and the least number."""
        for steps in range(1, _MOST_STEPS):
            with suppress(ValueError):
                self._take(self._read(str((self.value or 0) + step * steps * self._step)))
                break
        return True

    def _ask(self) -> None:
        text = "" if self.value is None else str(self.value)
        self._app.push(Prompt(self._app, self.label, self.note, text, self._read, self._take))

    def _read(self, text: str) -> int | None:
        return None if self._blank and text in ("", "0") else self._read_number(text)

    def _take(self, value: int | None) -> None:
        self.value = value
        self._on_change(value)


def show_value(value: object) -> str:
    text = "usual" if value in (None, "") else headers.write_value(value)
    return text[0].upper() + text[1:]
