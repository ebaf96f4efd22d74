"""The fields of the editor's forms."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from pygame import Rect, Vector2

from warehouse.levels.format.headers import write_value
from warehouse.rules import Upgrade
from warehouse.ui.graphics import art, theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.menus.help import description
from warehouse.ui.shell.app import App
from warehouse.ui.widgets.dialog import Prompt
from warehouse.ui.widgets.menu import Button, Choice

T = TypeVar("T")
TICKS = "Ten ticks are a second."
_MOST_STEPS_FROM_BLANK = 10


class WideChoice(Choice[T]):
    """A choice whose values take several words."""

    VALUE_WIDTH = 400


class Switch(Button):
    """An upgrade that a level has or has not. Left and right go on to the next."""

    def __init__(
        self, rect: Rect, kind: type[Upgrade], is_on: bool, on_change: Callable[[bool], object]
    ) -> None:
        super().__init__(rect, kind.name, self._flip, art.icon_of(kind), description(kind))
        self._is_on = is_on
        self._on_change = on_change

    def draw_face(self, canvas: Canvas, style: theme.Style) -> None:
        (left, y), right = self.rect.midleft, self.rect.right
        canvas.icon(self.icon, (left + 30, y), 38)
        canvas.text(self.label, (left + 58, y), style, room=self.rect.width - 124)
        canvas.text(show_value(self._is_on), (right - 16, y), style, "midright")

    def _flip(self) -> None:
        self._is_on = not self._is_on
        self._on_change(self._is_on)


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
        super().__init__(
            rect, label, [value], value, on_change, lambda n: blank if n is None else str(n), note
        )
        self.action = self._ask
        self._app = app
        self._read_number = read
        self._blank = blank
        self._step = step

    def click(self, at: Vector2) -> None:
        """The arrows step, and the rest of the field asks."""
        middle = self.rect.right - self.VALUE_WIDTH / 2 - 10
        if self.VALUE_WIDTH / 4 < abs(at.x - middle) < self.VALUE_WIDTH / 2 + 10:
            super().click(at)
        else:
            self._ask()

    def adjust(self, step: int) -> bool:
        """Take one step. From a blank, take as many as it needs to reach the least number."""
        for steps in range(1, _MOST_STEPS_FROM_BLANK if self.value is None else 2):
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


class WordsField(Button):
    """A line of text, which choosing lets the user change."""

    def __init__(
        self,
        app: App,
        rect: Rect,
        label: str,
        text: str,
        on_change: Callable[[str], object],
        note: str,
    ) -> None:
        super().__init__(rect, label, self._ask, note=note)
        self._app = app
        self._text = text
        self._on_change = on_change

    def draw_face(self, canvas: Canvas, style: theme.Style) -> None:
        y, words = self.rect.centery, theme.BODY.tinted(style.colour)
        canvas.text(self.label, (self.rect.left + 18, y), style)
        shown = self._text[: canvas.count_fitting(self._text, words, self.rect.width - 200)]
        shown += "..." * (shown != self._text)
        canvas.text(shown, (self.rect.right - 54, y), words, "midright")
        canvas.icon("pencil", (self.rect.right - 28, y), 28)

    def _ask(self) -> None:
        self._app.push(Prompt(self._app, self.label, self.note, self._text, str, self._take))

    def _take(self, text: str) -> None:
        self._text = text
        self._on_change(text)


def show_value(value: object) -> str:
    text = "usual" if value in (None, "") else write_value(value)
    return text[0].upper() + text[1:]
