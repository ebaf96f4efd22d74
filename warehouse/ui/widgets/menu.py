"""Menus that work alike by keyboard, gamepad and mouse."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from math import inf
from typing import Generic, TypeVar

from pygame import Rect, Vector2

from warehouse.ui.audio.sound import Speaker
from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.input.keys import any_pad, meaning_of
from warehouse.ui.shell.scene import Action

T = TypeVar("T")
RIGHT_CLICK = "right click"
WAYS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
_WRAPPING, _STAYING = 1e6, 1e9  # What these count as, in distance, when the focus seeks a button.


def grid(first: Rect, columns: int = 1, gap: int = 10) -> Iterator[Rect]:
    """Yield the places of a grid, in reading order, for as long as they are wanted."""
    row = first
    while True:
        yield from (row.move((first.width + gap) * column, 0) for column in range(columns))
        row = row.move(0, first.height + gap)


def split(area: Rect, columns: int, rows: int = 1, gap: int = 10) -> list[Rect]:
    """Share an area out among the places of a grid, in reading order."""
    size = (area.width + gap) // columns - gap, (area.height + gap) // rows - gap
    return list(islice(grid(Rect(area.topleft, size), columns, gap), columns * rows))


class Button:
    """Something in a menu that can be chosen. `note` explains it while it has the focus."""

    def __init__(
        self, rect: Rect, label: str, action: Action, icon: str = "", note: str = ""
    ) -> None:
        self.rect = rect
        self.label = label
        self.action = action
        self.icon = icon
        self.note = note

    def click(self, at: Vector2) -> None:
        self.action()

    def press(self, key: str) -> None:
        """Hear a key that a menu has no use for, or a RIGHT_CLICK."""

    def adjust(self, step: int) -> bool:
        """Take a press of left (-1) or right (1), and say whether it was used."""
        return False

    def draw(self, canvas: Canvas, focused: bool) -> None:
        face = self.rect.inflate(8, 4) if focused else self.rect
        canvas.panel(face.move(0, 4), theme.AMBER if focused else theme.SLATE)
        canvas.panel(face, theme.YELLOW if focused else theme.RAISED)
        size = min(theme.BUTTON.size + max(0, self.rect.height - 52) / 2, self.rect.height * 0.58)
        self.draw_face(
            canvas, theme.BUTTON.sized(size).tinted(theme.INK if focused else theme.WHITE)
        )

    def draw_face(self, canvas: Canvas, style: theme.Style) -> None:
        left, height = self.rect.left, self.rect.height
        if self.icon:
            canvas.icon(self.icon, (left + height * 0.62, self.rect.centery), height * 0.72)
            room = self.rect.width - height * 1.2 - 8
            canvas.text(self.label, (left + height * 1.2, self.rect.centery), style, room=room)
        else:
            canvas.text(self.label, self.rect.center, style, "center", self.rect.width - 16)


class Choice(Button, Generic[T]):
    """A value that left and right step through. Choosing it steps on, round to the first."""

    VALUE_WIDTH = 170

    def __init__(
        self,
        rect: Rect,
        label: str,
        options: Sequence[T],
        value: T,
        on_change: Callable[[T], object],
        show: Callable[[T], str] = str,
        note: str = "",
    ) -> None:
        super().__init__(rect, label, self._cycle, note=note)
        self.options = options if value in options else [*options, value]
        self.value = value
        self._on_change = on_change
        self._show = show

    def click(self, at: Vector2) -> None:
        from_right = self.rect.right - at.x
        if from_right < self.VALUE_WIDTH + 20:
            self.adjust(-1 if from_right > self.VALUE_WIDTH / 2 + 10 else 1)
        else:
            self._cycle()

    def adjust(self, step: int) -> bool:
        index = self.options.index(self.value) + step
        if len(self.options) == 2:  # Either arrow flips a switch.
            self._cycle()
        else:
            self._select(min(max(index, 0), len(self.options) - 1))
        return True

    def draw_face(self, canvas: Canvas, style: theme.Style) -> None:
        x, y = self.rect.right - self.VALUE_WIDTH / 2 - 10, self.rect.centery
        room = self.rect.width - self.VALUE_WIDTH - 32
        canvas.text(self.label, (self.rect.left + 18, y), style, room=room)
        canvas.text(self._show(self.value), (x, y), style, "center", self.VALUE_WIDTH - 56)
        for side in (-1, 1):
            canvas.icon("arrow", (x + side * (self.VALUE_WIDTH / 2 - 14), y), 22, side * 90)

    def _cycle(self) -> None:
        self._select((self.options.index(self.value) + 1) % len(self.options))

    def _select(self, index: int) -> None:
        self.value = self.options[index]
        self._on_change(self.value)


class Menu:
    """Buttons laid out anyhow, one of which has the focus. Arrows move it by where they lie."""

    def __init__(self, speaker: Speaker, buttons: Iterable[Button], focus: int = 0) -> None:
        self.buttons: list[Button] = list(buttons)
        self.focused: Button = self.buttons[min(focus, len(self.buttons) - 1)]
        self._speaker = speaker

    def press(self, key: str) -> None:
        if meaning_of(key) == "choose":
            self._speaker.play("menu_choose")
            self.focused.action()
        elif meaning_of(key) in WAYS:
            self.steer(key)
        else:
            self.focused.press(any_pad(key))

    def steer(self, key: str) -> None:
        if way := WAYS.get(meaning_of(key)):
            across, _ = way
            if not (across and self.focused.adjust(across)):
                self.focused = min(self.buttons, key=lambda button: self._distance(button, way))
            self._speaker.play("menu_move")

    def point(self, at: Vector2) -> bool:
        """Focus the button under the pointer, and say whether there is one."""
        for button in self.buttons:
            if button.rect.collidepoint(at):
                self.focused = button
                return True
        return False

    def click(self, at: Vector2) -> None:
        if self.point(at):
            self._speaker.play("menu_choose")
            self.focused.click(at)

    def draw(self, canvas: Canvas) -> None:
        for button in self.buttons:
            button.draw(canvas, button is self.focused)

    def _distance(self, button: Button, way: tuple[int, int]) -> float:
        """Rank a button as the next that way. What lies behind comes last, farthest first."""
        here, there = self.focused.rect, button.rect
        ahead = (Vector2(there.center) - here.center).dot(way)
        if way[0]:
            aside = max(0, there.top - here.bottom, here.top - there.bottom)
        else:
            aside = max(0, there.left - here.right, here.left - there.right)
        if button is self.focused:
            return _STAYING
        if (way[0] and aside) or abs(ahead) < 1:
            return inf
        return ahead + aside * 2 + (_WRAPPING if ahead < 0 else 0)
