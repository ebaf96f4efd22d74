"""A zone's trim: the low wall round the board, and the band over the sidebar."""

import pygame
from pygame import Rect, Surface

from warehouse.ui.graphics import art
from warehouse.ui.graphics.cache import cached
from warehouse.ui.graphics.sheet import Target
from warehouse.ui.zones.covering import lay
from warehouse.ui.zones.zone import Zone

LENGTH = 12  # How many times longer than wide trim.svg is.


def paint_trim(surface: Target, zone: Zone, band: Rect) -> None:
    """Fill a band that runs across or down."""
    lay(surface, _piece(zone, max(1, min(band.size)), band.height > band.width), band)


def paint_frame(surface: Target, zone: Zone, view: Rect, width: int) -> None:
    """Frame some pixels with trim, and a post at each corner."""
    for y in (view.top - width, view.bottom):
        paint_trim(surface, zone, Rect(view.left, y, view.width, width))
    for x in (view.left - width, view.right):
        paint_trim(surface, zone, Rect(x, view.top, width, view.height))
        for y in (view.top - width, view.bottom):
            post = Rect(x, y, width, width)
            surface.fill(zone.wall, post.clip(surface.get_clip()))
            art.stamp(surface, art.disc(zone.wall_rim, width * 2 // 3), post.center)


@cached
def _piece(zone: Zone, width: int, is_upright: bool) -> Surface:
    piece = art.icon(zone.art("trim"), LENGTH * width, width).convert()
    return pygame.transform.rotate(piece, 90 * is_upright)
