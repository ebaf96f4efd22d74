"""Repainting only what has changed since the last frame.

Every screen draws all of itself in every frame, but on a DisplayList, which only records the
commands. A command that is in one of two frames and not in the other marks a dirty rectangle,
and only the commands that touch a dirty rectangle are carried out.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import chain, filterfalse, zip_longest
from math import ceil
from typing import Any

from pygame import Color, Rect, Surface, Vector2

Command = tuple[Any, ...]
"""What is drawn, the box of pixels that it covers, and any details. All are hashable."""
Renderer = Callable[[Surface, list[Command]], object]
"""Carries out commands of one kind, within a surface's clip."""
Place = Sequence[float] | Vector2 | Rect

GRID_ROWS = 18
BAND_ROWS = 3  # A dirty rectangle is no taller, so that it is painted in the processor's cache.
_DIRTY_RUN = re.compile("1+(?:0{1,2}1+)*")  # It is quicker to paint across a gap than to stop.


class Batch:
    """Commands that follow one another with the same clip and the same renderer."""

    def __init__(self, clip: Rect, renderer: Renderer) -> None:
        self.clip = clip
        self.renderer = renderer
        self.commands: list[Command] = []
        self._places: list[Rect] = []

    def measure(self) -> Rect:
        """Get ready to paint, and return the part of the surface that the commands can reach."""
        self._places = [Rect(command[1]) for command in self.commands]
        return self._places[0].unionall(self._places).clip(self.clip)

    def paint(self, surface: Surface, part: Rect) -> None:
        part = part.clip(self.clip)
        if touched := part.collidelistall(self._places):
            surface.set_clip(part)
            self.renderer(surface, [self.commands[index] for index in touched])


class DisplayList:
    """Stands in for a surface that keeps its pixels between frames, such as the window's.

    A picture that has been drawn on it must not change.
    """

    def __init__(self, surface: Surface) -> None:
        self._surface = surface
        self._whole = self._clip = surface.get_rect()
        self._batches: list[Batch] = []
        self._shown: dict[tuple[int, ...], list[Command]] | None = None
        """The last frame's commands, by their clip."""

    def stands_for(self, surface: Surface) -> bool:
        return surface is self._surface and surface.get_rect() == self._whole

    def show(self) -> list[Rect]:
        """End the frame: paint the parts of the surface that have changed, and return them."""
        parts = merged(self._changes(), self._whole)
        reaches = [batch.measure() for batch in self._batches if parts]
        for part in parts:
            for index in part.collidelistall(reaches):
                self._batches[index].paint(self._surface, part)
        self._surface.set_clip(None)
        self._batches, self._clip = [], self._whole
        return parts

    def add(self, renderer: Renderer, commands: list[Command]) -> None:
        if commands:
            last = self._batches[-1] if self._batches else None
            if not last or last.clip is not self._clip or last.renderer is not renderer:
                self._batches.append(last := Batch(self._clip, renderer))
            last.commands += commands

    def _changes(self) -> list[Rect]:
        before, now = self._shown, dict[tuple[int, ...], list[Command]]()
        for batch in self._batches:
            now.setdefault(tuple(batch.clip), []).extend(batch.commands)
        self._shown = now
        if before is None:
            return [self._whole]
        return [
            Rect(clip).clip(command[1])
            for clip in before.keys() | now.keys()
            for command in _differences(before.get(clip, []), now.get(clip, []))
        ]

    # As a Surface

    def get_size(self) -> tuple[int, int]:
        return self._whole.size

    def get_rect(self) -> Rect:
        return self._whole.copy()

    def get_clip(self) -> Rect:
        return self._clip.copy()

    def set_clip(self, clip: Rect | None) -> None:
        self._clip = self._whole if clip is None else self._whole.clip(clip)

    def blit(self, picture: Surface, at: Place, area: Place | None = None, flags: int = 0) -> Rect:
        part = picture.get_rect() if area is None else Rect(*area)
        place = (at[0], at[1], *part.size)
        self.add(_blit, [(picture, place, tuple(part), flags)])
        return Rect(place)

    def blits(self, pictures: Iterable[tuple[Surface, Place]], doreturn: bool = False) -> None:
        self.add(_blit, [(each, (at[0], at[1], *each.get_size())) for each, at in pictures])

    def fill(self, colour: str | Color, place: Place | None = None) -> None:
        self.add(_fill, [(tuple(Color(colour)), tuple(self._clip if place is None else place))])


Target = Surface | DisplayList
"""What can be drawn on."""


def render(target: Target, renderer: Renderer, commands: list[Command]) -> None:
    """Draw in a way that is neither a blit nor a fill."""
    if isinstance(target, DisplayList):
        target.add(renderer, commands)
    else:
        renderer(target, commands)


def merged(places: list[Rect], whole: Rect) -> list[Rect]:
    """Cover many small places with a few rectangles of a coarse grid, which do not overlap."""
    side, rows = ceil(whole.height / GRID_ROWS) or 1, [0] * GRID_ROWS  # A bit for each square.
    for left, top, width, height in filter(None, places):
        squares = (2 << (left + width - 1) // side) - (1 << left // side)
        for row in range(top // side, (top + height - 1) // side + 1):
            rows[row] |= squares

    parts, above = [], dict[tuple[int, int], Rect]()
    for row, squares in enumerate(rows):
        spans = [run.span() for run in _DIRTY_RUN.finditer(f"{squares:b}"[::-1])]
        above = {span: above[span] for span in spans if span in above and row % BAND_ROWS}
        for left, right in spans:
            if (left, right) not in above:
                above[left, right] = Rect(left * side, row * side, (right - left) * side, 0)
                parts.append(above[left, right])
            above[left, right].height += side
    return [part.clip(whole) for part in parts]


def _differences(old: list[Command], new: list[Command]) -> set[Command]:
    """Return the commands that have come or gone, and those that have changed order or number."""
    if old == new:
        return set()
    changed = set(old).symmetric_difference(new)
    old, new = (list(filterfalse(changed.__contains__, each)) for each in (old, new))
    if old != new:
        pairs = (pair for pair in zip_longest(old, new) if pair[0] != pair[1])
        changed.update(filter(None, chain.from_iterable(pairs)))
    return changed


def _blit(surface: Surface, commands: list[Command]) -> None:
    surface.blits(commands, False)


def _fill(surface: Surface, commands: list[Command]) -> None:
    for colour, place in commands:
        surface.fill(colour, surface.get_clip().clip(place))
