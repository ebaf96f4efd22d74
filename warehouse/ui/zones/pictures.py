"""Small pictures that stand for a zone."""

from pygame import Rect, Surface

from warehouse.ui.graphics.cache import cached
from warehouse.ui.zones.covering import cover
from warehouse.ui.zones.scenery import BACK_WALL, BEST_PART, paint_ornaments
from warehouse.ui.zones.shadows import cast_down
from warehouse.ui.zones.zone import Zone

BANNER_SHAPE = 0.4  # A banner shows the foot of a picture that is this tall for its width.


@cached
def picture_of(zone: Zone, width: int, height: int) -> Surface:
    """Return the middle of a zone's back wall, in any shape."""
    picture = Surface((max(1, width), max(1, height))).convert()
    frame = picture.get_rect()
    wall = Rect((0, 0), BACK_WALL * max(frame.width / BACK_WALL.x, frame.height / BEST_PART))
    wall.midbottom = frame.midbottom
    cover(picture, frame, zone.art("back_wall"), wall)
    paint_ornaments(picture, zone, wall, clock=0)
    return picture


@cached
def banner_of(zone: Zone, width: int, height: int) -> Surface:
    """Return a zone's picture, fading upwards into the colour of its sidebar."""
    banner = Surface((width, height)).convert()
    picture = picture_of(zone, width, round(width * BANNER_SHAPE))
    banner.fill(zone.panel)
    shown = banner.blit(picture, picture.get_rect(bottom=height))
    cast_down(banner, Rect(shown.topleft, (width, shown.height * 2 // 3)), zone.panel, depth=1)
    return banner
