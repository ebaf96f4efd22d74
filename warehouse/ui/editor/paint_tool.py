"""Painting on the board, by pointer or by keys."""

from collections.abc import Iterable
from math import copysign

import pygame
from pygame import Rect, Vector2

from warehouse.levels.draft import Draft
from warehouse.levels.map_edits import nearest_inside
from warehouse.rules import FLOOR, SEATS, Cell
from warehouse.ui.editor.board import DraftBoard
from warehouse.ui.editor.brushes import Brush
from warehouse.ui.graphics.canvas import Canvas

EDGE_SCROLL = 14  # Cells a second, while a stroke is dragged out of view.

Holder = str | int
"""The key or mouse button that keeps a stroke going."""


class PaintTool:
    """The cursor on a draft, and the stroke that it is making."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._cursor = next(draft.level.cells(SEATS[0]))
        self.board: DraftBoard = DraftBoard(self._cursor)
        self._holder: Holder | None = None
        self._symbol = ""
        self._bar: int | None = None
        self._pixel = (-1, -1)

    @property
    def cursor(self) -> Cell:
        return self._on_stage(*self._cursor)  # The stage may have shrunk.

    @property
    def under_cursor(self) -> str:
        return self._draft.level.rows[self.cursor.y][self.cursor.x]

    @property
    def is_pointed_at(self) -> bool:
        return bool(self.board.camera.view.collidepoint(self._pixel))

    @property
    def is_held(self) -> bool:
        return self._holder is not None

    @property
    def _is_dragged(self) -> bool:
        return bool(self._symbol) and self._holder in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT)

    def hold(self, holder: Holder, symbol: str = "") -> None:
        """Begin a stroke. With no symbol, the pointer drags the view about."""
        self.let_go()
        self._holder, self._symbol = holder, symbol
        if symbol:
            self._draft.paint(symbol, self.cursor, self.cursor)

    def hold_bar(self, button: int) -> None:
        """Begin to drag the scroll bar under the pointer, if there is one."""
        if (bar := self.board.bar_at(self._pixel)) is not None:
            self.hold(button)
            self._bar = bar
            self.point(self._pixel)

    def release(self, holder: Holder) -> None:
        if holder == self._holder:
            self.let_go()

    def let_go(self) -> None:
        self._holder, self._symbol, self._bar = None, "", None
        self._draft.settle()

    def step(self, dx: int, dy: int) -> None:
        self._move_to(self._on_stage(self.cursor.x + dx, self.cursor.y + dy))
        self.board.reveal(self.cursor)

    def point(self, pixel: tuple[int, int]) -> None:
        before, self._pixel = self._pixel, pixel
        if self._bar is not None:
            self.board.drag_bar(self._bar, pixel)
        elif self._holder == pygame.BUTTON_MIDDLE:
            self.scroll((Vector2(before) - pixel) / self.board.camera.unit)
        elif self._is_dragged or (self.is_pointed_at and not self.is_held):
            self._move_to(self._on_stage(*self.board.cell_at(pixel)))

    def scroll(self, cells: Vector2) -> None:
        self.board.scroll(cells)

    def update(self, seconds: float) -> None:
        """Scroll towards a stroke that has been dragged out of view."""
        if self._is_dragged:
            self.point(self._pixel)
            nearest = Rect(self._pixel, (1, 1)).clamp(self.board.camera.view).topleft
            beyond = Vector2(self._pixel) - nearest
            way = Vector2([copysign(1, distance) if distance else 0 for distance in beyond])
            self.scroll(way * EDGE_SCROLL * seconds)

    def draw(self, canvas: Canvas, area: Rect, brush: Brush, flagged: Iterable[Cell]) -> None:
        self.board.draw(canvas, area, self._draft.level, flagged)
        has_preview = self.under_cursor == FLOOR and brush.symbol != FLOOR and not self.is_held
        self.board.draw_cursor(canvas, self.cursor, brush.icon if has_preview else "")

    def _move_to(self, cell: Cell) -> None:
        if self._symbol and cell != self.cursor:
            self._draft.paint(self._symbol, self.cursor, cell)
        self._cursor = cell

    def _on_stage(self, x: int, y: int) -> Cell:
        return nearest_inside(self._draft.level, Cell(x, y))
