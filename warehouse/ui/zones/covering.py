"""Covering a region with copies of a picture."""

from collections.abc import Iterator

from pygame import SRCALPHA, Rect, Surface
from pygame.transform import smoothscale

from warehouse.ui.graphics import art
from warehouse.ui.graphics.cache import cached
from warehouse.ui.graphics.sheet import Target

SKETCH = (384, 192)  # In pixels.


def repeats(first: Rect, over: Rect) -> Iterator[Rect]:
    """Yield the copies of a rectangle, laid edge to edge, that it takes to cover another."""
    if first and over:
        width, height = first.size
        for y in range(over.top - (over.top - first.top) % height, over.bottom, height):
            for x in range(over.left - (over.left - first.left) % width, over.right, width):
                yield Rect(x, y, width, height)


def cover(surface: Surface, region: Rect, icon: str, first: Rect, is_draft: bool = False) -> None:
    """Cover a region with copies of an icon, one of them at `first`. Only what shows is drawn."""
    region = region.clip(surface.get_rect())
    rough = smoothscale(sketch_of(icon), first.size) if is_draft and first else None
    for copy in repeats(first, region):
        shown = copy.clip(region)
        part = shown.move(-copy.left, -copy.top)
        surface.blit(rough.subsurface(part) if rough else art.part(icon, copy.size, part), shown)


def sketch_of(icon: str) -> Surface:
    """Return a small picture of an icon, which serves drafts of any size."""
    return art.icon(icon, *SKETCH)


def lay(surface: Target, piece: Surface, band: Rect) -> None:
    """Fill a band with copies of a small picture, from its top left."""
    if band.width > 0 and band.height > 0:
        surface.blit(_band_of(piece, *band.size), band)


@cached
def _band_of(piece: Surface, width: int, height: int) -> Surface:
    band = Surface((width, height), piece.get_flags() & SRCALPHA, piece)
    band.blits([(piece, place) for place in repeats(piece.get_rect(), band.get_rect())], False)
    return band
