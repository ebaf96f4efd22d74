"""What every zone looks like in high contrast."""

from pygame import Surface, mask

from warehouse.ui.graphics import art
from warehouse.ui.graphics.cache import cached
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.graphics.theme import BLACK, WHITE, YELLOW
from warehouse.ui.zones.zone import Zone

PLAIN = Zone(
    "plain", "", accent=YELLOW, panel=BLACK, card=BLACK, floor=BLACK, wall=WHITE, wall_rim=WHITE
)
"""White walls on a black floor, with no scenery round it."""
_RIM = 24  # A picture is this many times as wide as its rim.


def as_shown(zone: Zone, canvas: Canvas) -> Zone:
    return PLAIN if canvas.legibility.high_contrast else zone


@cached
def rimmed(picture: Surface) -> Surface:
    """Give a picture a white rim, where its own dark outline would be lost."""
    rim = max(1, round(picture.get_width() / _RIM))
    shape = mask.from_surface(picture.copy()).to_surface(setcolor=WHITE, unsetcolor=(0, 0, 0, 0))
    result = Surface(picture.get_rect().inflate(2 * rim, 2 * rim).size, shape.get_flags(), shape)
    result.blits([(shape, (x * rim, y * rim)) for x in range(3) for y in range(3)])
    result.blit(picture, (rim, rim))
    return art.packed(result)
