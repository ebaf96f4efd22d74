"""Which part of a stage shows, and how large."""

from collections.abc import Callable, Sequence
from itertools import product
from math import ceil, floor

from pygame import Rect, Vector2

from warehouse.rules import Actor, Cell, GameStage
from warehouse.ui.graphics.canvas import Canvas

# Cell sizes, in page units. A stage that does not fit at SMALLEST scrolls at SCROLLING.
LARGEST, SCROLLING, SMALLEST, FARTHEST = 92, 36, 22, 12
RIM = 10
HEADROOM = 170  # With scenery, this much spare height goes above the board before any goes below.


class Camera:
    """Fits a stage into a part of the window, or follows the players if it is too big."""

    def __init__(self) -> None:
        self.unit = 1
        """The side of a cell, in pixels."""
        self.origin = Vector2()
        """The pixel of the stage's top left corner."""
        self.view = Rect(0, 0, 0, 0)
        """The pixels that show the stage."""
        self.scrolls = False
        self.has_headroom = False
        """Whether the board sits low, to show the scenery behind it."""

    def aim(
        self, canvas: Canvas, area: Rect, size: tuple[int, int], follow: Sequence[Vector2]
    ) -> None:
        room = canvas.pixels(area.inflate(-2 * RIM, -2 * RIM))
        xs, ys = [p.x for p in follow], [p.y for p in follow]
        self.unit = min(room.width // size[0], room.height // size[1], canvas.length(LARGEST))
        if self.unit < canvas.length(SMALLEST):
            both = min(room.width / (max(xs) - min(xs) + 6), room.height / (max(ys) - min(ys) + 6))
            units = min(SCROLLING, max(FARTHEST, both / canvas.scale // 4 * 4))  # Zoom in steps.
            self.unit = canvas.length(units)
        whole = Rect(0, 0, size[0] * self.unit, size[1] * self.unit)
        self.view = Rect(0, 0, min(whole.width, room.width), min(whole.height, room.height))
        self.view.center = room.center
        if self.has_headroom:
            self.view.y += min(room.bottom - self.view.bottom, canvas.length(HEADROOM / 2))
        self.scrolls = self.view.size != whole.size
        shown = self.view.copy()
        shown.centerx = round((min(xs) + max(xs) + 1) / 2 * self.unit)
        shown.centery = round((min(ys) + max(ys) + 1) / 2 * self.unit)
        self.origin = Vector2(self.view.topleft) - shown.clamp(whole).topleft

    def centre(self, position: Vector2 | Cell) -> Vector2:
        """Return the pixel in the middle of a cell, or of a place between cells."""
        return self.origin + Vector2(position[0] + 0.5, position[1] + 0.5) * self.unit

    def cell_at(self, pixel: tuple[int, int]) -> Cell:
        x, y = (Vector2(pixel) - self.origin) / self.unit
        return Cell(floor(x), floor(y))

    def size(self, cells: float) -> int:
        return max(1, round(cells * self.unit))

    def visible(self, margin: int = 1) -> Rect:
        """Return the cells in view, with a margin for what reaches in from outside."""
        size = (ceil(side / self.unit) + 1 for side in self.view.size)
        return Rect(self.cell_at(self.view.topleft), tuple(size)).inflate(2 * margin, 2 * margin)

    def actors_in_view(self, stage: GameStage) -> list[tuple[Cell, Actor]]:
        """Return what stands in view, in reading order."""
        shown = self.visible().clip(0, 0, stage.width, stage.height)
        places = product(range(shown.top, shown.bottom), range(shown.left, shown.right))
        at: Callable[..., Actor | None] = stage.actors.get  # A plain pair is cheaper than a Cell.
        cell_of = stage.cell_of
        return [(cell_of(actor), actor) for y, x in places if (actor := at((x, y)))]
