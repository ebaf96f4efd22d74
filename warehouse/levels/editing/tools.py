"""The editor's tools: each is put down on one cell, and lifted on another."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise
from typing import ClassVar

from warehouse.levels import Level
from warehouse.levels.editing.draft import Draft
from warehouse.levels.editing.map_edits import painted, region, stroked, with_player
from warehouse.levels.editing.selection import Area, Selection, Symmetry
from warehouse.rules import FLOOR, SEATS, Cell


class Tool:
    """While it is down it shows what it would make, and that is one step once it is lifted.

    The player sees a subclass's name and docstring. Its icon has that name too.
    """

    has_two_ends: ClassVar[bool] = True
    """Whether a tap of a key leaves it down until the next, so that no key need be held."""

    def __init__(self, draft: Draft) -> None:
        self.name, self.note = type(self).__name__, self.__doc__ or ""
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

    def reach(self, symbol: str, cell: Cell) -> set[Cell]:
        """Return the cells to preview with a faint brush, while the cursor is on `cell`."""
        is_bare = self._draft.level.rows[cell.y][cell.x] == FLOOR
        return {cell} if is_bare and symbol != FLOOR else set()

    def put_down(self, symbol: str, cell: Cell) -> None:
        self.symbol, self._start, self._end = symbol, cell, cell
        self._down_on, self._made = self._draft.level, None

    def move_to(self, cell: Cell) -> None:
        if cell != self._end:
            self._end, self._made = cell, None

    def lift(self) -> None:
        self._draft.set_map(self.preview)
        self.cancel()

    def cancel(self) -> None:
        self._down_on = None

    def _make(self, level: Level) -> Level:
        return level

    def _covered(self, level: Level, cells: Iterable[Cell]) -> Level:
        """Paint many cells. There is only one of each forklift, so that goes where the tool is."""
        if self.symbol in SEATS:
            return with_player(level, self.symbol, self._end)
        return painted(level, self.symbol, cells)


class Pencil(Tool):
    """Paints every cell that you drag over. A belt runs the way that you drag it."""

    has_two_ends = False
    outline = None

    def put_down(self, symbol: str, cell: Cell) -> None:
        self._draft.paint(symbol, cell, cell)
        super().put_down(symbol, cell)

    def move_to(self, cell: Cell) -> None:
        if cell != self._end:
            self._draft.paint(self.symbol, self._end, cell)
            super().put_down(self.symbol, cell)


class Line(Tool):
    """Drag from one end to the other, or press Space at each."""

    def _make(self, level: Level) -> Level:
        return stroked(level, self.symbol, self._start, self._end, level)


class Rectangle(Line):
    """Paints a hollow frame from corner to corner. With a belt, it makes a loop."""

    def _make(self, level: Level) -> Level:
        made, start, end = level, self._start, self._end
        if start.x == end.x or start.y == end.y or self.symbol in SEATS:
            return super()._make(level)
        for side in pairwise([start, Cell(end.x, start.y), end, Cell(start.x, end.y), start]):
            made = stroked(made, self.symbol, *side, level)
        return made


class Block(Tool):
    """Paints a solid rectangle from corner to corner."""

    def _make(self, level: Level) -> Level:
        return self._covered(level, Area.between(self._start, self._end).cells)


class Fill(Tool):
    """Paints a cell and all those like it that join it, side to side."""

    has_two_ends = False
    _rows: tuple[str, ...] = ()
    _region: set[Cell]  # The last in those rows. The pointer is mostly still in it.

    def reach(self, symbol: str, cell: Cell) -> set[Cell]:
        rows = self._draft.level.rows
        if symbol in SEATS or symbol == rows[cell.y][cell.x]:
            return super().reach(symbol, cell)
        if rows is not self._rows or cell not in self._region:
            self._rows, self._region = rows, region(self._draft.level, cell)
        return self._region

    def put_down(self, symbol: str, cell: Cell) -> None:
        super().put_down(symbol, cell)
        self.lift()

    def _make(self, level: Level) -> Level:
        return self._covered(level, self.reach(self.symbol, self._start))


class Select(Tool):
    """Drag over a part of the level, to cut, copy or turn it. Drag it again to move it."""

    def __init__(self, draft: Draft) -> None:
        super().__init__(draft)
        self._carried: Selection | None = None
        self._history: list[tuple[Level, Selection]] = []

    @property
    def selection(self) -> Selection | None:
        """What is selected or carried. It follows undo and redo, and any other change drops it."""
        if self.is_down:
            dx, dy = self._end.x - self._start.x, self._end.y - self._start.y
            return self._carried and self._carried.moved_by(dx, dy)
        return next((each for at, each in reversed(self._history) if at is self._draft.level), None)

    @property
    def outline(self) -> Area | None:
        return self.selection.area if self.selection else super().outline

    def reach(self, symbol: str, cell: Cell) -> set[Cell]:
        return set()

    def select(self, area: Area | None) -> None:
        self.cancel()
        level = self._draft.level
        self._history = [(level, Selection.of(level, area))] if area else []

    def put_down(self, symbol: str, cell: Cell) -> None:
        chosen, self._carried = self.selection, None
        if chosen and chosen.area.holds(cell):
            self._carried = replace(chosen, corner=Cell(chosen.area.left, chosen.area.top))
        super().put_down(symbol, cell)

    def carry(self, part: Level, cell: Cell) -> None:
        """Hold a part by its middle over a cell, until it is put in place."""
        corner = Cell(cell.x - part.width // 2, cell.y - part.height // 2)
        self._carried = Selection(part, corner, self._draft.level)
        super().put_down("", cell)

    def lift(self) -> None:
        if self.selection:
            self._place(self.selection, self.preview)
        else:
            self.select(self.outline)

    def turn(self, symmetry: Symmetry) -> None:
        if self.is_down and self._carried:
            self._carried, self._made = self._carried.turned(symmetry), None
        elif self.selection:
            turned = self.selection.turned(symmetry)
            self._place(turned, turned.level)

    def delete(self) -> None:
        if self.selection and not self.is_down:
            self._draft.set_map(Selection.of(self._draft.level, self.selection.area).rest)
        self.select(None)

    def _make(self, level: Level) -> Level:
        return self.selection.level if self.selection else level

    def _place(self, selection: Selection, level: Level) -> None:
        if selection.area[2:] != (selection.part.width, selection.part.height):
            self._draft.notify("Not all of it fits on the stage. Undo takes it back.")
        self._draft.set_map(level)
        self._history.append((self._draft.level, selection))
        self.cancel()
