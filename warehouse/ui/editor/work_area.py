"""The part of the editor where a level is painted, by pointer or by keys."""

from collections.abc import Iterable
from math import copysign

import pygame
from pygame import Rect, Vector2

from warehouse.levels.editing.draft import Draft
from warehouse.levels.editing.map_edits import FIRST, nearest_inside
from warehouse.levels.editing.tools import Block, Fill, Line, Pencil, Rectangle, Selector, Tool
from warehouse.rules import FLOOR, Cell
from warehouse.ui.editor.board import DraftBoard
from warehouse.ui.editor.palette import Palette
from warehouse.ui.graphics.canvas import Canvas

EDGE_SCROLL = 14  # Cells a second, while a tool is dragged out of view.
_DRAGGING = (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT)

Holder = str | int
"""The key or mouse button that keeps a tool down."""


class WorkArea:
    """A draft's board, the cursor on it, and the tool and the brush in hand."""

    def __init__(self, draft: Draft) -> None:
        self.draft: Draft = draft
        self._cursor = next(draft.level.cells(FIRST))
        self.board: DraftBoard = DraftBoard(self._cursor)
        self.palette: Palette = Palette(on_choose=self._stop_selecting)
        self.selector: Selector = Selector(draft)
        self.tools: list[Tool] = [kind(draft) for kind in (Pencil, Line, Rectangle, Block, Fill)]
        self.tools.append(self.selector)
        self.tool: Tool = self.tools[0]
        self._last_to_paint = self.tool
        self._holder: Holder | None = None
        self._pixel = (-1, -1)

    @property
    def cursor(self) -> Cell:
        return nearest_inside(self.draft.level, self._cursor)  # The stage may have shrunk.

    @property
    def is_pointed_at(self) -> bool:
        return bool(self.board.camera.view.collidepoint(self._pixel))

    @property
    def is_held(self) -> bool:
        return self._holder is not None

    @property
    def _is_dragged(self) -> bool:
        return self.tool.is_down and self._holder in _DRAGGING

    def take(self, tool: Tool) -> None:
        self.put_away()
        self.tool = tool
        if tool is not self.selector:
            self._last_to_paint = tool

    def paint(self, holder: Holder, symbol: str = "") -> None:
        """Put the tool down, with the brush or another symbol. Or lift it, if it was left down."""
        if self.tool.is_down and not self.is_held:
            self.tool.lift()
        else:
            self.let_go()
            self._holder = holder
            self.tool.put_down(symbol or self.palette.brush.symbol, self.cursor)

    def erase(self, holder: Holder) -> None:
        """Paint bare floor. With a selection, or with something else half done, give that up."""
        if self.tool is self.selector or (self.tool.is_down and self.tool.symbol != FLOOR):
            self.put_away()
        else:
            self.paint(holder, FLOOR)

    def release(self, holder: Holder) -> None:
        self.board.scroller.let_go()
        if holder == self._holder:
            tool, self._holder = self.tool, None
            waits = tool.has_two_ends and not tool.has_moved and holder not in _DRAGGING
            if tool.is_down and not waits:
                tool.lift()

    def let_go(self) -> None:
        """Give up whatever is half done."""
        self._holder = None
        self.board.scroller.let_go()
        self.tool.cancel()
        self.draft.settle()

    def put_away(self) -> bool:
        """Let go and drop the selection, and say whether there was anything to give up."""
        was_in_use = self.tool.outline is not None
        self.let_go()
        self.selector.select(None)
        return was_in_use

    def step(self, dx: int, dy: int) -> None:
        self._move_to(Cell(self.cursor.x + dx, self.cursor.y + dy))
        self.board.scroller.reveal(self.cursor)

    def point(self, pixel: tuple[int, int]) -> None:
        self._pixel = pixel
        self.board.scroller.drag(pixel)
        if self._is_dragged or (self.is_pointed_at and not self.is_held):
            self._move_to(self.board.cell_at(pixel))

    def update(self, seconds: float) -> None:
        """Scroll towards a tool that has been dragged out of view."""
        if self._is_dragged:
            self.point(self._pixel)
            nearest = Rect(self._pixel, (1, 1)).clamp(self.board.camera.view).topleft
            beyond = Vector2(self._pixel) - nearest
            way = Vector2([copysign(1, distance) if distance else 0 for distance in beyond])
            self.board.scroller.scroll(way * EDGE_SCROLL * seconds)

    def draw(self, canvas: Canvas, room: Rect, flagged: Iterable[Cell]) -> None:
        tool, brush = self.tool, self.palette.brush
        self.board.draw(canvas, room, tool.preview, flagged)
        if tool.outline:
            self.board.draw_outline(canvas, tool.outline)
        elif not self.is_held:
            self.board.draw_reach(canvas, tool.reach(brush.symbol, self.cursor), brush.icon)
        self.board.draw_cursor(canvas, self.cursor)

    def _stop_selecting(self) -> None:
        if self.tool is self.selector:
            self.take(self._last_to_paint)

    def _move_to(self, cell: Cell) -> None:
        self._cursor = nearest_inside(self.draft.level, cell)
        if self.tool.is_down:
            self.tool.move_to(self._cursor)
