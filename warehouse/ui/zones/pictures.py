"""Small pictures that stand for a zone."""

from typing import NamedTuple

from pygame import Rect, Surface

from warehouse.ui.graphics.cache import cached
from warehouse.ui.zones.covering import cover
from warehouse.ui.zones.scenery import BACK_WALL, BEST_PART, paint_ornaments
from warehouse.ui.zones.shadows import cast_down
from warehouse.ui.zones.zone import Zone

BANNER_SHAPE = 0.4  # A banner shows the foot of a picture that is this tall for its width.


class Portrait(NamedTuple):
    """A still of the middle of a zone's back wall, in any shape."""

    zone: Zone
    width: float
    height: float
    is_draft: bool = False

    def drafted(self, zoom: float) -> "Portrait":
        return Portrait(self.zone, self.width * zoom, self.height * zoom, is_draft=True)

    def make(self, part: Rect) -> Surface:
        picture = Surface(part.size).convert()
        wall = Rect((0, 0), BACK_WALL * max(self.width / BACK_WALL.x, self.height / BEST_PART))
        wall.midbottom = Rect(-part.left, -part.top, self.width, self.height).midbottom
        cover(picture, picture.get_rect(), self.zone.art("back_wall"), wall, self.is_draft)
        paint_ornaments(picture, self.zone, wall, clock=0)
        return picture


@cached
def picture_of(zone: Zone, width: int, height: int) -> Surface:
    whole = Rect(0, 0, max(1, width), max(1, height))
    return Portrait(zone, *whole.size).make(whole)


@cached
def banner_of(zone: Zone, width: int, height: int) -> Surface:
    """Return a zone's picture, fading upwards into the colour of its sidebar."""
    banner = Surface((width, height)).convert()
    picture = picture_of(zone, width, round(width * BANNER_SHAPE))
    banner.fill(zone.panel)
    shown = banner.blit(picture, picture.get_rect(bottom=height))
    cast_down(banner, Rect(shown.topleft, (width, shown.height * 2 // 3)), zone.panel, depth=1)
    return banner
