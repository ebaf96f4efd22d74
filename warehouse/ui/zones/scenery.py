"""What surrounds the board: a back wall, a yard to either side, and a front wall."""

from typing import NamedTuple

from pygame import Rect, Surface, Vector2

from warehouse.ui.graphics.sheet import Target
from warehouse.ui.zones.covering import cover, repeats
from warehouse.ui.zones.ornaments import paint_ornament
from warehouse.ui.zones.shadows import cast_down, cast_left, cast_right
from warehouse.ui.zones.stills import StillMaker, zoom_rect
from warehouse.ui.zones.walls import shaded_wall
from warehouse.ui.zones.zone import Zone

# In page units.
BACK_WALL = Vector2(960, 240)
BEST_PART = 120  # The height, from its foot, of what the back wall is known by.
LEAST_ZOOM = 0.5  # The wall shrinks, down to this, to show that part above a tall board.
MOST_ZOOM = 1.3  # It grows, up to this, to reach from the board to the top of the window.
ROOM_BESIDE = 60  # With this much beside the board, the wall shows there, and need not shrink.
YARD, AISLE = Vector2(640, 480), 160  # The yard is in aisles, and the board hides whole ones.
SHADOW, FRONT_WALL_CELL = 22, 56

Box = tuple[int, int, int, int]
"""A rectangle that can be part of a key."""


class Scenery(NamedTuple):
    """A still that fills some pixels of the window round a board. Text may go below `foot`."""

    zone: Zone
    pixels: Box
    board: Box
    foot: float
    scale: float
    is_draft: bool = False

    def paint(self, surface: Target, stills: StillMaker, clock: float) -> None:
        """Paint it round the board, with its ornaments as they are after `clock` seconds."""
        whole, wall = Rect(self.pixels), self._back_wall()
        for side in filter(None, _around(Rect(self.board), whole)):
            surface.set_clip(side)
            surface.blit(stills.get(self, side), side)
            if side.top < wall.bottom:
                for copy in repeats(wall, wall.inflate(whole.width + 2 * wall.width, 0)):
                    paint_ornaments(surface, self.zone, copy, clock)

    def drafted(self, zoom: float) -> "Scenery":
        pixels, board = (box_of(zoom_rect(Rect(box), zoom)) for box in (self.pixels, self.board))
        return Scenery(self.zone, pixels, board, self.foot * zoom, self.scale * zoom, is_draft=True)

    def make(self, part: Rect) -> Surface:
        zone, picture, shift = self.zone, Surface(part.size).convert(), -Vector2(part.topleft)
        board, wall = Rect(self.board).move(shift), self._back_wall().move(shift)
        foot = round(self.foot + shift.y)
        picture.fill(zone.panel)
        band = Rect(0, wall.top, part.width, wall.height)
        cover(picture, band, zone.art("back_wall"), wall, self.is_draft)
        beside = Rect(self.board).left - Rect(self.pixels).left
        room = max(beside, foot - board.bottom, board.top - wall.bottom)
        if room > SHADOW * self.scale:  # Any less would be lost in shadow.
            self._paint_yard(picture, Rect(0, wall.bottom, part.width, foot - wall.bottom), board)
        self._paint_front_wall(picture, Vector2(board.left, foot))
        return picture

    def _paint_yard(self, picture: Surface, ground: Rect, board: Rect) -> None:
        aisles = max(1, round(board.width / self.scale / AISLE))
        first = Rect((board.right, ground.top), YARD * board.width / aisles / AISLE)
        cover(picture, ground, self.zone.art("yard"), first, self.is_draft)
        width, colour = round(SHADOW * self.scale), self.zone.panel
        beside = Rect(board.topright, (width, board.height))
        cast_down(picture, Rect(ground.topleft, (ground.width, width)), colour)
        cast_right(picture, beside, colour)
        cast_left(picture, beside.move(-board.width - width, 0), colour)
        cast_down(picture, Rect(board.bottomleft, (board.width, width)), colour)

    def _paint_front_wall(self, picture: Surface, corner: Vector2) -> None:
        """Paint all below a corner as wall in deep shade, which any text can be read on."""
        piece = shaded_wall(self.zone, max(1, round(FRONT_WALL_CELL * self.scale)))
        below = picture.get_rect(top=max(0, round(corner.y)))
        for place in repeats(piece.get_rect(topleft=corner), below.clip(picture.get_rect())):
            picture.blit(piece, place)
        edge = Rect(0, corner.y, below.width, round(SHADOW * self.scale))
        cast_down(picture, edge, "#000000")

    def _back_wall(self) -> Rect:
        """Return the pixels of the copy of the back wall that is behind the board."""
        whole, board, best_part = Rect(self.pixels), Rect(self.board), BEST_PART * self.scale
        headroom = board.top - whole.top
        if board.left - whole.left > ROOM_BESIDE * self.scale and headroom < best_part * LEAST_ZOOM:
            headroom = round(best_part)
        zoom = min(headroom / best_part, max(1, headroom / (BACK_WALL.y * self.scale)))
        wall = Rect((0, 0), BACK_WALL * self.scale * max(LEAST_ZOOM, min(zoom, MOST_ZOOM)))
        wall.midbottom = board.centerx, whole.top + min(headroom, wall.height)
        return wall


def paint_ornaments(surface: Target, zone: Zone, wall: Rect, clock: float) -> None:
    """Paint those of one copy of the back wall."""
    corner, scale = Vector2(wall.topleft), Vector2(wall.width / BACK_WALL.x)
    for ornament in zone.on_back_wall:
        paint_ornament(surface, zone, ornament, corner, scale, clock)


def box_of(rect: Rect) -> Box:
    return rect.left, rect.top, rect.width, rect.height


def _around(hole: Rect, whole: Rect) -> list[Rect]:
    """Return the parts of a rectangle that are above, beside and below a hole in it."""
    hole = hole.clip(whole)
    return [
        Rect(whole.left, whole.top, whole.width, hole.top - whole.top),
        Rect(whole.left, hole.top, hole.left - whole.left, hole.height),
        Rect(hole.right, hole.top, whole.right - hole.right, hole.height),
        Rect(whole.left, hole.bottom, whole.width, whole.bottom - hole.bottom),
    ]
