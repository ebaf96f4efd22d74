"""Soft shadows along straight edges."""

import pygame
from pygame import Rect, Surface

from warehouse.ui.graphics import svg
from warehouse.ui.graphics.cache import cached
from warehouse.ui.graphics.sheet import Target
from warehouse.ui.zones.covering import lay

DEPTH = 0.5
LENGTH = 128  # A long shadow is made of pieces.


def cast_down(surface: Target, band: Rect, colour: str, depth: float = DEPTH) -> None:
    """Shade a band, most at its top."""
    lay(surface, _shadow(colour, band.height, depth, 0), band)


def cast_right(surface: Target, band: Rect, colour: str, depth: float = DEPTH) -> None:
    lay(surface, _shadow(colour, band.width, depth, 90), band)


def cast_left(surface: Target, band: Rect, colour: str, depth: float = DEPTH) -> None:
    lay(surface, _shadow(colour, band.width, depth, -90), band)


@cached
def _shadow(colour: str, width: int, depth: float, degrees: int) -> Surface:
    stops = "".join(
        f'<stop offset="{offset}" stop-color="{colour}" stop-opacity="{depth * share}"/>'
        for offset, share in ((0, 1), (0.5, 0.4), (1, 0))
    )
    elements = (
        '<defs><linearGradient id="g" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" y2="1">'
        f'{stops}</linearGradient></defs><rect width="1" height="1" fill="url(#g)"/>'
    )
    piece = svg.render(elements, svg.ViewBox(0, 0, 1, 1), (LENGTH, max(1, width)))
    return pygame.transform.rotate(piece, degrees)
