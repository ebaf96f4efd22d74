"""Everything that can be painted."""

from math import ceil
from typing import NamedTuple

from pygame import Rect, Vector2

from warehouse.levels.level import monster_kinds
from warehouse.rules import FLOOR, KINDS, SEATS, Box
from warehouse.ui.graphics import art, theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.menus.help import description
from warehouse.ui.widgets.menu import grid

MOST_IN_A_ROW = 24
ROW_HEIGHT, WIDEST, GAP = 66, 50, 3
LIFT = 4  # How far the chosen brush stands above the rest.


class Brush(NamedTuple):
    """One thing to paint, and what is said about it."""

    symbol: str
    name: str
    icon: str
    description: str


def _brushes() -> list[Brush]:
    kinds = {
        symbol: Brush(symbol, kind.name, art.icon_of(kind), description(kind))
        for symbol, kind in KINDS.items()
    }
    monsters = [kinds.pop(symbol) for symbol in monster_kinds()]
    first = "Where the player starts. It can be moved, but not erased or painted over."
    second = "Where the second player starts. Adding it makes this a level for two."
    return [
        Brush(FLOOR, "Floor", "eraser", "Erases. So does the right mouse button, with any brush."),
        *kinds.values(),
        Brush(SEATS[0], "Forklift", art.SEAT_ICONS[0], first),
        Brush(SEATS[1], "Second forklift", art.SEAT_ICONS[1], second),
        *monsters,
    ]


class Palette:
    """The brushes, one of which is chosen."""

    def __init__(self) -> None:
        self.brushes: dict[str, Brush] = {brush.symbol: brush for brush in _brushes()}
        self.brush: Brush = self.brushes[Box.symbol]
        self.pointed_at: Brush | None = None
        self._rows = ceil(len(self.brushes) / MOST_IN_A_ROW)
        self._places: list[tuple[Rect, Brush]] = []

    @property
    def height(self) -> int:
        return self._rows * ROW_HEIGHT

    def take(self, symbol: str) -> None:
        """Take the brush with this symbol, in either case, if there is one."""
        self.brush = self.brushes.get(symbol) or self.brushes.get(symbol.swapcase()) or self.brush
        self.pointed_at = None

    def step(self, step: int) -> None:
        symbols = list(self.brushes)
        self.take(symbols[(symbols.index(self.brush.symbol) + step) % len(symbols)])

    def point(self, at: Vector2) -> None:
        self.pointed_at = next((b for place, b in self._places if place.collidepoint(at)), None)

    def draw(self, canvas: Canvas, area: Rect) -> None:
        columns = ceil(len(self.brushes) / self._rows)
        pitch = min(WIDEST, area.width // columns)
        first = Rect(area.centerx - pitch * columns // 2, area.top, pitch - GAP, ROW_HEIGHT - GAP)
        self._places = list(zip(grid(first, columns, GAP), self.brushes.values(), strict=False))
        for place, brush in self._places:
            self._draw_brush(canvas, place.move(0, -LIFT) if brush is self.brush else place, brush)

    def _draw_brush(self, canvas: Canvas, place: Rect, brush: Brush) -> None:
        is_chosen = brush is self.brush
        idle = theme.RAISED if brush is self.pointed_at else theme.PANEL
        canvas.panel(place, theme.YELLOW if is_chosen else idle, 8)
        tile = Rect(place.left + 3, place.top + 3, place.width - 6, place.height - 23)
        canvas.panel(tile, theme.CONCRETE, 6)
        canvas.icon(brush.icon, tile.center, min(tile.size) - 3)
        style = theme.LABEL.tinted(theme.INK if is_chosen else theme.WHITE)
        canvas.text(brush.symbol, (place.centerx, place.bottom - 11), style, "center")
