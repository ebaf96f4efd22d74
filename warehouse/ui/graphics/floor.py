"""The concrete floor, with its painted safety line."""

from random import Random

import pygame
from pygame import Rect, Surface, Vector2

from warehouse.ui.graphics import theme
from warehouse.ui.graphics.cache import cached
from warehouse.ui.graphics.sheet import Target

SLABS = 6  # The floor repeats after this many cells.
_SEAM, _PAINT = "#bfb8a9", "#e6c455"


def draw_floor(surface: Target, origin: Vector2, size: tuple[int, int], unit: int) -> None:
    """Pave what the surface's clip shows of a floor of `size` cells."""
    _pave(surface, _slabs(unit), origin)
    inset, width = max(1, unit // 9), max(1, unit // 14)
    line = Rect(origin, (size[0] * unit, size[1] * unit)).inflate(-2 * inset, -2 * inset)
    for edge in (
        Rect(line.left, line.top, line.width, width),
        Rect(line.left, line.bottom - width, line.width, width),
        Rect(line.left, line.top, width, line.height),
        Rect(line.right - width, line.top, width, line.height),
    ):
        surface.fill(_PAINT, edge.clip(surface.get_clip()))


@cached
def _slabs(unit: int) -> Surface:
    chance, concrete = Random(1), pygame.Color(theme.CONCRETE)
    slabs = Surface((SLABS * unit, SLABS * unit)).convert()
    slabs.fill(_SEAM)
    seam, grit = max(1, unit // 40), max(1, unit // 30)
    for x in range(SLABS):
        for y in range(SLABS):
            tone = concrete.lerp(
                "#ffffff" if (x + y) % 2 else "#a89f8c", chance.uniform(0.02, 0.11)
            )
            slab = slabs.fill(tone, (x * unit + seam, y * unit + seam, unit - seam, unit - seam))
            for _ in range(7):
                at = (slab.x + chance.random() * slab.width, slab.y + chance.random() * slab.height)
                slabs.fill(tone.lerp(theme.INK, 0.07), (at, (grit, grit)))
    return slabs


def draw_backdrop(surface: Target, unit: int) -> None:
    """Pave a whole window with floor that lies in shadow."""
    _pave(surface, _shaded_slabs(unit), Vector2())


def _pave(surface: Target, slabs: Surface, origin: Vector2) -> None:
    view, side = surface.get_clip(), slabs.get_width()
    xs = range(view.left - (view.left - int(origin.x)) % side, view.right, side)
    ys = range(view.top - (view.top - int(origin.y)) % side, view.bottom, side)
    surface.blits([(slabs, (x, y)) for x in xs for y in ys])


@cached
def _shaded_slabs(unit: int) -> Surface:
    slabs = _slabs(unit).copy()
    slabs.fill((29, 33, 46), special_flags=pygame.BLEND_RGB_MULT)
    return slabs
