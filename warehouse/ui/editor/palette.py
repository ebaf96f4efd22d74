"""Everything that can be painted, and the palette of it beneath the board."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import groupby
from typing import NamedTuple

from pygame import Rect, Vector2

from warehouse.levels.level import monster_kinds
from warehouse.rules import FLOOR, KINDS, SEATS, Box, Floor, Monster
from warehouse.ui.graphics import art, theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.menus.help import description
from warehouse.ui.widgets.menu import Button

BASICS, FLOORS, MONSTERS, BOSSES = "Basics", "Floors", "Monsters", "Bosses"
_FIRST_PLACES = "#$%^>v<~=!|/"
_SEATS = (
    ("Forklift", "Where the player starts. It can be moved, but not erased or painted over."),
    ("Second forklift", "Where the second player starts. Adding it makes this a level for two."),
)
_ERASER = "Takes what stands on a cell, and on another stroke its floor. So does the right button."
MOST_IN_A_ROW = 28
LEAST_WITH_SYMBOL = 28  # A smaller button has room only for its icon.
CAPTION, TILE, GAP, GROUP_GAP = 18, 42, 3, 16
_CAPTION = theme.LABEL.sized(14)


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
    brushes = [
        Brush(FLOOR, "Eraser", "eraser", _ERASER),
        *map(_brush_for, symbols),
        *(
            Brush(seat, name, icon, words)
            for seat, icon, (name, words) in zip(SEATS, art.SEAT_ICONS, _SEATS, strict=True)
        ),
    ]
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

    def __init__(self, rect: Rect, brush: Brush, action: Callable[[Brush], object]) -> None:
        note = f"{brush.name}: {brush.description}"
        super().__init__(rect, brush.name, partial(action, brush), note=note)
        self.brush = brush
        self.caption = ""
        """The name of the group that this button begins, if it does."""

    def draw(self, canvas: Canvas, focused: bool) -> None:
        rect, side = self.rect, self.rect.width
        if self.caption:
            canvas.text(
                self.caption.upper(), (rect.left + 2, rect.top - CAPTION / 2 - GAP), _CAPTION
            )
        if focused:  # A light ring round a dark one needs no eye for colour.
            canvas.panel(rect.inflate(2 * GAP, 2 * GAP), theme.WHITE, 9)
        canvas.panel(rect, theme.YELLOW if focused else theme.CONCRETE, 6, theme.INK * focused)
        canvas.icon(self.brush.icon, rect.center, side * 0.88)
        if side >= LEAST_WITH_SYMBOL:
            self._draw_symbol(canvas)

    def _draw_symbol(self, canvas: Canvas) -> None:
        side = self.rect.width * 0.22 + 8
        style = theme.STRONG.sized(side * 0.85)
        tag = Rect(0, 0, max(side, canvas.width_of(self.brush.symbol, style) + 3), side)
        tag.bottomright = self.rect.bottomright
        canvas.panel(tag, theme.NIGHT, 4)
        canvas.text(self.brush.symbol, tag.center, style, "center")


def lay_out(
    rows: list[list[Brush]], area: Rect, largest: int, action: Callable[[Brush], object]
) -> Iterator[BrushButton]:
    """Yield a button for each brush, as large as will fit, with each group under its name."""
    pitch = min(largest, (area.width - GROUP_GAP) // max(map(len, rows)))
    row_height = area.height // len(rows)
    side = min(pitch, row_height - CAPTION) - GAP
    named = ""
    for index, row in enumerate(rows):
        x, y = area.left, area.top + row_height * index + CAPTION
        for group, brushes in groupby(row, key=lambda brush: brush.group):
            for brush in brushes:
                button = BrushButton(Rect(x, y, side, side), brush, action)
                button.caption, named = "" if group == named else group, group
                yield button
                x += pitch
            x += GROUP_GAP


def in_rows(brushes: Iterable[Brush], most: int) -> list[list[Brush]]:
    """Share brushes out in rows of at most `most`. The monsters begin a row."""
    groups = groupby(brushes, key=lambda brush: brush.group in (MONSTERS, BOSSES))
    lists = [list(group) for _, group in groups]
    return [group[i : i + most] for group in lists for i in range(0, len(group), most)]


class Palette:
    """The brushes, one of which is chosen."""

    def __init__(self, on_choose: Callable[[], object]) -> None:
        self._on_choose = on_choose
        self.brushes: dict[str, Brush] = all_brushes()
        self.brush: Brush = self.brushes[Box.symbol]
        self.pointed_at: Brush | None = None
        self.buttons: list[BrushButton] = []
        self._rows = in_rows(self.brushes.values(), MOST_IN_A_ROW)

    @property
    def height(self) -> int:
        return len(self._rows) * (CAPTION + TILE)

    def choose(self, brush: Brush) -> None:
        self.brush, self.pointed_at = brush, None
        self._on_choose()

    def take(self, symbol: str) -> None:
        """Choose the brush with this symbol, if there is one."""
        if brush := find_brush(self.brushes, symbol):
            self.choose(brush)

    def step(self, step: int) -> None:
        brushes = list(self.brushes.values())
        self.choose(brushes[(brushes.index(self.brush) + step) % len(brushes)])

    def point(self, at: Vector2) -> None:
        near = (each for each in self.buttons if each.rect.inflate(GAP, GAP).collidepoint(at))
        self.pointed_at = next((button.brush for button in near), None)

    def draw(self, canvas: Canvas, area: Rect) -> None:
        self.buttons = list(lay_out(self._rows, area, TILE, self.choose))
        for button in self.buttons:
            button.draw(canvas, button.brush is self.brush)
        for button in self.buttons:
            if button.brush is self.pointed_at:
                canvas.panel(Rect(button.rect.bottomleft, (button.rect.width, GAP)), theme.WHITE, 1)
