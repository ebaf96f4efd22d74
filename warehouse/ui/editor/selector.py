"""The tool that selects a part of the level, and moves and turns it."""

from dataclasses import replace

from warehouse.levels import Level
from warehouse.levels.draft import Draft
from warehouse.levels.selection import Selection, Symmetry
from warehouse.levels.shapes import Area, Shape
from warehouse.rules import Cell
from warehouse.ui.editor.tools import Tool


class Selector(Tool):
    """Put down outside the selection, it marks out another. Put down inside, it carries it."""

    name = "Select"
    note = "Drag over a part of the level, to cut, copy or turn it. Drag it again to move it."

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

    def reach(self, symbol: str, cell: Cell) -> Shape:
        return {}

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
            self._draft.redraw(Selection.of(self._draft.level, self.selection.area).rest)
        self.select(None)

    def _make(self, level: Level) -> Level:
        return self.selection.level if self.selection else level

    def _place(self, selection: Selection, level: Level) -> None:
        if selection.area[2:] != (selection.part.width, selection.part.height):
            self._draft.tell("Not all of it fits on the stage. Undo takes it back.")
        self._draft.redraw(level)
        self._history.append((self._draft.level, selection))
        self.cancel()
