"""Moving about a stage that is too large to show whole."""

from pygame import Rect, Vector2

from warehouse.rules import Cell
from warehouse.ui.board.camera import RIM, Camera
from warehouse.ui.graphics import art, theme
from warehouse.ui.graphics.canvas import Canvas

MARGIN = 2  # The cells that are kept in view beyond the cursor.
Pixel = tuple[int, int]


class Scroller:
    """Keeps the middle of a camera's view, and has bars that show it and can be dragged."""

    def __init__(self, camera: Camera, centre: Cell) -> None:
        self._camera = camera
        self._centre = Vector2(centre)
        self._size = (1, 1)
        self._bars: dict[int, Rect] = {}
        self._held_bar: int | None = None

    def scroll(self, cells: Vector2) -> None:
        self._centre += cells

    def reveal(self, cell: Cell) -> None:
        """Scroll no further than it takes to bring a cell well into view."""
        for axis, half in enumerate(self._half_view()):
            reach = max(0, half - MARGIN)
            self._keep_within(axis, cell[axis] - reach, cell[axis] + reach)

    def grab(self, pixel: Pixel) -> None:
        """Take hold of the bar under a pixel, if there is one."""
        self._held_bar = next((a for a, bar in self._bars.items() if bar.collidepoint(pixel)), None)
        self.drag(pixel)

    def drag(self, pixel: Pixel) -> None:
        view, axis = self._camera.view, self._held_bar
        if axis is not None:
            self._centre[axis] = (pixel[axis] - view[axis]) / view.size[axis] * self._size[axis]

    def let_go(self) -> None:
        self._held_bar = None

    def aim(self, canvas: Canvas, area: Rect, size: tuple[int, int]) -> Cell:
        """Aim the camera, which stops at the edges, and return the cell that it follows."""
        self._size, follow = size, Cell(round(self._centre.x), round(self._centre.y))
        self._camera.aim(canvas, area, size, [Vector2(follow)])
        for axis, half in enumerate(self._half_view()):
            self._keep_within(axis, half - 1, size[axis] - half)
        return follow

    def draw_bars(self, canvas: Canvas) -> None:
        camera, view, rim = self._camera, self._camera.view, canvas.length(RIM)
        bars = ([view.left, view.bottom, view.width, rim], [view.right, view.top, rim, view.height])
        self._bars.clear()
        for axis, bar in enumerate(bars):
            share = view.size[axis] / (self._size[axis] * camera.unit)
            if share < 1:
                self._bars[axis] = Rect(bar).inflate(rim, rim)
                bar[axis] += round((view[axis] - camera.origin[axis]) * share)
                bar[axis + 2] = max(rim, round(view.size[axis] * share))
                thumb = Rect(bar).inflate(-rim // 3, -rim // 3)
                art.fill_rounded(canvas.surface, thumb, theme.YELLOW, rim)

    def _half_view(self) -> list[float]:
        return [side / self._camera.unit / 2 for side in self._camera.view.size]

    def _keep_within(self, axis: int, least: float, most: float) -> None:
        self._centre[axis] = max(least, min(self._centre[axis], most))
