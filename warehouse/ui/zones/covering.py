"""Covering a region with copies of a picture."""

from collections.abc import Iterator

from pygame import Rect, Surface

from warehouse.ui.graphics import art


def repeats(first: Rect, over: Rect) -> Iterator[Rect]:
    """Yield the copies of a rectangle, laid edge to edge, that it takes to cover another."""
    if first and over:
        width, height = first.size
        for y in range(over.top - (over.top - first.top) % height, over.bottom, height):
            for x in range(over.left - (over.left - first.left) % width, over.right, width):
                yield Rect(x, y, width, height)


def cover(surface: Surface, region: Rect, icon: str, first: Rect) -> None:
    """Cover a region with copies of an icon, one of them at `first`. Only what shows is drawn."""
    region = region.clip(surface.get_rect())
    for copy in repeats(first, region):
        shown = copy.clip(region)
        surface.blit(art.part(icon, copy.size, shown.move(-copy.left, -copy.top)), shown)


def lay(surface: Surface, piece: Surface, band: Rect) -> None:
    """Fill a band with copies of a small picture, from its top left."""
    clip = surface.get_clip()
    places = repeats(piece.get_rect(topleft=band.topleft), band.clip(clip))
    surface.set_clip(band.clip(clip))
    surface.blits([(piece, place) for place in places], doreturn=False)
    surface.set_clip(clip)
