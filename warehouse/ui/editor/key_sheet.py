"""The page that lists what keys, the mouse and a gamepad do on the editor's board."""

from pygame import Rect

from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.shell.app import App
from warehouse.ui.widgets import legend
from warehouse.ui.widgets.page import BODY, Page

_KEYBOARD: list[legend.Entry] = [
    (["up", "left", "down", "right"], "Move the cursor. With Shift, by ten"),
    (["space"], "Paint. For a shape, once at each end"),
    (["delete"], "Erase: the top, then the floor"),
    (["#", "$", "%", "@", "M"], "Type to take a brush"),
    (["tab"], "Next brush. With Shift, the one before"),
    (["ctrl", "1-6"], "Take a tool"),
    (["return"], "Set up a monster, a door or a belt"),
    (["ctrl", "R"], "Turn the selection, a monster or a belt"),
    (["ctrl", "arrows"], "Resize the stage"),
    (["ctrl", "shift", "arrows"], "Slide the map"),
    (["escape"], "Cancel, or list every command"),
]
_MOUSE: list[legend.Entry] = [
    (["left click"], "Paint, select, or drag the selection"),
    (["left click"], "With its own brush: set it up"),
    (["right click"], "Erase, or cancel"),
    (["Wheel"], "Scroll. With Shift, sideways"),
]
_GAMEPAD: list[legend.Entry] = [
    (["stick", "d-pad"], "Move the cursor"),
    (["pad_a", "pad_b"], "Paint, erase"),
    (["pad_lb", "pad_rb"], "The brush before, the next"),
    (["pad_x", "pad_y"], "Next tool; set it up"),
    (["start"], "Every command"),
]
_LEFT = Rect(BODY.topleft, (BODY.width // 2 - 5, BODY.height))
_TOP_RIGHT = Rect(_LEFT.right + 10, BODY.top, _LEFT.width, BODY.height // 2 - 5)
_CARDS = {
    "Keyboard": (_LEFT, _KEYBOARD),
    "Mouse": (_TOP_RIGHT, _MOUSE),
    "Gamepad": (_TOP_RIGHT.move(0, _TOP_RIGHT.height + 10), _GAMEPAD),
}


class KeySheet(Page):
    """A card for each device."""

    title = "The editor's keys"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.set_menu([self.back_button()])

    def press(self, key: str) -> None:
        super().press("escape" if key == "f1" else key)

    def draw_body(self, canvas: Canvas) -> None:
        for title, (card, entries) in _CARDS.items():
            canvas.panel(card)
            canvas.text(title, (card.left + 24, card.top + 34), theme.HEADING.tinted(theme.YELLOW))
            pitch = (card.height - 108) / (len(entries) - 1)
            for index, (keys, text) in enumerate(entries):
                legend.entry(canvas, keys, text, (card.left + 24, card.top + 78 + pitch * index))
