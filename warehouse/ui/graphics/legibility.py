"""Larger text and high contrast. The Canvas applies both, so that no screen has to."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from pygame import Color

from warehouse.ui.graphics.theme import BLACK, MUTED, Style

GROWTH = 1.25
SMALL, LARGE = 20, 30  # Type up to the first size grows in full, and from the second not at all.
LINE_SPACING, LARGE_LINE_SPACING = 1.3, 1.12
RIM, THIN_RIM = 3, 2
_DARK, _LIGHT = 0.12, 0.45  # High contrast leaves no text with a luminance between these.


class Legibility(NamedTuple):
    """How much the player wants done to make the screen easy to read."""

    large_text: bool = False
    high_contrast: bool = False

    def size(self, usual: float) -> float:
        """Return the size of type. Headings are large already, so they grow less or not at all."""
        if not self.large_text or usual >= LARGE:
            return usual
        return ceil(usual * GROWTH) if usual <= SMALL else (usual + LARGE) / 2

    def pitch(self, style: Style) -> float:
        """Return the distance from one line of a paragraph to the next."""
        return self.size(style.size) * (LARGE_LINE_SPACING if self.large_text else LINE_SPACING)

    def text(self, colour: str) -> str:
        """Return the colour to write in."""
        return _in_high_contrast(colour) if self.high_contrast else colour

    def panel(self, fill: str, rim: str, is_rounded: bool) -> tuple[str, str, int]:
        """Return a panel's fill, its rim and the rim's width. In high contrast, dark is black."""
        if not self.high_contrast or luminance(fill) >= _DARK:
            return fill, rim, RIM
        if rim and luminance(rim) >= _DARK:
            return BLACK, rim, RIM
        return BLACK, MUTED if is_rounded else "", THIN_RIM


USUAL = Legibility()


@lru_cache(maxsize=256)
def luminance(colour: str) -> float:
    """Return how light a colour looks, from 0 to 1, as WCAG defines it."""
    shares = (part / 255 for part in Color(colour)[:3])
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@lru_cache(maxsize=256)
def _in_high_contrast(colour: str) -> str:
    """Make a dark colour black, and any other light enough to be read on black."""
    if luminance(colour) < _DARK:
        return BLACK
    while luminance(colour) < _LIGHT:
        colour = "#{:02x}{:02x}{:02x}".format(*Color(colour).lerp("#ffffff", 0.1))
    return colour
