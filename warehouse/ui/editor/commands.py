"""The editor's commands: their keys, their buttons, their menu and the page that lists them."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from pygame import Rect

from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.shell.app import App
from warehouse.ui.shell.scene import Action
from warehouse.ui.widgets import legend
from warehouse.ui.widgets.dialog import BUTTON_HEIGHT, Dialog
from warehouse.ui.widgets.menu import Button, grid
from warehouse.ui.widgets.page import BODY, Page

_ARROWS = ["up", "left", "down", "right"]
_SHEET: dict[str, list[legend.Entry]] = {
    "Keyboard": [
        (_ARROWS, "Move the cursor"),
        (["shift", "arrows"], "Ten cells at a time"),
        (["space"], "Paint. Hold it and move for a line"),
        (["delete", "backspace"], "Erase: the top, then the floor"),
        (["#", "$", "%", "@", "M"], "Type to take a brush"),
        (["tab"], "Next brush. With Shift, the one before"),
        (["return"], "Set up a monster, a door or a belt"),
        (["ctrl", "R"], "Turn a monster or a belt"),
        (["ctrl", "arrows"], "Resize the stage"),
        (["ctrl", "shift", "arrows"], "Slide the map"),
    ],
    "Mouse": [
        (["left click"], "Paint. Drag for a line or a belt"),
        (["right click"], "Erase"),
        (["left click"], "On its own kind: set it up"),
        (["Wheel"], "Scroll. With Shift, sideways"),
        (["Middle button"], "Drag the view"),
    ],
    "Gamepad": [
        (["stick", "d-pad"], "Move the cursor"),
        (["pad_a", "pad_b"], "Paint, erase"),
        (["shoulder", "pad_x"], "Next brush, the one before"),
        (["pad_y"], "Set it up, or choose a brush"),
        (["start"], "Menu"),
    ],
}


class Command(NamedTuple):
    """Something that a key, a button in the sidebar and a button in the menu all do."""

    label: str
    chord: str
    icon: str
    action: Action
    is_ready: Callable[[], object] = lambda: True
    icon_degrees: int = 0

    def run(self) -> None:
        if self.is_ready():
            self.action()


class CommandButton(Button):
    """A command's icon, its name and its keys. It is greyed while there is nothing for it to do."""

    def __init__(self, rect: Rect, command: Command, action: Action) -> None:
        super().__init__(rect, command.label, action)
        self.command = command

    def draw_face(self, canvas: Canvas, style: theme.Style) -> None:
        command = self.command
        left, y = self.rect.midleft
        is_focused = style.colour == theme.INK
        name = theme.BUTTON.sized(19).tinted(style.colour)
        keys = theme.LABEL.sized(13).tinted(theme.INK if is_focused else theme.MUTED)
        if not command.is_ready():
            faded = theme.AMBER if is_focused else theme.DISABLED
            name, keys = name.tinted(faded), keys.tinted(faded)
        canvas.icon(command.icon, (left + 22, y), 28, command.icon_degrees)
        canvas.text(self.label, (left + 42, y - 8), name, room=self.rect.width - 46)
        canvas.text(command.chord.title().replace("Escape", "Esc"), (left + 42, y + 11), keys)


class CommandMenu(Dialog):
    """Every command, within reach of a gamepad."""

    def __init__(self, app: App, commands: Sequence[Command]) -> None:
        rows = ceil(len(commands) / 2)
        super().__init__(app, "Editor", options=[("", None)] * rows)  # These only make room.
        places = grid(Rect(self.body.topleft, (self.body.width // 2 - 5, BUTTON_HEIGHT)), columns=2)
        self.set_menu(
            CommandButton(next(places), command, partial(self.choose, command.run))
            for command in commands
        )


class KeySheet(Page):
    """All that the keys, the mouse and a gamepad do in the editor."""

    title = "The editor's keys"

    def __init__(self, app: App, commands: Sequence[Command]) -> None:
        super().__init__(app)
        self._commands = [(command.chord.split("+"), command.label) for command in commands]
        self.set_menu([self.back_button()])

    def press(self, key: str) -> None:
        super().press("escape" if key == "f1" else key)

    def draw_body(self, canvas: Canvas) -> None:
        keyboard = Rect(BODY.topleft, (430, BODY.height))
        commands = Rect(keyboard.right + 10, BODY.top, 310, BODY.height)
        mouse = Rect(commands.right + 10, BODY.top, 420, BODY.height // 2 - 5)
        cards = {"Keyboard": keyboard, "Mouse": mouse, "Gamepad": mouse.move(0, mouse.height + 10)}
        _draw_card(canvas, commands, "Commands", self._commands)
        for title, card in cards.items():
            _draw_card(canvas, card, title, _SHEET[title])


def _draw_card(canvas: Canvas, card: Rect, title: str, entries: Sequence[legend.Entry]) -> None:
    canvas.panel(card)
    canvas.text(title, (card.left + 24, card.top + 34), theme.HEADING.tinted(theme.YELLOW))
    pitch = (card.height - 108) / (len(entries) - 1)
    for index, (keys, text) in enumerate(entries):
        legend.entry(canvas, keys, text, (card.left + 24, card.top + 78 + pitch * index))
