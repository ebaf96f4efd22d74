"""The part of the editor where a level is painted, by pointer or by keys."""

from collections.abc import Iterable
from math import copysign

from pygame import BUTTON_LEFT, BUTTON_RIGHT, Rect, Vector2

from warehouse.levels.editing.draft import Draft
from warehouse.levels.editing.map_edits import BELTS, FIRST, is_a, nearest_inside, tile_at
from warehouse.levels.editing.selection import Area
from warehouse.levels.editing.tools import Block, Fill, Line, Pencil, Rectangle, Select, Tool
from warehouse.rules import FLOOR, Box, Cell, Door, Monster
from warehouse.ui.editor.board import DraftBoard
from warehouse.ui.editor.forms.monster import MonsterForm
from warehouse.ui.editor.forms.waves import WaveForm
from warehouse.ui.editor.palette import Brush, all_brushes, find_brush
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.input.chords import modifiers
from warehouse.ui.input.keys import meaning_of
from warehouse.ui.shell.app import App
from warehouse.ui.widgets import legend
from warehouse.ui.widgets.menu import WAYS

EDGE_SCROLL = 14  # Cells a second, while a tool is dragged out of view.
SHIFT_CELLS = 10  # How far an arrow goes with Shift.
_NEXT_BELT = {belt: BELTS[way.turned(2)] for way, belt in BELTS.items()}


