"""Large still pictures, made once, a square tile at a time."""

from collections.abc import Iterator
from functools import partial
from math import inf
from typing import Protocol

from pygame import Rect, Surface

from warehouse.ui.graphics import art
from warehouse.ui.graphics.cache import store

TILE = 256
TILES_A_FRAME = 6


class Tiled(Protocol):
    """A picture of which any part can be made alone. Equal ones share their tiles."""

    @property
    def colour(self) -> str:
        """What shows in place of a tile that has not been made yet."""

    def make(self, part: Rect) -> Surface:
        """Return some of its pixels."""

    def __hash__(self) -> int: ...


class TilePainter:
    """Paints tiles. In a hurried frame it makes only a few, and later frames make the rest."""

    def __init__(self) -> None:
        self.has_left_gaps = False
        self._allowance = inf
        self._is_short = False

    def start_frame(self, is_hurried: bool) -> None:
        self._allowance = TILES_A_FRAME if is_hurried else inf

    def end_frame(self) -> None:
        self.has_left_gaps, self._is_short, self._allowance = self._is_short, False, inf

    def paint(self, surface: Surface, picture: Tiled, place: Rect, clip: Rect) -> None:
        """Paint what a clip shows of a picture that fills `place`."""
        clip = clip.clip(place)
        surface.set_clip(clip)
        for square in repeats(Rect(place.topleft, (TILE, TILE)), clip):
            part = square.clip(place).move(-place.left, -place.top)
            if tile := self._tile(picture, part):
                surface.blit(tile, square)
            else:
                surface.fill(picture.colour, square.clip(clip))

    def _tile(self, picture: Tiled, part: Rect) -> Surface | None:
        key = (picture, *part)
        if key not in store:
            if self._allowance < 1:
                self._is_short = True
                return None
            self._allowance -= 1
        return store.fetch(key, partial(picture.make, part))


def repeats(first: Rect, over: Rect) -> Iterator[Rect]:
    """Yield the copies of a rectangle, laid edge to edge, that it takes to cover another."""
    if over:
        for y in range(over.top - (over.top - first.top) % first.h, over.bottom, first.h):
            for x in range(over.left - (over.left - first.left) % first.w, over.right, first.w):
                yield Rect((x, y), first.size)


def cover(surface: Surface, region: Rect, icon: str, first: Rect) -> None:
    """Cover a region with copies of an icon, one of them at `first`. Only what shows is drawn."""
    region = region.clip(surface.get_rect())
    for copy in repeats(first, region):
        shown = copy.clip(region)
        surface.blit(art.part(icon, copy.size, shown.move(-copy.left, -copy.top)), shown)
