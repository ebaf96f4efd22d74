"""The tools that paint: each is put down on one cell, and lifted on another."""

from itertools import pairwise
from typing import ClassVar

from warehouse.levels import Level
from warehouse.levels.draft import Draft
from warehouse.levels.map_edits import painted, stroked, with_player
from warehouse.levels.shapes import Area, Shape, region
from warehouse.rules import FLOOR, SEATS, Cell


class Tool:
    """While it is down it shows what it would make, and that is one step once it is lifted."""

    name: ClassVar[str]
    """Its icon has this name too."""
    note: ClassVar[str]
    has_two_ends: ClassVar[bool] = True
    """Whether a tap of a key leaves it down until the next, so that no key need be held."""

    def __init__(self, draft: Draft) -> None:
        self.symbol = ""
        self._draft = draft
        self._start = self._end = Cell(0, 0)
        self._down_on: Level | None = None
        self._made: Level | None = None

    @property
    def is_down(self) -> bool:
        """Any other change to the draft, such as an undo, cancels it."""
        return self._down_on is self._draft.level

    @property
    def has_moved(self) -> bool:
        return self._start != self._end

    @property
    def preview(self) -> Level:
        if not self.is_down:
            return self._draft.level
        self._made = self._made or self._make(self._draft.level)
        return self._made

    @property
    def outline(self) -> Area | None:
        return Area.between(self._start, self._end) if self.is_down else None

    def reach(self, symbol: str, cell: Cell) -> Shape:
        """Return the cells that show a faint brush, while it hovers over one."""
        is_bare = self._draft.level.rows[cell.y][cell.x] == FLOOR
        return {cell.y: [cell.x]} if is_bare and symbol != FLOOR else {}

    def put_down(self, symbol: str, cell: Cell) -> None:
        self.symbol, self._start, self._end = symbol, cell, cell
        self._down_on, self._made = self._draft.level, None

    def move_to(self, cell: Cell) -> None:
        if cell != self._end:
            self._end, self._made = cell, None

    def lift(self) -> None:
        self._draft.redraw(self.preview)
        self.cancel()

    def cancel(self) -> None:
        self._down_on = None

    def _make(self, level: Level) -> Level:
        return level

    def _covered(self, level: Level, shape: Shape) -> Level:
        """Paint many cells. There is only one of each forklift, so that goes where the tool is."""
        if self.symbol in SEATS:
            return with_player(level, self.symbol, self._end)
        return painted(level, self.symbol, shape)


class Pencil(Tool):
    """Paints as it goes."""

    name, has_two_ends = "Pencil", False
    note = "Paints every cell that you drag over. A belt runs the way that you drag it."
    outline = None

    def put_down(self, symbol: str, cell: Cell) -> None:
        self._draft.paint(symbol, cell, cell)
        super().put_down(symbol, cell)

    def move_to(self, cell: Cell) -> None:
        if cell != self._end:
            self._draft.paint(self.symbol, self._end, cell)
            super().put_down(self.symbol, cell)


class Line(Tool):
    """Paints straight from corner to corner."""

    name = "Line"
    note = "Drag from one end to the other, or press Space at each."

    def _corners(self) -> list[Cell]:
        return [self._start, self._end]

    def _make(self, level: Level) -> Level:
        if self.symbol in SEATS:
            return self._covered(level, {})
        made = level
        for start, end in pairwise(self._corners()):
            made = stroked(made, self.symbol, start, end, level)
        return made


class Rectangle(Line):
    """Paints four lines, or one if it has no inside."""

    name = "Rectangle"
    note = "Paints a hollow frame from corner to corner. With a belt, it makes a loop."

    def _corners(self) -> list[Cell]:
        start, end = self._start, self._end
        if start.x == end.x or start.y == end.y:
            return [start, end]
        return [start, Cell(end.x, start.y), end, Cell(start.x, end.y), start]


class Block(Tool):
    """Paints a solid rectangle."""

    name = "Block"
    note = "Paints a solid rectangle from corner to corner."

    def _make(self, level: Level) -> Level:
        return self._covered(level, Area.between(self._start, self._end).shape)


class Fill(Tool):
    """Paints a region. It remembers the last, for the pointer is mostly still in it."""

    name, has_two_ends = "Fill", False
    note = "Paints a cell and all those like it that join it, side to side."
    _rows: tuple[str, ...] = ()
    _region: Shape

    def reach(self, symbol: str, cell: Cell) -> Shape:
        rows = self._draft.level.rows
        if symbol in SEATS or symbol == rows[cell.y][cell.x]:
            return super().reach(symbol, cell)
        if rows is not self._rows or cell.x not in self._region.get(cell.y, ()):
            self._rows, self._region = rows, region(rows, cell)
        return self._region

    def put_down(self, symbol: str, cell: Cell) -> None:
        super().put_down(symbol, cell)
        self.lift()

    def _make(self, level: Level) -> Level:
        return self._covered(level, self.reach(self.symbol, self._start))
