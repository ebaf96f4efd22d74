"""Large still pictures, which are made once, and so that no frame waits long for one."""

from typing import Protocol
from weakref import WeakKeyDictionary

from pygame import Rect, Surface, Vector2
from pygame.transform import smoothscale

from warehouse.ui.graphics.cache import store
from warehouse.ui.zones.covering import repeats

TILE = 224  # The side, in pixels, of what one frame sharpens.
SMALL_WINDOW = 1.2  # Up to this scale, a draft would cost nearly as much as the picture.
LEAST_SIDE = 2  # To enlarge a picture that is any thinner, pygame reads past its end.
_blurred: WeakKeyDictionary[Surface, list[Rect]] = WeakKeyDictionary()
"""The tiles of each picture that have yet to be sharpened."""


class Still(Protocol):
    """A picture of which any part can be made alone. Equal ones are the same picture."""

    def make(self, part: Rect) -> Surface:
        """Return some of its pixels."""

    def zoomed(self, zoom: float) -> "Still":
        """Return the same picture at another size."""

    def __hash__(self) -> int: ...


class StillMaker:
    """Makes the stills of one frame.

    In a large window a hurried frame enlarges a small draft, and the frames after it sharpen
    that, one tile each.
    """

    def __init__(self, scale: float, is_hurried: bool) -> None:
        self.has_left_blur = False
        self._scale = scale
        self._is_hurried = is_hurried
        self._has_worked = False

    def get(self, still: Still, part: Rect) -> Surface:
        """Return a part of a still, as sharp as there is time for."""
        picture = store.fetch((still, *part), lambda: self._begin(still, part))
        tiles = _blurred.get(picture)
        while tiles and not (self._is_hurried and self._has_worked):
            tile, self._has_worked = tiles.pop(0), True
            picture.blit(still.make(tile), tile.move(-part.left, -part.top))
        self.has_left_blur |= bool(tiles)
        return picture

    def _begin(self, still: Still, part: Rect) -> Surface:
        self._has_worked = True
        if not self._is_hurried or self._scale <= SMALL_WINDOW:
            return still.make(part)
        zoom = 1 / self._scale
        draft = still.zoomed(zoom).make(zoom_rect(part, zoom))
        picture = smoothscale(draft, part.size)
        _blurred[picture] = [t.clip(part) for t in repeats(Rect(part.topleft, (TILE, TILE)), part)]
        return picture


def zoom_rect(rect: Rect, zoom: float) -> Rect:
    width, height = (max(LEAST_SIDE, round(side * zoom)) for side in rect.size)
    return Rect(Vector2(rect.topleft) * zoom, (width, height))
