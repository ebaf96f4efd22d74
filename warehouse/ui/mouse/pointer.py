"""The pointer, over the board."""

from pygame import Vector2

from warehouse.rules import Cell
from warehouse.ui.board.camera import Camera
from warehouse.ui.board.marks import Marks
from warehouse.ui.graphics import theme
from warehouse.ui.mouse.driver import MouseDriver
from warehouse.ui.shell.app import App


def _outlined(path: str) -> str:
    """Make a stroke of any colour that shows on every floor."""
    line = '<path d="{}" fill="none" stroke="{}" stroke-width="{}" stroke-linecap="round"/>'
    return line.format(path, theme.INK, 15) + line.format(path, "{}", 7)


_DOT = f'<circle cx="50" cy="50" r="36" fill="{{}}" stroke="{theme.INK}" stroke-width="18"/>'
_TARGET = _outlined("M9 30V9H30M70 9H91V30M91 70V91H70M30 91H9V70")
_CROSS = _outlined("M34 34L66 66M66 34L34 66")


class Pointer:
    """Tells a MouseDriver which cell is meant, and shows what it is doing, or would do."""

    def __init__(self, app: App, driver: MouseDriver, camera: Camera) -> None:
        self.at: Vector2 | None = None
        """Where it is, unless a key has been pressed since it moved."""
        self._app, self._driver, self._camera = app, driver, camera

    @property
    def cell(self) -> Cell | None:
        if self.at is None:
            return None
        pixel = self._app.window.canvas.to_pixel(self.at)
        return self._camera.cell_at(pixel) if self._camera.view.collidepoint(pixel) else None

    def move_to(self, at: Vector2) -> None:
        self.at = at
        if cell := self.cell:
            self._driver.drag_to(cell)

    def draw(self, marks: Marks) -> None:
        """Dot the way and frame its end, or else cross the end out."""
        if order := self._driver.order or self._driver.preview:
            colour = theme.YELLOW if self._driver.order else theme.WHITE
            for cell in order.way:
                if cell != order.cell:
                    self._mark(marks, _DOT.format(colour), cell, 0.38)
            self._mark(marks, (_CROSS if order.problem else _TARGET).format(colour), order.cell, 1)

    def _mark(self, marks: Marks, shape: str, cell: Cell, size: float) -> None:
        if self._camera.view.collidepoint(at := self._camera.centre(cell)):
            marks.shape(shape, at, size)
