"""The help's page on the controls, as they are bound just now."""

from collections.abc import Sequence

from pygame import Rect

from warehouse.rules import CORNER_KEYS, Bindings
from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.input.controls import Controls, Shortcut
from warehouse.ui.widgets import legend
from warehouse.ui.widgets.menu import grid
from warehouse.ui.widgets.page import BODY

PITCH = 38
WIDEST_COLUMN = 0.3  # Words line up after the keys that take less than this share of a card.
MOUSE: list[legend.Entry] = [
    (["click"], "Drive to a cell or a box"),
    (["click"], "Push a box beside you"),
    (["drag"], "Push it further"),
    (["right click"], "Pull it, or pause"),
    (["click"], "On the forklift: wait"),
]


def diagonal_keys(hand: Bindings) -> list[str]:
    """Return the main keys of a hand that each name a whole diagonal."""
    return [key for key, way in hand.direct.items() if way.dx and way.dy][: len(CORNER_KEYS)]


def draw_controls(controls: Controls, canvas: Canvas) -> None:
    hands, devices = grid(Rect(BODY.topleft, (460, 262))), grid(Rect(520, BODY.top, 310, 262))
    corners = [*filter(None, map(controls.key_for, CORNER_KEYS))]
    gamepad = [(["stick", "d-pad"], "Drive"), *_tools(controls.gamepad())]
    draw_card(canvas, next(hands), "Player 1, or alone", _driving(controls.hand(0)))
    draw_card(canvas, next(hands), "Player 2, or alone", _driving(controls.hand(1), corners))
    draw_card(canvas, next(devices), "Mouse", MOUSE)
    draw_card(canvas, next(devices), "Gamepad", gamepad)
    _draw_shortcuts(canvas, Rect(840, BODY.top, 390, 534), controls)


def _driving(hand: Bindings, corners: Sequence[str] = ()) -> list[legend.Entry]:
    diagonals = [(keys, "Diagonals") for keys in (diagonal_keys(hand), corners) if keys]
    return [(list(hand.arrows), "Drive. Two make a diagonal"), *diagonals, *_tools(hand)]


def _tools(hand: Bindings) -> list[legend.Entry]:
    return [(list(hand.teleport), "Teleport to safety"), (list(hand.pull), "Pull, where allowed")]


def _draw_shortcuts(canvas: Canvas, card: Rect, controls: Controls) -> None:
    keys = [([controls.key_for(each.usual)], each.label) for each in Shortcut]
    draw_card(canvas, card, "The game", [*keys, (["escape"], "Pause, go back")])
    canvas.text("GAMEPAD", (card.right - 96, card.top + 40), theme.LABEL.sized(14), room=90)
    for row, each in enumerate(Shortcut):
        at = (card.right - 96, card.top + 80 + PITCH * row)
        legend.keycap(canvas, controls.key_for(each.button), at)
    canvas.text("Settings can change all but Esc.", (card.left + 20, card.bottom - 29), theme.NOTE)


def draw_card(canvas: Canvas, card: Rect, title: str, entries: Sequence[legend.Entry] = ()) -> None:
    canvas.panel(card)
    canvas.text(title, (card.left + 20, card.top + 36), theme.HEADING.tinted(theme.YELLOW))
    widths = [legend.width_of_keys(canvas, keys) for keys, _ in entries]
    column = max((width for width in widths if width < card.width * WIDEST_COLUMN), default=0)
    for row, (keys, text) in enumerate(entries):
        left, y = card.left + 20, card.top + 80 + PITCH * row
        x = max(left + column, legend.keycaps(canvas, keys, (left, y))) + 4
        canvas.text(text, (x, y), theme.NOTE, room=card.right - 10 - x)
