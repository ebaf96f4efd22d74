"""The draft as a board that scrolls."""

from collections.abc import Iterable
from dataclasses import replace

from pygame import Rect, Vector2

from warehouse.levels import Level
from warehouse.profile import Settings
from warehouse.rules import FLOOR, SEATS, Cell, Stage
from warehouse.ui.board import figures
from warehouse.ui.board.camera import RIM, Camera
from warehouse.ui.board.marks import Marks
from warehouse.ui.board.view import BoardView
from warehouse.ui.graphics import art, theme
from warehouse.ui.graphics.canvas import Canvas

_PREVIEW_ALPHA = 130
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
        self._shown: tuple[Level, Rect] | None = None

    def cell_at(self, pixel: tuple[int, int]) -> Cell:
        """Return the cell in view that is nearest to a pixel."""
        return self.camera.cell_at(Rect(pixel, (1, 1)).clamp(self.camera.view).topleft)

    def scroll(self, cells: Vector2) -> None:
        self._centre += cells

    def bar_at(self, pixel: tuple[int, int]) -> int | None:
        """Return the axis of the scroll bar under a pixel, if there is one."""
        return next((axis for axis, bar in self._bars.items() if bar.collidepoint(pixel)), None)

    def drag_bar(self, axis: int, pixel: tuple[int, int]) -> None:
        view, stage = self.camera.view, self._view.stage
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
        if self._shown != (level, window):
            self._shown, self._view.stage = (level, window), _part_of(level, window).build()
        marks = self._view.draw(canvas, area, follow)
        self._draw_scroll_bars(canvas, size)
        canvas.surface.set_clip(self.camera.view)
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

    def _half_view(self) -> tuple[float, float]:
        width, height = self.camera.view.size
        return width / self.camera.unit / 2, height / self.camera.unit / 2

    def _mark_monsters(self, canvas: Canvas, marks: Marks, level: Level) -> None:
        """Add what players are not shown: who is in disguise, and a monster's own delay."""
        stage = self._view.stage
        for monster in stage.monsters:
            at = self.camera.centre(cell := stage.cell_of(monster))
            if figures.is_hiding(monster):
                art.stamp(canvas.surface, art.icon(figures.icon_for(monster), self.camera.unit), at)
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
    """Return a level that holds only what is in a window, and each player that the map marks."""
    left, right = max(0, window.left), max(0, window.right)
    rows = [FLOOR * level.width] * level.height
    for y in range(max(0, window.top), min(window.bottom, level.height)):
        rows[y] = rows[y][:left] + level.rows[y][left:right] + rows[y][right:]
    whole = "".join(level.rows)
    seats = [seat for seat in SEATS if seat in whole]
    for seat in seats:
        y, x = divmod(whole.index(seat), level.width)
        rows[y] = rows[y][:x] + seat + rows[y][x + 1 :]
    return replace(level, rows=tuple(rows), players=len(seats))


def _clamp(value: float, least: float, most: float) -> float:
    return max(least, min(value, most))
