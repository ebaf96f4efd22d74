"""The draft as a board that scrolls."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from itertools import cycle, islice, product

from pygame import Rect, Vector2

from warehouse.levels import Level
from warehouse.levels.editing.map_edits import start_of
from warehouse.profile import Settings
from warehouse.rules import FLOOR, SEATS, Cell, GameStage, Plate
from warehouse.ui.board import figures
from warehouse.ui.board.camera import Camera
from warehouse.ui.board.marks import Marks
from warehouse.ui.board.view import BoardView
from warehouse.ui.editor.scrolling import Scroller
from warehouse.ui.graphics import art, lettering, theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.shell.app import FRAME
from warehouse.ui.zones import zone_of

MOST_ON_A_DOOR = 2  # Waves whose numbers it shows.
_PLATE = f'<rect width="100" height="100" rx="16" fill="{theme.WHITE}"/>'


class DraftBoard:
    """Draws a level as the game does. Only the part in view is set up, so size costs little."""

    def __init__(self, centre: Cell) -> None:
        self._view = BoardView(GameStage(1, 1), Settings(reduced_motion=True))
        self.camera: Camera = self._view.camera
        self.scroller: Scroller = Scroller(self.camera, centre)
        self._level: Level | None = None
        self._window: Rect | None = None
        self.waves_by_door: dict[Cell, list[int]] = {}

    @property
    def stage(self) -> GameStage:
        """What is in view."""
        return self._view.stage

    def cell_at(self, pixel: tuple[int, int]) -> Cell:
        """Return the cell in view that is nearest to a pixel."""
        return self.camera.cell_at(Rect(pixel, (1, 1)).clamp(self.camera.view).topleft)

    def draw(self, canvas: Canvas, area: Rect, level: Level, flagged: Iterable[Cell]) -> None:
        follow = self.scroller.aim(canvas, area, (level.width, level.height))
        window = self.camera.visible(margin=0)
        self._show(level, window)
        self._view.update(FRAME, speed=0)  # No game is running, but more frames are coming.
        marks = self._view.draw(canvas, area, follow)
        self.scroller.draw_bars(canvas)
        canvas.surface.set_clip(self.camera.view)
        self._mark_floors(canvas, window)
        self._mark_monsters(canvas, marks, level)
        for cell in filter(window.collidepoint, flagged):
            marks.beacon(self.camera.centre(cell), theme.RED)
        canvas.surface.set_clip(None)

    def _show(self, level: Level, window: Rect) -> None:
        """Set up what is in a window, unless that has been done."""
        if level is not self._level:
            self._level, self._window = level, None
            self._view.zone, self.waves_by_door = zone_of(level).lit(), waves_by_door(level)
        if window != self._window:
            self._window, self._view.stage = window, _part_of(level, window).build()

    def _mark_floors(self, canvas: Canvas, window: Rect) -> None:
        """Show the floors that actors hide, and the numbers of the waves at each door."""
        stage, camera = self.stage, self.camera
        plate = art.shape(_PLATE, camera.size(0.5))
        for cell in stage.loaded:
            at = camera.centre(cell) - Vector2(0.27) * camera.unit
            art.stamp(canvas.surface, plate, at)
            icon = art.icon_of(type(stage.floors[cell]))
            art.stamp(canvas.surface, art.icon(icon, camera.size(0.42)), at)
        for cell in filter(window.collidepoint, self.waves_by_door):
            numbers = listed(self.waves_by_door[cell], MOST_ON_A_DOOR, "+")
            picture = lettering.outlined(numbers, camera.size(0.44), theme.YELLOW)
            art.stamp(canvas.surface, picture, camera.centre(Vector2(cell.x, cell.y + 0.28)))

    def _mark_monsters(self, canvas: Canvas, marks: Marks, level: Level) -> None:
        """Add what players are not shown: who is in disguise, and a monster's own delay."""
        stage = self.stage
        for monster in stage.monsters:
            at = self.camera.centre(cell := stage.cell_of(monster))
            if figures.is_hiding(monster):
                art.stamp(
                    canvas.surface, art.icon(art.icon_of(type(monster)), self.camera.unit), at
                )
                marks.pointer(at, monster.heading)
            if cell in level.setups and level.setups[cell].delay:
                marks.number(at, monster.delay, theme.BLUE, side=-1)


def waves_by_door(level: Level) -> dict[Cell, list[int]]:
    """Return the numbers, from 1, of the waves that come in at each door that is used."""
    turns = cycle(level.doors if level.waves else ())
    numbers = defaultdict(list)
    for number, plan in enumerate(level.waves, 1):
        for door in {plan.door or next(turns) for _ in plan.symbols}:
            numbers[door].append(number)
    return dict(numbers)


def listed(numbers: list[int], most: int, between: str) -> str:
    """Write the first few of some numbers."""
    return between.join(map(str, numbers[:most])) + "..." * (len(numbers) > most)


def _part_of(level: Level, window: Rect) -> Level:
    """Return a level that holds only what is in a window, and what shows there from outside.

    That is each player that the map marks, and one loaded plate, which holds the gates open.
    """
    left, right = max(0, window.left), max(0, window.right)
    rows = [FLOOR * level.width] * level.height
    lines = range(max(0, window.top), min(window.bottom, level.height))
    for y in lines:
        rows[y] = rows[y][:left] + level.rows[y][left:right] + rows[y][right:]
    seats = [start for seat in SEATS if (start := start_of(level, seat))]
    plates = level.symbols_of(Plate)
    loaded = (cell for cell, floor in level.under.items() if floor in plates)
    outside = [*seats, *islice(loaded, 1)]
    for x, y in outside:
        rows[y] = rows[y][:x] + level.rows[y][x] + rows[y][x + 1 :]
    cells = [*outside, *map(Cell._make, product(range(left, right), lines))]
    under = {cell: level.under[cell] for cell in cells if cell in level.under}
    rows[1:] = [row.rstrip(FLOOR) for row in rows[1:]]  # Building need not read all that floor.
    return replace(level, rows=tuple(rows), players=len(seats), under=under, waves=())
