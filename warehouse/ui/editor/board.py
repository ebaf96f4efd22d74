"""The draft as a board that scrolls."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import islice

from pygame import Rect, Vector2

from warehouse.levels import Level
from warehouse.profile import Settings
from warehouse.rules import FLOOR, SEATS, Cell, Plate, Stage
from warehouse.ui.board import figures
from warehouse.ui.board.camera import RIM, Camera
from warehouse.ui.board.marks import Marks
from warehouse.ui.board.view import BoardView
from warehouse.ui.editor.wave_words import listed, waves_by_door
from warehouse.ui.graphics import art, lettering, theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.shell.app import FRAME
from warehouse.ui.zones import zone_of

_PREVIEW_ALPHA = 130
MOST_ON_A_DOOR = 2  # Waves whose numbers it shows.
CURSOR_MARGIN = 2  # The cells that are kept in view beyond the cursor.
_CURSOR = "".join(
    '<rect x="9" y="9" width="82" height="82" rx="12" fill="none" '
    f'stroke="{colour}" stroke-width="{width}"/>'
    for colour, width in ((theme.INK, 13), (theme.WHITE, 6))
)


class DraftBoard:
    """Draws a level as the game does. Only the part in view is set up, so size costs little."""

    def __init__(self, centre: Cell) -> None:
        self._view = BoardView(Stage(1, 1), Settings(reduced_motion=True))
        self.camera: Camera = self._view.camera
        self._centre = Vector2(centre)
        self._bars: dict[int, Rect] = {}
        self._level: Level | None = None
        self._window: Rect | None = None
        self.waves_by_door: dict[Cell, list[int]] = {}

    @property
    def stage(self) -> Stage:
        """What is in view."""
        return self._view.stage

    @property
    def is_finished(self) -> bool:
        """Whether all of the floor has been drawn, which may take a few frames."""
        return self._view.is_at_rest

    def cell_at(self, pixel: tuple[int, int]) -> Cell:
        """Return the cell in view that is nearest to a pixel."""
        return self.camera.cell_at(Rect(pixel, (1, 1)).clamp(self.camera.view).topleft)

    def scroll(self, cells: Vector2) -> None:
        self._centre += cells

    def bar_at(self, pixel: tuple[int, int]) -> int | None:
        """Return the axis of the scroll bar under a pixel, if there is one."""
        return next((axis for axis, bar in self._bars.items() if bar.collidepoint(pixel)), None)

    def drag_bar(self, axis: int, pixel: tuple[int, int]) -> None:
        view, stage = self.camera.view, self.stage
        share = (pixel[axis] - view.topleft[axis]) / view.size[axis]
        self._centre[axis] = share * (stage.width, stage.height)[axis]

    def reveal(self, cell: Cell) -> None:
        """Scroll no further than it takes to bring a cell well into view."""
        for axis, half in enumerate(self._half_view()):
            reach = max(0, half - CURSOR_MARGIN)
            self._centre[axis] = _clamp(self._centre[axis], cell[axis] - reach, cell[axis] + reach)

    def draw(self, canvas: Canvas, area: Rect, level: Level, flagged: Iterable[Cell]) -> None:
        size = (level.width, level.height)
        follow = Cell(round(self._centre.x), round(self._centre.y))
        self.camera.aim(canvas, area, size, [Vector2(follow)])
        for axis, half in enumerate(self._half_view()):  # Scrolling stops at the edges.
            self._centre[axis] = _clamp(self._centre[axis], half - 1, size[axis] - half)
        window = self.camera.visible(margin=0)
        self._show(level, window)
        self._view.update(FRAME)
        marks = self._view.draw(canvas, area, follow)
        self._draw_scroll_bars(canvas, size)
        canvas.surface.set_clip(self.camera.view)
        self._mark_floors(canvas, window)
        self._mark_monsters(canvas, marks, level)
        for cell in filter(window.collidepoint, flagged):
            marks.beacon(self.camera.centre(cell), theme.RED)
        canvas.surface.set_clip(None)

    def draw_cursor(self, canvas: Canvas, cell: Cell, preview: str) -> None:
        """Frame a cell, over a faint icon of what would be painted there."""
        at = self.camera.centre(cell)
        if not self.camera.view.collidepoint(at):
            return
        if preview:
            picture = art.icon(preview, self.camera.size(0.8)).copy()
            picture.set_alpha(_PREVIEW_ALPHA)
            art.stamp(canvas.surface, picture, at)
        art.stamp(canvas.surface, art.shape(_CURSOR, self.camera.size(1.24)), at)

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
        for cell in stage.loaded:
            at = camera.centre(cell) - Vector2(0.27) * camera.unit
            plate = Rect(0, 0, camera.size(0.5), camera.size(0.5))
            plate.center = round(at.x), round(at.y)
            art.fill_rounded(canvas.surface, plate, theme.WHITE, camera.size(0.08))
            icon = art.icon_of(type(stage.floors[cell]))
            art.stamp(canvas.surface, art.icon(icon, camera.size(0.42)), plate.center)
        for cell in filter(window.collidepoint, self.waves_by_door):
            numbers = listed(self.waves_by_door[cell], MOST_ON_A_DOOR, "+")
            picture = lettering.outlined(numbers, camera.size(0.44), theme.YELLOW)
            art.stamp(canvas.surface, picture, camera.centre(Vector2(cell.x, cell.y + 0.28)))

    def _half_view(self) -> tuple[float, float]:
        width, height = self.camera.view.size
        return width / self.camera.unit / 2, height / self.camera.unit / 2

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

    def _draw_scroll_bars(self, canvas: Canvas, size: tuple[int, int]) -> None:
        view, rim = self.camera.view, canvas.length(RIM)
        bars = ([view.left, view.bottom, view.width, rim], [view.right, view.top, rim, view.height])
        self._bars.clear()
        for axis, bar in enumerate(bars):
            share = view.size[axis] / (size[axis] * self.camera.unit)
            if share < 1:
                self._bars[axis] = Rect(bar).inflate(rim, rim)
                bar[axis] += round((view[axis] - self.camera.origin[axis]) * share)
                bar[axis + 2] = max(rim, round(view.size[axis] * share))
                thumb = Rect(bar).inflate(-rim // 3, -rim // 3)
                art.fill_rounded(canvas.surface, thumb, theme.YELLOW, rim)


def _part_of(level: Level, window: Rect) -> Level:
    """Return a level that holds only what is in a window, and what shows there from outside.

    That is each player that the map marks, and one loaded plate, which holds the gates open.
    """
    left, right = max(0, window.left), max(0, window.right)
    rows = [FLOOR * level.width] * level.height
    for y in range(max(0, window.top), min(window.bottom, level.height)):
        rows[y] = rows[y][:left] + level.rows[y][left:right] + rows[y][right:]
    whole, plates = "".join(level.rows), level.symbols_of(Plate)
    seats = [Cell(*divmod(whole.index(s), level.width)[::-1]) for s in SEATS if s in whole]
    loaded = (cell for cell, floor in level.under.items() if floor in plates)
    outside = [*seats, *islice(loaded, 1)]
    for x, y in outside:
        rows[y] = rows[y][:x] + level.rows[y][x] + rows[y][x + 1 :]
    under = {c: s for c, s in level.under.items() if window.collidepoint(c) or c in outside}
    return replace(level, rows=tuple(rows), players=len(seats), under=under, waves=())


def _clamp(value: float, least: float, most: float) -> float:
    return max(least, min(value, most))
