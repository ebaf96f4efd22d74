"""Painting only what has changed since the last frame.

Every screen draws all of itself in every frame, but on a Sheet, which only takes notes. A stroke
that is in one of two frames and not in the other marks a place that has changed, and the strokes
that touch such places are the only ones to be painted.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, filterfalse, zip_longest
from operator import itemgetter
from typing import Any

from pygame import Color, Rect, Surface, Vector2

from warehouse.ui.graphics.damage import Damage

Stroke = tuple[Any, ...]
"""What is drawn, the box of pixels that it covers, and any details. All are hashable."""
Brush = Callable[[Surface, list[Stroke]], object]
"""A way to paint strokes, within a surface's clip."""
Place = Sequence[float] | Vector2 | Rect

_place_of = itemgetter(1)
_retouched: list[tuple[Surface, Rect]] = []


class Layer:
    """Strokes that follow one another with the same clip and the same brush."""

    def __init__(self, clip: Rect, brush: Brush) -> None:
        self.clip = clip
        self.brush = brush
        self.strokes: list[Stroke] = []
        self._places: list[Rect] = []

    def measure(self) -> Rect:
        """Get ready to paint, and return the part of the surface that the strokes can reach."""
        self._places = [*map(Rect, map(_place_of, self.strokes))]
        return self._places[0].unionall(self._places).clip(self.clip)

    def paint(self, surface: Surface, part: Rect) -> None:
        part = part.clip(self.clip)
        if touched := part.collidelistall(self._places):
            surface.set_clip(part)
            self.brush(surface, [*map(self.strokes.__getitem__, touched)])


class Sheet:
    """Stands in for a surface that keeps its pixels between frames, such as the window's.

    A picture that has been drawn on it must not change, except through `retouch`.
    """

    def __init__(self, surface: Surface) -> None:
        self._surface = surface
        self._whole = self._clip = surface.get_rect()
        self._layers: list[Layer] = []
        self._shown: dict[tuple[int, ...], list[Stroke]] = {}
        self._damage = Damage(self._whole)
        self._damage.add([self._whole], self._whole)

    def stands_for(self, surface: Surface) -> bool:
        return surface is self._surface and surface.get_rect() == self._whole

    def show(self) -> list[Rect]:
        """End the frame: paint the parts of the surface that have changed, and return them."""
        self._compare()
        parts = self._damage.take()
        self._paint(parts)
        self._layers, self._clip = [], self._whole
        return parts

    def add(self, brush: Brush, strokes: list[Stroke]) -> None:
        if strokes:
            self._layer(brush).strokes.extend(strokes)

    # As a Surface

    def get_size(self) -> tuple[int, int]:
        return self._whole.size

    def get_width(self) -> int:
        return self._whole.width

    def get_height(self) -> int:
        return self._whole.height

    def get_rect(self) -> Rect:
        return self._whole.copy()

    def get_clip(self) -> Rect:
        return self._clip.copy()

    def set_clip(self, clip: Rect | None) -> None:
        self._clip = self._whole if clip is None else self._whole.clip(clip)

    def blit(self, picture: Surface, at: Place, area: Place | None = None, flags: int = 0) -> Rect:
        if area is None and not flags:
            stroke: Stroke = (picture, (at[0], at[1], *picture.get_size()))
        else:
            part = Rect(*area) if area is not None else picture.get_rect()
            stroke = (picture, (at[0], at[1], *part.size), tuple(part), flags)
        self._layer(_blit).strokes.append(stroke)
        return Rect(stroke[1])

    def blits(self, pictures: Iterable[tuple[Surface, Place]], doreturn: bool = False) -> None:
        self.add(_blit, [(each, (at[0], at[1], *each.get_size())) for each, at in pictures])

    def fill(self, colour: str | Color, place: Place | None = None) -> None:
        self.add(_fill, [(tuple(Color(colour)), tuple(self._clip if place is None else place))])

    def subsurface(self, part: Rect) -> Surface:
        """Return some pixels as they are so far in this frame."""
        self._paint([part])
        self._damage.add([part], self._whole)
        return self._surface.subsurface(part)

    def _layer(self, brush: Brush) -> Layer:
        layers = self._layers
        if not layers or layers[-1].clip is not self._clip or layers[-1].brush is not brush:
            layers.append(Layer(self._clip, brush))
        return layers[-1]

    def _compare(self) -> None:
        before, now = self._shown, dict[tuple[int, ...], list[Stroke]]()
        for layer in self._layers:
            now.setdefault(tuple(layer.clip), []).extend(layer.strokes)
        for clip in before.keys() | now.keys():
            changed = _differences(before.get(clip, []), now.get(clip, []))
            self._damage.add([*map(_place_of, changed)], Rect(clip))
        self._damage.add([*self._retouched_places()], self._whole)
        self._shown = now

    def _retouched_places(self) -> Iterator[Rect]:
        strokes = [stroke for layer in self._layers for stroke in layer.strokes if _retouched]
        while _retouched:
            picture, part = _retouched.pop()
            yield from (part.move(stroke[1][:2]) for stroke in strokes if stroke[0] is picture)

    def _paint(self, parts: list[Rect]) -> None:
        reaches = [layer.measure() for layer in self._layers if parts]
        for part in parts:
            for index in part.collidelistall(reaches):
                self._layers[index].paint(self._surface, part)
        self._surface.set_clip(None)


Target = Surface | Sheet
"""What can be drawn on."""


def paint(target: Target, brush: Brush, strokes: list[Stroke]) -> None:
    """Draw in a way of one's own."""
    if isinstance(target, Sheet):
        target.add(brush, strokes)
    else:
        brush(target, strokes)


def retouch(picture: Surface, patch: Surface, part: Rect) -> None:
    """Change a part of a picture that may be on the screen."""
    picture.blit(patch, part)
    _retouched.append((picture, part))


def _differences(old: list[Stroke], new: list[Stroke]) -> set[Stroke]:
    """Return the strokes that have come or gone, and those that have changed order or number."""
    if old == new:
        return set()
    changed = set(old).symmetric_difference(new)
    old, new = (list(filterfalse(changed.__contains__, each)) for each in (old, new))
    if old != new:
        pairs = (pair for pair in zip_longest(old, new) if pair[0] != pair[1])
        changed.update(filter(None, chain.from_iterable(pairs)))
    return changed


def _blit(surface: Surface, strokes: list[Stroke]) -> None:
    surface.blits(strokes, False)


def _fill(surface: Surface, strokes: list[Stroke]) -> None:
    for colour, place in strokes:
        surface.fill(colour, surface.get_clip().clip(place))
