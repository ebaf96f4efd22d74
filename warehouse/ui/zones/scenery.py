"""What surrounds the board: a back wall, and a yard to either side."""

from typing import NamedTuple

from pygame import Rect, Surface, Vector2

from warehouse.ui.graphics.cache import cached
from warehouse.ui.zones.ornaments import paint_ornament
from warehouse.ui.zones.shadows import cast_down, cast_left, cast_right
from warehouse.ui.zones.tiles import TilePainter, cover, repeats
from warehouse.ui.zones.zone import Zone

# In page units.
BACK_WALL = Vector2(960, 240)
YARD, AISLE = Vector2(640, 480), 160  # The yard is in aisles, and the board hides whole ones.
LEAST_WALL = 130  # This much of the back wall shows, if there is room beside the board.
ROOM_BESIDE = 60
SHADOW, DUSK = 22, 26
BANNER_SHAPE = 0.48  # The most height for its width.
TEXT_SHADE = 200  # How strongly the scenery behind text is covered, out of 255.

Box = tuple[int, int, int, int]


def box_of(rect: Rect) -> Box:
    """Return a rectangle in a form that can be a key."""
    return rect.left, rect.top, rect.width, rect.height


class Scenery(NamedTuple):
    """The scenery that fills some pixels of the window round a board. Text may go below `foot`."""

    zone: Zone
    pixels: Box
    board: Box
    foot: int
    scale: float

    @property
    def colour(self) -> str:
        return self.zone.card

    def paint(self, surface: Surface, tiles: TilePainter, clock: float) -> None:
        whole = Rect(self.pixels)
        for side in _around(Rect(self.board), whole):
            tiles.paint(surface, self, whole, side)
        surface.set_clip(whole)
        wall = self._back_wall()
        for copy in repeats(wall, wall.inflate(whole.width + wall.width, 0)):
            for ornament in self.zone.on_back_wall:
                corner = Vector2(copy.topleft)
                paint_ornament(surface, self.zone, ornament, corner, Vector2(self.scale), clock)

    def make(self, part: Rect) -> Surface:
        zone, tile = self.zone, Surface(part.size).convert()
        shift = -Vector2(self.pixels[:2]) - part.topleft
        board, wall = Rect(self.board).move(shift), self._back_wall().move(shift)
        tile.fill(zone.panel)
        cover(tile, Rect(0, wall.top, part.width, wall.height), zone.art("back_wall"), wall)

        ground = Rect(0, wall.bottom, part.width, self.pixels[3])
        aisles = max(1, round(board.width / self.scale / AISLE))
        yard = Rect((board.right, wall.bottom), YARD * board.width / aisles / AISLE)
        cover(tile, ground, zone.art("yard"), yard)

        shadow = round(SHADOW * self.scale)
        beside = Rect(board.right, wall.bottom, shadow, board.bottom - wall.bottom)
        cast_down(tile, Rect(ground.topleft, (part.width, shadow)), zone.panel)
        cast_right(tile, beside, zone.panel)
        cast_left(tile, beside.move(-board.width - shadow, 0), zone.panel)
        cast_down(tile, Rect(board.bottomleft, (board.width, shadow)), zone.panel)
        self._shade_below(tile, round(self.foot + shift.y))
        return tile

    def _back_wall(self) -> Rect:
        """Return the pixels of the copy of the back wall that is behind the board."""
        whole, board = Rect(self.pixels), Rect(self.board)
        wall = Rect((0, 0), BACK_WALL * self.scale)
        wall.midbottom = board.midtop
        if board.left - whole.left > ROOM_BESIDE * self.scale:
            wall.bottom = max(board.top, whole.top + round(LEAST_WALL * self.scale))
        return wall

    def _shade_below(self, tile: Surface, foot: int) -> None:
        """Let the scenery sink into shade, a row of pixels at a time."""
        row, dusk = Surface((tile.get_width(), 1)), DUSK * self.scale
        row.fill(self.zone.panel)
        for y in range(max(0, round(foot - dusk)), tile.get_height()):
            row.set_alpha(round(TEXT_SHADE * min(1, 1 - (foot - y) / dusk)))
            tile.blit(row, (0, y))


@cached
def picture_of(zone: Zone, width: int, height: int) -> Surface:
    """Return a picture of any shape that stands for a zone: the middle of its back wall."""
    picture = Surface((max(1, width), max(1, height))).convert()
    frame = picture.get_rect()
    wall = Rect((0, 0), BACK_WALL * max(frame.width / BACK_WALL.x, frame.height / LEAST_WALL, 0.01))
    wall.midbottom = frame.midbottom
    cover(picture, frame, zone.art("back_wall"), wall)
    for ornament in zone.on_back_wall:
        scale = Vector2(wall.height / BACK_WALL.y)
        paint_ornament(picture, zone, ornament, Vector2(wall.topleft), scale, clock=0)
    return picture


@cached
def banner_of(zone: Zone, width: int, height: int) -> Surface:
    """Return a zone's picture, dimmed, and fading upwards into the colour of its sidebar."""
    banner = Surface((width, height)).convert()
    picture = picture_of(zone, width, round(width * BANNER_SHAPE))
    banner.fill(zone.panel)
    banner.blit(picture, picture.get_rect(bottom=height))
    cast_down(banner, banner.get_rect(), zone.panel, depth=1)
    return banner


def _around(hole: Rect, whole: Rect) -> list[Rect]:
    """Return the parts of a rectangle that are above, beside and below a hole in it."""
    hole = hole.clip(whole)
    return [
        Rect(whole.left, whole.top, whole.width, hole.top - whole.top),
        Rect(whole.left, hole.top, hole.left - whole.left, hole.height),
        Rect(hole.right, hole.top, whole.right - hole.right, hole.height),
        Rect(whole.left, hole.bottom, whole.width, whole.bottom - hole.bottom),
    ]
