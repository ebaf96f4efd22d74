"""Everything that can be painted, and the palette of it beneath the board."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import groupby
from typing import NamedTuple

from pygame import Rect

from warehouse.levels.level import monster_kinds
from warehouse.rules import FLOOR, KINDS, SEATS, Floor, Monster
from warehouse.ui.graphics import art, theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.menus.help import description
from warehouse.ui.shell.scene import Action
from warehouse.ui.widgets.menu import Button

BASICS, FLOORS, MONSTERS, BOSSES = "Basics", "Floors", "Monsters", "Bosses"
_FIRST_PLACES = "#$%^>v<~=!|/"
_SEATS = (
    ("Forklift", "Where the player starts. It can be moved, but not erased or painted over."),
    ("Second forklift", "Where the second player starts. Adding it makes this a level for two."),
)
_ERASER = "Takes what stands on a cell, and on another stroke its floor. So does the right button."
LEAST_WITH_SYMBOL = 28  # A smaller button has room only for its icon.
CAPTION, ROW_HEIGHT, GAP, GROUP_GAP = 18, 60, 3, 16


class Brush(NamedTuple):
    """One thing to paint, and what is said about it."""

    symbol: str
    name: str
    icon: str
    description: str
    group: str = BASICS


def all_brushes() -> dict[str, Brush]:
    """Return the brushes by symbol, group by group. A programmer's own join their groups."""
    symbols = dict.fromkeys([*_FIRST_PLACES, *monster_kinds(), *KINDS])
    brushes = [Brush(FLOOR, "Eraser", "eraser", _ERASER), *map(_brush_for, symbols)]
    for seat, icon, (name, words) in zip(SEATS, art.SEAT_ICONS, _SEATS, strict=True):
        brushes.append(Brush(seat, name, icon, words))
    brushes.sort(key=lambda brush: (BASICS, FLOORS, MONSTERS, BOSSES).index(brush.group))
    return {brush.symbol: brush for brush in brushes}


def find_brush(brushes: dict[str, Brush], symbol: str) -> Brush | None:
    """Find the brush for a symbol that was typed, in either case."""
    return brushes.get(symbol) or brushes.get(symbol.swapcase())


def _brush_for(symbol: str) -> Brush:
    kind = KINDS[symbol]
    group = FLOORS if issubclass(kind, Floor) else BASICS
    if issubclass(kind, Monster):
        group = BOSSES if kind.traits.is_boss else MONSTERS
    return Brush(symbol, kind.name, art.icon_of(kind), description(kind), group)


class BrushButton(Button):
    """A brush's icon, with its symbol in a corner."""

    caption = ""
    """The name of the group that this button begins, if it does."""
    is_chosen: bool | None = None
    """In the palette, this has the ring, and the focus is a mere underline."""

    def __init__(self, rect: Rect, brush: Brush, action: Action, note: str = "") -> None:
        note = note or f"{brush.name}: {brush.description}"
        super().__init__(rect, brush.name, action, note=note)
        self.brush = brush

    def draw(self, canvas: Canvas, focused: bool) -> None:
        rect, is_lit = self.rect, focused if self.is_chosen is None else self.is_chosen
        if self.caption:
            at = rect.left + 2, rect.top - CAPTION / 2 - GAP
            canvas.text(self.caption.upper(), at, theme.LABEL.sized(14))
        if is_lit:  # A light ring round a dark one shows without colour vision.
            canvas.panel(rect.inflate(2 * GAP, 2 * GAP), theme.WHITE, 9)
        elif focused:
            canvas.panel(Rect(rect.bottomleft, (rect.width, GAP)), theme.WHITE, 1)
        canvas.panel(rect, theme.YELLOW if is_lit else theme.CONCRETE, 6, theme.INK * is_lit)
        canvas.icon(self.brush.icon, rect.center, rect.width * 0.88)
        if rect.width >= LEAST_WITH_SYMBOL:
            side = rect.width * 0.22 + 8
            style = theme.STRONG.sized(side * 0.85)
            tag = Rect(0, 0, max(side, canvas.width_of(self.brush.symbol, style) + 3), side)
            tag.bottomright = rect.bottomright
            canvas.panel(tag, theme.NIGHT, 4)
            canvas.text(self.brush.symbol, tag.center, style, "center")


def lay_out(
    rows: list[list[Brush]], area: Rect, take: Callable[[str], object], chosen: Brush | None = None
) -> Iterator[BrushButton]:
    """Yield a button for each brush, as large as will fit, with each group under its name."""
    row_height, named = area.height // len(rows), ""
    pitch = min(row_height - CAPTION, (area.width - GROUP_GAP) // max(map(len, rows)))
    for index, row in enumerate(rows):
        place = Rect(area.left, area.top + row_height * index + CAPTION, pitch - GAP, pitch - GAP)
        for group, brushes in groupby(row, key=lambda brush: brush.group):
            for brush in brushes:
                button = BrushButton(place.copy(), brush, partial(take, brush.symbol))
                button.caption, named = "" if group == named else group, group
                button.is_chosen = chosen and brush is chosen
                yield button
                place.x += pitch
            place.x += GROUP_GAP


def in_rows(brushes: Iterable[Brush], most: int) -> list[list[Brush]]:
    """Share brushes out in rows of at most `most`. The monsters begin a row."""
    groups = groupby(brushes, key=lambda brush: brush.group in (MONSTERS, BOSSES))
    lists = [list(group) for _, group in groups]
    return [group[i : i + most] for group in lists for i in range(0, len(group), most)]
