"""The help's page on the controls, as they are bound just now."""

from collections.abc import Sequence

from pygame import Rect

from warehouse.rules.bindings import CORNER_KEYS, Bindings
from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.input.controls import Controls, Shortcut
from warehouse.ui.widgets import legend
from warehouse.ui.widgets.menu import grid
from warehouse.ui.widgets.page import BODY

WIDTH, HEIGHT, GAP = 386, 262, 10
MOUSE: list[legend.Entry] = [
    (["click"], "Drive there, safely"),
    (["click", "drag"], "Push a box beside you"),
    (["right click"], "Pull it, or else pause"),
    (["click"], "On the forklift: wait"),
    (["click"], "On a listed key: press it"),
]


def diagonal_keys(hand: Bindings) -> list[str]:
    """Return the main keys of a hand that each name a whole diagonal."""
    return [key for key, way in hand.direct.items() if way.dx and way.dy][: len(CORNER_KEYS)]


def draw_controls(controls: Controls, canvas: Canvas) -> None:
    cards = grid(Rect(BODY.topleft, (WIDTH, HEIGHT)), 3, GAP)
    first, second, game, pad, mouse = (next(cards) for _ in range(5))
    corners = [*filter(None, map(controls.key_for, CORNER_KEYS))]
    _draw_card(canvas, first, "Player 1, or alone", _driving(controls.hand(0)))
    _draw_card(canvas, second, "Player 2, or alone", _driving(controls.hand(1), corners))
    _draw_card(canvas, pad, "Gamepad", [(["stick", "d-pad"], "Drive"), *_tools(controls.gamepad())])
    _draw_card(canvas, mouse, "Mouse", MOUSE)
    shortcuts = [
        ([controls.key_for(each.usual), controls.key_for(each.button)], each.label)
        for each in Shortcut
    ]
    game.height += HEIGHT + GAP
    _draw_card(canvas, game, "The game", [(["escape"], "Pause, go back"), *shortcuts])


def _driving(hand: Bindings, corners: Sequence[str] = ()) -> list[legend.Entry]:
    diagonals = [(keys, "") for keys in (diagonal_keys(hand), corners) if keys]
    return [(list(hand.arrows), "Two make a diagonal"), *diagonals, *_tools(hand)]


def _tools(hand: Bindings) -> list[legend.Entry]:
    return [(list(hand.teleport), "Teleport to safety"), (list(hand.pull), "Pull, where allowed")]


def _draw_card(canvas: Canvas, card: Rect, title: str, entries: Sequence[legend.Entry]) -> None:
    canvas.panel(card)
    canvas.text(title, (card.left + 20, card.top + 36), theme.HEADING.tinted(theme.YELLOW))
    pitch = 38 if card.height == HEIGHT else 42
    for row, (keys, text) in enumerate(entries):
        legend.entry(canvas, keys, text, (card.left + 20, card.top + 80 + pitch * row))
