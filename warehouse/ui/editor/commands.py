"""The editor's commands, their buttons and their menu."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect, Vector2

from warehouse.ui.editor.overlays import faint
from warehouse.ui.graphics import art, theme
from warehouse.ui.graphics.canvas import Canvas, Point
from warehouse.ui.shell.app import App
from warehouse.ui.shell.scene import Action
from warehouse.ui.widgets.menu import Button, grid
from warehouse.ui.widgets.page import BODY, Page

_COLUMN, _GAP = 283, 16
_FADED_ON_YELLOW = "#6b5416"


class Command(NamedTuple):
    """Something that a key, a button beside the board and a button in the menu all do."""

    label: str
    chord: str
    icon: str
    action: Action
    is_ready: Callable[[], object] = lambda: True
    note: str = ""
    degrees: int = 0
    """How far its icon is turned."""

    @property
    def keys(self) -> str:
        return self.chord.title().replace("Escape", "Esc")

    def run(self) -> None:
        if self.is_ready():
            self.action()

    def draw_icon(self, canvas: Canvas, centre: Point, size: float) -> None:
        picture = art.turned if self.is_ready() else faint
        at = canvas.to_pixel(centre)
        art.stamp(canvas.surface, picture(self.icon, canvas.length(size), self.degrees), at)


class CommandButton(Button):
    """A command's icon, its name and its keys. It is faint while there is nothing for it to do."""

    def __init__(self, rect: Rect, command: Command, action: Action) -> None:
        super().__init__(rect, command.label, action, note=command.note)
        self.command = command

    def draw_face(self, canvas: Canvas, style: theme.Style) -> None:
        (left, y), is_focused = self.rect.midleft, style.colour == theme.INK
        name = style.sized(18)
        keys = theme.LABEL.sized(14).tinted(theme.INK if is_focused else theme.MUTED)
        if not self.command.is_ready():
            faded = _FADED_ON_YELLOW if is_focused else theme.DISABLED
            name, keys = name.tinted(faded), keys.tinted(faded)
        self.command.draw_icon(canvas, (left + 21, y), 28)
        canvas.text(self.label, (left + 40, y - 10), name, room=self.rect.width - 44)
        canvas.text(self.command.keys, (left + 40, y + 12), keys, room=self.rect.width - 44)


class ToolButton(CommandButton):
    """A command's icon alone. That of the tool in hand is light, with a pointer to the board."""

    is_in_hand = False

    def draw(self, canvas: Canvas, focused: bool) -> None:
        colour = theme.YELLOW if self.is_in_hand else theme.RAISED
        canvas.panel(self.rect, colour, 8, rim=theme.WHITE if focused else "")
        if self.is_in_hand:
            edge = Vector2(self.rect.midright)
            canvas.polygon([edge + way for way in ((-1, -8), (7, 0), (-1, 8))], theme.YELLOW)
        self.command.draw_icon(canvas, self.rect.center, self.rect.width * 0.76)


class CommandMenu(Page):
    """Every command and its keys, within reach of a gamepad."""

    title = "Editor"

    def __init__(self, app: App, groups: Mapping[str, Sequence[Command]]) -> None:
        super().__init__(app)
        tops = grid(Rect(BODY.left, BODY.top + 32, _COLUMN, 46), len(groups), _GAP)
        self._tops = dict(zip(groups, tops, strict=False))
        buttons = [
            CommandButton(place, command, partial(self._choose, command))
            for name, top in self._tops.items()
            for command, place in zip(groups[name], grid(top, gap=10), strict=False)
        ]
        self.set_menu([*buttons, self.back_button()])

    def draw_body(self, canvas: Canvas) -> None:
        for name, top in self._tops.items():
            canvas.text(name.upper(), (top.left + 4, top.top - 18), theme.LABEL)

    def _choose(self, command: Command) -> None:
        self.back()
        command.run()
