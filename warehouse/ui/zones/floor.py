"""A zone's floor, with its light."""

from math import ceil
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from warehouse.ui.graphics import art
from warehouse.ui.graphics.sheet import Target
from warehouse.ui.zones.covering import cover, repeats
from warehouse.ui.zones.stills import StillMaker
from warehouse.ui.zones.zone import Zone

PATTERN = Vector2(12, 8)  # The cells in floor.svg.
REPEAT = (24, 16)  # A floor that scrolls repeats, light and all, after this many cells.
BLUR = 4  # Light is drawn this many times too small, which is quick and makes it soft.


class LitFloor(NamedTuple):
    """A still of so many cells of floor. `unit` is the side of one, in pixels."""

    zone: Zone
    cells: tuple[int, int]
    unit: float
    is_draft: bool = False

    def drafted(self, zoom: float) -> "LitFloor":
        return self._replace(unit=self.unit * zoom, is_draft=True)

    def make(self, part: Rect) -> Surface:
        floor = Surface(part.size).convert()
        pattern = Rect((-part.left, -part.top), PATTERN * self.unit)
        cover(floor, floor.get_rect(), self.zone.art("floor"), pattern, self.is_draft)
        floor.blit(self._light_on(part), (0, 0), None, pygame.BLEND_RGB_MULT)
        floor.blit(floor.copy(), (0, 0), None, pygame.BLEND_RGB_ADD)  # So that light can brighten.
        return floor

    def _light_on(self, part: Rect) -> Surface:
        """Enlarge the light, from one more pixel each way so that it runs into the next part's."""
        width, height = (ceil(side * self.unit / BLUR) + 2 for side in self.cells)
        across, down = ceil(part.width / BLUR), ceil(part.height / BLUR)
        small = Rect(part.left // BLUR, part.top // BLUR, across + 1, down + 1)
        light = art.part(self.zone.art("light"), (width, height), small).convert()
        return pygame.transform.smoothscale(light, (across * BLUR, down * BLUR))


def paint_floor(surface: Target, stills: StillMaker, zone: Zone, stage: Rect, unit: int) -> None:
    """Paint what the surface's clip shows of a floor that fills the pixels of `stage`."""
    view = surface.get_clip()
    scrolls = stage.width > view.width or stage.height > view.height
    across, down = REPEAT if scrolls else (stage.width // unit, stage.height // unit)
    whole = Rect(0, 0, across * unit, down * unit)
    floor = stills.get(LitFloor(zone, (across, down), unit), whole)
    for place in repeats(whole.move(stage.topleft), view):
        surface.blit(floor, place)
