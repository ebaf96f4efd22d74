"""Keycaps, and the lines that say what they do."""

from collections.abc import Sequence

from pygame import Rect

from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import Canvas, Point
from warehouse.ui.input.keys import label_of

Entry = tuple[Sequence[str], str]
"""Some keys by name, and what they do."""

ARROWS = {"up": 0, "right": 90, "down": 180, "left": 270}
_CAP = theme.Style("bold", 15, theme.INK)
_CAP_FACE, _CAP_SHADOW = "#e9e4d6", "#8b8778"
_HEIGHT, _GAP = 24, 3


def keycap(canvas: Canvas, key: str, left: Point) -> float:
    """Draw a key with the middle of its left side at a point, and return its width."""
    cap = Rect(left[0], left[1] - _HEIGHT / 2 - 1, _cap_width(canvas, key), _HEIGHT)
    canvas.panel(cap.move(0, 3), _CAP_SHADOW, 5)
    canvas.panel(cap, _CAP_FACE, 5)
    if key in ARROWS:
        canvas.icon("key_arrow", cap.center, 16, ARROWS[key])
    else:
        canvas.text(label_of(key), cap.center, _CAP, "center")
    return cap.width


def keycaps(canvas: Canvas, keys: Sequence[str], left: Point) -> float:
    """Draw keys side by side, and return the x at which words can follow them."""
    x, y = left
    for key in keys:
        x += keycap(canvas, key, (x, y)) + _GAP
    return left[0] + width_of_keys(canvas, keys)


def width_of_keys(canvas: Canvas, keys: Sequence[str]) -> float:
    return sum(_cap_width(canvas, key) + _GAP for key in keys) + 6 if keys else 0


def width_of(canvas: Canvas, keys: Sequence[str], text: str) -> float:
    return width_of_keys(canvas, keys) + canvas.width_of(text, theme.NOTE)


def entry(canvas: Canvas, keys: Sequence[str], text: str, left: Point, room: float = 0) -> float:
    """Draw keycaps with their meaning, and return the x at which that ends."""
    x = keycaps(canvas, keys, left)
    room_left = max(1, left[0] + room - x) if room else 0
    return canvas.text(text, (x, left[1]), theme.NOTE, room=room_left).right


def strip(canvas: Canvas, entries: Sequence[Entry], centre: Point) -> None:
    """Draw entries side by side."""
    space = 26
    x = centre[0] - (sum(width_of(canvas, *each) + space for each in entries) - space) / 2
    for keys, text in entries:
        x = entry(canvas, keys, text, (x, centre[1])) + space


def _cap_width(canvas: Canvas, key: str) -> float:
    return _HEIGHT if key in ARROWS else max(_HEIGHT, canvas.width_of(label_of(key), _CAP) + 12)
