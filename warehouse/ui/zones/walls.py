"""Walls that join up, with a top, a front face and a shadow."""

from collections.abc import Iterator, Set
from functools import lru_cache
from itertools import product

from pygame import SRCALPHA, Rect, Surface, Vector2

from warehouse.ui.graphics import art
from warehouse.ui.graphics.cache import cached
from warehouse.ui.graphics.sheet import Target
from warehouse.ui.zones.shadows import cast_down, cast_right
from warehouse.ui.zones.zone import Zone

Pair = tuple[int, int]
STEPS = tuple(product((-1, 0, 1), repeat=2))
LOOKS = 2  # The walls in wall.svg, side by side.
FACE, OUTLINE, RIM, SHADOW = 0.38, 0.03, 0.09, 0.3  # In cells.
SHADED = 56  # How much shows of a wall in deep shade, out of 255.


def paint_walls(
    surface: Target, zone: Zone, cells: frozenset[Pair], origin: Vector2, unit: int
) -> None:
    """Paint in reading order, so that each wall covers the shadow of the last."""
    left, top = origin
    blocks = [
        (_block(zone, unit, joins, (x + y) % LOOKS), (left + x * unit, top + y * unit))
        for (x, y), joins in _joins_of(cells)
    ]
    surface.blits(blocks, doreturn=False)


@cached
def shaded_wall(zone: Zone, unit: int) -> Surface:
    """Return a piece of wall that repeats, and is nearly lost in shade."""
    tops = _sheet(zone, unit).subsurface(0, 0, LOOKS * unit, unit).convert()
    tops.set_alpha(SHADED)
    piece = Surface(tops.get_size()).convert()
    piece.fill(zone.panel)
    piece.blit(tops, (0, 0))
    return piece


def _sheet(zone: Zone, unit: int) -> Surface:
    return art.icon(zone.art("wall"), LOOKS * unit, unit + round(unit * FACE))


@lru_cache(maxsize=8)
def _joins_of(cells: frozenset[Pair]) -> list[tuple[Pair, frozenset[Pair]]]:
    """Return each wall with the steps to those that it joins: corners only between two sides."""

    def joins(x: int, y: int) -> Iterator[Pair]:
        for dx, dy in STEPS:
            if {(x + dx, y), (x, y + dy), (x + dx, y + dy)} <= cells:
                yield dx, dy

    return [(cell, frozenset(joins(*cell))) for cell in sorted(cells, key=lambda c: c[::-1])]


@cached
def _block(zone: Zone, unit: int, joins: Set[Pair], look: int) -> Surface:
    face, shadow, outline = round(unit * FACE), round(unit * SHADOW), max(1, round(unit * OUTLINE))
    sheet = _sheet(zone, unit)
    block = Surface((unit + shadow, unit + shadow), SRCALPHA)
    if (1, 0) not in joins:
        cast_right(block, Rect(unit, 0, shadow, unit), zone.panel)
    if (0, 1) not in joins:
        cast_down(block, Rect(0, unit, unit, shadow), zone.panel)

    block.fill(zone.panel, (0, 0, unit, unit))
    left = 0 if (-1, 0) in joins else outline
    right = unit if (1, 0) in joins else unit - outline
    front = Rect(left, unit - face, right - left, face - outline)
    block.blit(sheet, front, front.move(look * unit, face))

    for part in _top(unit, face, 0, joins):
        block.fill(zone.panel, part)
    for part in _top(unit, face, outline, joins):
        block.fill(zone.wall_rim, part)
    for part in _top(unit, face, outline + max(1, round(unit * (RIM - OUTLINE))), joins):
        block.blit(sheet, part, part.move(look * unit, 0))
    return art.packed(block)


def _top(unit: int, face: int, inset: int, joins: Set[Pair]) -> Iterator[Rect]:
    """Yield a wall's top, drawn in from its edges: the middle, and a part towards each join."""
    xs, ys = (0, inset, unit - inset, unit), (0, inset, unit - face - inset, unit)
    for dx, dy in joins:
        (left, right), (top, bottom) = xs[dx + 1 : dx + 3], ys[dy + 1 : dy + 3]
        yield Rect(left, top, right - left, bottom - top)
