"""Large still pictures, which are made once, and so that no frame waits long for one."""

from collections.abc import Callable
from functools import partial
from typing import Any, Protocol
from weakref import ref

from pygame import Rect, Surface, Vector2

from warehouse.ui.graphics import art, chores
from warehouse.ui.graphics.cache import store
from warehouse.ui.graphics.sheet import retouch
from warehouse.ui.zones.covering import repeats

TILE = 192  # The side, in pixels, of what one chore sharpens.
SMALL_WINDOW = 1.2  # Up to this scale, a picture is made at once.
DRAFT_SCALE = 0.5  # A draft is made as for a window of this scale.
LEAST_SIDE = 2  # To enlarge a picture that is any thinner, pygame reads past its end.


class Still(Protocol):
    """A picture of which any part can be made alone. Equal ones are the same picture."""

    def make(self, part: Rect) -> Surface:
        """Return some of its pixels."""

    def drafted(self, zoom: float) -> "Still":
        """Return a rough version of it, at another size."""

    def __hash__(self) -> int: ...


class StillMaker:
    """Makes the stills of one frame.

    In a large window a hurried frame enlarges a small draft, which is sharpened between the
    frames that follow, a tile at a time.
    """

    def __init__(self, scale: float, is_hurried: bool) -> None:
        self._scale = scale
        self._is_hurried = is_hurried

    def get(self, still: Still, part: Rect) -> Surface:
        """Return a part of a still, as sharp as there has been time for."""
        picture = store.fetch((still, *part), lambda: self._begin(still, part))
        if not self._is_hurried:
            chores.finish(picture)
        return picture

    def _begin(self, still: Still, part: Rect) -> Surface:
        if not self._is_hurried or self._scale <= SMALL_WINDOW:
            return still.make(part)
        zoom = DRAFT_SCALE / self._scale
        draft = still.drafted(zoom).make(zoom_rect(part, zoom))
        picture = art.enlarged(draft, part.size)
        tiles = (tile.clip(part) for tile in repeats(Rect(part.topleft, (TILE, TILE)), part))
        sharpen = partial(_sharpen, ref(picture), still, part)
        chores.plan(picture, (partial(sharpen, tile) for tile in tiles))
        return picture


def _sharpen(picture: Callable[[], Any], still: Still, part: Rect, tile: Rect) -> None:
    retouch(picture(), still.make(tile), tile.move(-part.left, -part.top))


def zoom_rect(rect: Rect, zoom: float) -> Rect:
    width, height = (max(LEAST_SIDE, round(side * zoom)) for side in rect.size)
    return Rect(Vector2(rect.topleft) * zoom, (width, height))
