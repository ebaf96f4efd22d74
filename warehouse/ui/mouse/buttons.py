"""The buttons that take the place of the listed keys while the mouse drives."""

from math import ceil, sqrt

from pygame import Rect, Vector2

from warehouse.ui.widgets.menu import Button, grid
from warehouse.ui.widgets.sidebar import Sidebar

LEAST_HEIGHT, HEIGHT, GAP, OVERHANG = 24, 32, 6, 8


def draw_key_buttons(side: Sidebar, labels: dict[str, str], pointer: Vector2 | None) -> None:
    """Draw a button for each of some keys, at the foot of the sidebar."""
    columns = ceil(sqrt(len(labels)))
    rows = ceil(len(labels) / columns)
    bottom = side.canvas.area.bottom - GAP
    height = max(LEAST_HEIGHT, min(HEIGHT, (bottom - side.y) // rows - GAP))
    top = bottom - (height + GAP) * rows
    width = (side.width + 2 * OVERHANG + GAP) // columns - GAP
    places = grid(Rect(side.left - OVERHANG, top, width, height), columns, GAP)
    side.key_places = list(zip(places, labels, strict=False))
    side.show_zone(above=top - GAP)
    for place, key in side.key_places:
        is_lit = pointer is not None and place.collidepoint(pointer)
        Button(place, labels[key], lambda: None).draw(side.canvas, is_lit)