class WorkArea:
    """A draft's board, the cursor on it, and the tool and the brush in hand."""

    def __init__(self, app: App, draft: Draft) -> None:
        self._app = app
        self.draft: Draft = draft
        self._cursor = next(draft.level.cells(FIRST))
        self.board: DraftBoard = DraftBoard(self._cursor)
        self.brushes: dict[str, Brush] = all_brushes()
        self.brush: Brush = self.brushes[Box.symbol]
        self.selector: Select = Select(draft)
        self.tools: list[Tool] = [kind(draft) for kind in (Pencil, Line, Rectangle, Block, Fill)]
        self.tools.append(self.selector)
        self.tool = self._painting_tool = self.tools[0]
        self.held_by: str | int | None = None
        """The key or mouse button that keeps the tool down."""
        self._pixel = (-1, -1)

    @property
    def cursor(self) -> Cell:
        return nearest_inside(self.draft.level, self._cursor)  # The stage may have shrunk.

    @property
    def hints(self) -> list[legend.Entry]:
        """The keys that matter most just now."""
        actor, floor, _ = tile_at(self.draft.level, self.cursor)
        if self.selector.selection:
            verb = "Put it down" if self.tool.is_down else "Move it"
            return [(["space"], verb), (["ctrl", "R"], "Rotate"), (["escape"], "Let go")]
        if self.tool.outline:
            return [(["space"], "End here"), (["escape"], "Cancel")]
        if self.tool is self.selector:
            return [(["space"], "Select from here"), (["ctrl", "A"], "Select all")]
        if is_a(actor, Monster):
            return [(["return"], "Set it up"), (["ctrl", "R"], "Turn it")]
        if is_a(floor, Door):
            return [(["return"], "Waves")]
        if floor in _NEXT_BELT:
            return [(["ctrl", "R"], "Turn the belt")]
        return [(["space"], "Paint"), (["delete"], "Erase"), (["tab"], "Brush")]

    def take_tool(self, tool: Tool) -> None:
        self.deselect()
        self.tool = tool
        if tool is not self.selector:
            self._painting_tool = tool

    def take_brush(self, symbol: str) -> None:
        """Take the brush with this symbol, if there is one, and a tool that paints."""
        if brush := find_brush(self.brushes, symbol):
            self.brush = brush
            if self.tool is self.selector:
                self.take_tool(self._painting_tool)

    def select_all(self) -> None:
        self.take_tool(self.selector)
        self.selector.select(Area(0, 0, self.draft.level.width, self.draft.level.height))

    def edit_waves(self) -> None:
        if self.draft.level.doors:
            self._app.push(WaveForm(self._app, self.draft))
        else:
            self.take_brush(Door.symbol)
            self._app.toasts.show("Waves come in at doors. Paint one first: it is on your brush.")

    def cancel(self) -> None:
        """Give up whatever is half done."""
        self.held_by = self.board.held_bar = None
        self.tool.cancel()
        self.draft.end_gesture()

    def deselect(self) -> None:
        self.cancel()
        self.selector.select(None)

    def press(self, key: str, chord: str) -> None:
        match chord:
            case "space" | "shift+space" | "pad_a":
                self._paint(key, self.brush.symbol)
            case "delete" | "backspace" | "pad_b":
                self._erase(key)
            case "tab" | "pad_rb" | "shift+tab" | "pad_lb":
                symbols, step = list(self.brushes), 1 if chord in ("tab", "pad_rb") else -1
                self.take_brush(symbols[(symbols.index(self.brush.symbol) + step) % len(symbols)])
            case "pad_x":
                self.take_tool(self.tools[(self.tools.index(self.tool) + 1) % len(self.tools)])
            case "return" | "kp_enter" if self.tool.is_down:
                self.tool.lift()
            case "return" | "kp_enter" | "pad_y":
                self._set_up()
            case "ctrl+R":
                self._turn()
            case _ if len(chord) == 1:  # A dead key, as ^ and ~ often are, types nothing yet.
                self.take_brush(chord)
            case _:
                self.steer(key)

    def steer(self, key: str) -> None:
        """Act on an arrow. Letters, which steer in menus, are brushes here."""
        key = key.rpartition("+")[2]  # Without its modifiers.
        if len(key) == 1 or meaning_of(key) not in WAYS:
            return
        (dx, dy), level = WAYS[meaning_of(key)], self.draft.level
        match modifiers(self._app.inputs.held):
            case ["ctrl", "shift"]:
                self.draft.slide(dx, dy)
            case ["ctrl"]:
                try:
                    self.draft.resize(level.width + dx, level.height + dy)
                except ValueError as error:
                    self._app.speaker.play("refuse")
                    self._app.toasts.show(f"{str(error).capitalize()}.")
            case held:
                far = SHIFT_CELLS if held == ["shift"] else 1
                self._move_to(Cell(self.cursor.x + dx * far, self.cursor.y + dy * far))
                self.board.reveal(self.cursor)

    def click(self, button: int) -> None:
        """Paint, erase or grab a scroll bar. To pencil a monster or a door again opens its form."""
        symbol, (x, y) = self.brush.symbol, self.cursor
        has_form = is_a(symbol, (Monster, Door)) and self.draft.level.rows[y][x] == symbol
        if not self.board.camera.view.collidepoint(self._pixel):
            self.board.grab_bar(self._pixel)
        elif button == BUTTON_RIGHT:
            self._erase(button)
        elif button == BUTTON_LEFT and has_form and isinstance(self.tool, Pencil):
            self._set_up()
        elif button == BUTTON_LEFT:
            self._paint(button, symbol)

    def release(self, key: str | int) -> None:
        """Lift the tool. After a mere tap of a key, a shape waits for a tap at its other end."""
        self.board.held_bar = None
        if key == self.held_by:
            tool, self.held_by = self.tool, None
            waits = tool.has_two_ends and not tool.has_moved and isinstance(key, str)
            if tool.is_down and not waits:
                tool.lift()

    def point(self, pixel: tuple[int, int]) -> None:
        self._pixel = pixel
        self.board.drag_bar(pixel)
        if self._is_dragged or (self.board.camera.view.collidepoint(pixel) and not self.held_by):
            self._move_to(self.board.cell_at(pixel))

    def update(self, seconds: float) -> None:
        """Scroll towards a tool that has been dragged out of view."""
        if self._is_dragged:
            self.point(self._pixel)
            nearest = Rect(self._pixel, (1, 1)).clamp(self.board.camera.view).topleft
            beyond = Vector2(self._pixel) - nearest
            way = Vector2([copysign(1, distance) if distance else 0 for distance in beyond])
            self.board.centre += way * EDGE_SCROLL * seconds

    def draw(self, canvas: Canvas, room: Rect, flagged: Iterable[Cell]) -> None:
        tool, brush = self.tool, self.brush
        self.board.draw(canvas, room, tool.preview, flagged)
        if tool.outline:
            self.board.draw_outline(canvas, tool.outline)
        elif not self.held_by:
            self.board.draw_reach(canvas, tool.reach(brush.symbol, self.cursor), brush.icon)
        self.board.draw_cursor(canvas, self.cursor)

    @property
    def _is_dragged(self) -> bool:
        return self.tool.is_down and isinstance(self.held_by, int)

    def _move_to(self, cell: Cell) -> None:
        self._cursor = nearest_inside(self.draft.level, cell)
        if self.tool.is_down:
            self.tool.move_to(self._cursor)

    def _paint(self, key: str | int, symbol: str) -> None:
        """Put the tool down, or lift it if it was left down."""
        if self.tool.is_down and not self.held_by:
            self.tool.lift()
        else:
            self.cancel()
            self.held_by = key
            self.tool.put_down(symbol, self.cursor)

    def _erase(self, key: str | int) -> None:
        """Paint bare floor. With a selection, or with something else half done, give that up."""
        if self.tool is self.selector or (self.tool.is_down and self.tool.symbol != FLOOR):
            self.deselect()
        else:
            self._paint(key, FLOOR)

    def _set_up(self) -> None:
        """Open the form for the monster or the door at the cursor, or else turn a belt."""
        actor, floor, _ = tile_at(self.draft.level, self.cursor)
        if is_a(actor, Monster):
            self._app.push(MonsterForm(self._app, self.draft, self.cursor))
        elif is_a(floor, Door):
            self.edit_waves()
        else:
            self._turn()

    def _turn(self) -> None:
        """Turn the monster at the cursor, or else the belt there, or else a belt on the brush."""
        level, cell = self.draft.level, self.cursor
        actor, floor, setup = tile_at(level, cell)
        if is_a(actor, Monster):
            heading = setup.heading or level.heading
            self.draft.set_up(cell, setup._replace(heading=heading.turned(1)))
        elif floor in _NEXT_BELT:
            self.draft.paint(_NEXT_BELT[floor], cell, cell)
        else:
            self.take_brush(_NEXT_BELT.get(self.brush.symbol, ""))
