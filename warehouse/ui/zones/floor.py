"""A zone's floor, with its light."""

from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from warehouse.ui.graphics import art
from warehouse.ui.zones.tiles import TilePainter, cover, repeats
from warehouse.ui.zones.zone import Zone

PATTERN = (12, 8)  # The cells in floor.svg.
REPEAT = (24, 16)  # A floor that scrolls repeats, light and all, after this many cells.
BLUR = 8  # Light is drawn this many times too small, which is quick and makes it soft.


class LitFloor(NamedTuple):
    """A stretch of floor, by the side of a cell and its own size, in pixels."""

    zone: Zone
    unit: int
    size: tuple[int, int]

    @property
    def colour(self) -> str:
        return self.zone.floor

    def make(self, part: Rect) -> Surface:
        tile = Surface(part.size).convert()
        pattern = Rect(-part.left, -part.top, PATTERN[0] * self.unit, PATTERN[1] * self.unit)
        cover(tile, tile.get_rect(), self.zone.art("floor"), pattern)
        tile.blit(self._light_on(part), (0, 0), special_flags=pygame.BLEND_RGB_MULT)
        tile.blit(tile.copy(), (0, 0), special_flags=pygame.BLEND_RGB_ADD)  # So light can brighten.
        return tile

    def _light_on(self, part: Rect) -> Surface:
        """Enlarge the light, with one more pixel each way so that it runs into the next tile's."""
        whole = (self.size[0] // BLUR + 2, self.size[1] // BLUR + 2)
        across, down = -(-part.width // BLUR), -(-part.height // BLUR)
        small = Rect(part.left // BLUR, part.top // BLUR, across + 1, down + 1)
        light = art.part(self.zone.art("light"), whole, small).convert()
        return pygame.transform.smoothscale(light, (across * BLUR, down * BLUR))


def paint_floor(
    surface: Surface, tiles: TilePainter, zone: Zone, unit: int, stage: Rect, view: Rect
) -> None:
    """Paint what is in view of the floor that fills the pixels of `stage`."""
    scrolls = stage.size != view.size
    size = (REPEAT[0] * unit, REPEAT[1] * unit) if scrolls else stage.size
    for place in repeats(Rect(stage.topleft, size), view):
        tiles.paint(surface, LitFloor(zone, unit, size), place, view)
