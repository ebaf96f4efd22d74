"""The game's name, and the little war that goes on around it."""

from math import cos, sin, tau

from pygame import Surface

from warehouse.ui.graphics import art, theme
from warehouse.ui.graphics.cache import cached
from warehouse.ui.graphics.canvas import Canvas

SHOVE_SECONDS = 2.4
SHOVE, HALO = 7, 500  # Page units.


def draw_logo(canvas: Canvas, middle: float, light: str, clock: float) -> None:
    """Draw a forklift that shoves a row, with the word WARS in it, at a monster that squirms."""
    beat = tau * clock / SHOVE_SECONDS
    x, y = middle + round(SHOVE * (1 - cos(beat)) / 2) - SHOVE / 2, 168
    art.stamp(canvas.surface, _halo(light, canvas.length(HALO)), canvas.to_pixel((middle, 110)))
    canvas.badge("WAREHOUSE", (middle, 86), 80)
    canvas.icon("chasing_monster", (middle + 212, y), 60, 4 * round(2 * sin(2 * beat)))
    canvas.icon("box", (x - 153, y), 52)
    canvas.icon("sticky_box", (x + 155, y), 52)
    canvas.icon(art.SEAT_ICONS[0], (x - 207, y), 58, 90)
    canvas.badge("WARS", (x, y - 2), 94, theme.YELLOW)


@cached
def _halo(colour: str, size: int) -> Surface:
    """Enlarging a small glow is much quicker than rendering a large one."""
    return art.enlarged(art.glow(colour, size // 8, 0.3), (size, size))
