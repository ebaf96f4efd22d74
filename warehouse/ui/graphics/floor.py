"""The concrete floor in shadow that menus stand on."""

from random import Random

import pygame
from pygame import Surface

from warehouse.ui.graphics import theme
from warehouse.ui.graphics.cache import cached
from warehouse.ui.graphics.sheet import Target

SLABS = 6  # The floor repeats after this many cells.
_SEAM, _SHADOW = "#bfb8a9", (29, 33, 46)


def draw_backdrop(surface: Target, unit: int) -> None:
    """Pave what the surface's clip shows."""
    view, side = surface.get_clip(), SLABS * unit
    xs = range(view.left - view.left % side, view.right, side)
    ys = range(view.top - view.top % side, view.bottom, side)
    slabs = _slabs(unit)
    surface.blits([(slabs, (x, y)) for x in xs for y in ys])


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
    slabs.fill(_SHADOW, special_flags=pygame.BLEND_RGB_MULT)
    return slabs
