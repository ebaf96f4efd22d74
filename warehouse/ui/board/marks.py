"""The few things that every mark on the board is made of. Their sizes are in cells."""

from math import sin

from pygame import Vector2

from warehouse.rules import Direction
from warehouse.ui.board.camera import Camera
from warehouse.ui.graphics import art, lettering, theme
from warehouse.ui.graphics.display_list import Target

_POINTER = (
    '<path transform="rotate({} 50 50)" d="M50 7L79 84L50 68L21 84z" fill="{}" '
    f'stroke="{theme.INK}" stroke-width="9" stroke-linejoin="round"/>'
)


class Marks:
    """Draws marks on one frame, each round a pixel. Its clock counts ticks."""

    def __init__(self, surface: Target, camera: Camera, clock: float) -> None:
        self.surface = surface
        self.camera: Camera = camera
        self.clock = clock

    def shape(self, body: str, at: Vector2, cells: float) -> None:
        """Draw SVG elements from a square of 100."""
        art.stamp(self.surface, art.shape(body, self.camera.size(cells)), at)

    def icon(self, name: str, at: Vector2, cells: float = 1, way: Direction = Direction.N) -> None:
        art.stamp(self.surface, art.turned(name, self.camera.size(cells), way.place * 45), at)

    def disc(self, at: Vector2, colour: str, cells: float, opacity: float = 1) -> None:
        art.stamp(self.surface, art.disc(colour, self.camera.size(cells), opacity), at)

    def glow(self, at: Vector2, colour: str, cells: float, opacity: float) -> None:
        art.stamp(self.surface, art.glow(colour, self.camera.size(cells), opacity), at)

    def ring(
        self, at: Vector2, share: float, colour: str, cells: float, thickness: float = 8
    ) -> None:
        """Draw a share of a ring, on a dark track."""
        size = self.camera.size(cells)
        art.stamp(self.surface, art.arc(theme.INK, size, thickness=thickness + 4), at)
        art.stamp(self.surface, art.arc(colour, size, share, thickness), at)

    def beacon(self, at: Vector2, colour: str) -> None:
        """Draw a ring that swells and shrinks round something that the player should notice."""
        self.ring(at, 1, colour, 1.9 + round(sin(self.clock * 1.2) * 4) / 24, thickness=4.5)

    def pointer(
        self, at: Vector2, way: Direction, size: float = 0.38, colour: str = theme.ORANGE
    ) -> None:
        """Draw an arrowhead just outside a cell."""
        step = Vector2(way.value)
        tip = at + (step * 0.3 + step.normalize() * (0.16 + size / 2)) * self.camera.unit
        self.shape(_POINTER.format(way.place * 45, colour), tip, size)

    def number(self, at: Vector2, value: object, colour: str = theme.WHITE, side: int = 1) -> None:
        """Pin a number to a lower corner of a cell: the right, or with side -1 the left."""
        picture = lettering.outlined(str(value), self.camera.size(0.44), colour)
        art.stamp(self.surface, picture, self.beside(at, 0.36 * side, 0.34))

    def beside(self, at: Vector2, across: float, down: float) -> Vector2:
        """Return the pixel that is some cells from another."""
        return at + Vector2(across, down) * self.camera.unit
