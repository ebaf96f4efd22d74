"""Drawing in the field's own units."""

from pygame import Rect, Surface, Vector2

from warehouse.breakout.field import CELL_HEIGHT, HEIGHT, WIDTH
from warehouse.ui.graphics import art
from warehouse.ui.graphics.canvas import Canvas, Point

KERB = 10


class FieldCanvas:
    """Draws in the field's units, as large as fits an area with bricks on whole pixels."""

    def __init__(self, canvas: Canvas, area: Rect) -> None:
        self.canvas = canvas
        room = canvas.pixels(area.inflate(-2 * KERB, -2 * KERB))
        self.row = max(1, int(CELL_HEIGHT * min(room.width / WIDTH, room.height / HEIGHT)))
        """A brick's height in pixels."""
        self.unit = self.row / CELL_HEIGHT
        self.frame = Rect(0, 0, self.length(WIDTH), self.length(HEIGHT))
        self.frame.center = room.center
        self.origin = Vector2(self.frame.topleft)

    def length(self, units: float) -> int:
        return max(1, round(units * self.unit))

    def stamp(self, picture: Surface, centre: Point) -> None:
        art.stamp(self.canvas.surface, picture, self.origin + Vector2(centre) * self.unit)

    def to_field(self, at: Vector2) -> Vector2:
        """Find the place on the field that is shown at a point of the page."""
        return (Vector2(self.canvas.to_pixel(at)) - self.frame.topleft) / self.unit
