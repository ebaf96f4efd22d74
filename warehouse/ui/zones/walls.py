"""A zone's walls, the trim that frames its board, and the soft shadows that they cast."""

from collections.abc import Iterator, Set
from functools import lru_cache
from itertools import product
from math import ceil

from pygame import SRCALPHA, Rect, Surface, Vector2
from pygame.transform import rotate

from warehouse.ui.graphics import art, svg
from warehouse.ui.graphics.cache import cached
from warehouse.ui.graphics.display_list import Target
from warehouse.ui.zones.zone import Zone

Pair = tuple[int, int]
STEPS = tuple(product((-1, 0, 1), repeat=2))
LOOKS = 2  # The walls in wall.svg, side by side.
FACE, OUTLINE, RIM, SHADOW = 0.38, 0.03, 0.09, 0.3  # In cells.
SHADED = 56  # How much shows of a wall in deep shade, out of 255.
TRIM_LENGTH = 12  # How many times longer than wide trim.svg is.
DOWN, RIGHT, LEFT = 0, 90, -90  # The ways that a shadow can fall.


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
    tops = _texture(zone, unit).subsurface(0, 0, LOOKS * unit, unit).convert()
    tops.set_alpha(SHADED)
    piece = Surface(tops.get_size()).convert()
    piece.fill(zone.panel)
    piece.blit(tops, (0, 0))
    return piece


def _texture(zone: Zone, unit: int) -> Surface:
    """The face is rounded up, or its first line of pixels would show on the top as a seam."""
    return art.icon(zone.art("wall"), LOOKS * unit, unit + ceil(unit * FACE))


@lru_cache(maxsize=8)
def _joins_of(cells: frozenset[Pair]) -> list[tuple[Pair, frozenset[Pair]]]:
    """Return each wall with the steps to those that it joins: corners only between two sides."""

    def joins(x: int, y: int) -> frozenset[Pair]:
        return frozenset(
            (i, j) for i, j in STEPS if {(x + i, y), (x, y + j), (x + i, y + j)} <= cells
        )

    return [(cell, joins(*cell)) for cell in sorted(cells, key=lambda c: c[::-1])]


@cached
def _block(zone: Zone, unit: int, joins: Set[Pair], look: int) -> Surface:
    face, shadow, outline = ceil(unit * FACE), round(unit * SHADOW), max(1, round(unit * OUTLINE))
    texture = _texture(zone, unit)
    block = Surface((unit + shadow, unit + shadow), SRCALPHA)
    if (1, 0) not in joins:
        cast_shadow(block, Rect(unit, 0, shadow, unit), zone.panel, RIGHT)
    if (0, 1) not in joins:
        cast_shadow(block, Rect(0, unit, unit, shadow), zone.panel)

    block.fill(zone.panel, (0, 0, unit, unit))
    left = 0 if (-1, 0) in joins else outline
    right = unit if (1, 0) in joins else unit - outline
    front = Rect(left, unit - face, right - left, face - outline)
    block.blit(texture, front, front.move(look * unit, face))

    for part in _top(unit, face, 0, joins):
        block.fill(zone.panel, part)
    for part in _top(unit, face, outline, joins):
        block.fill(zone.wall_rim, part)
    for part in _top(unit, face, outline + max(1, round(unit * (RIM - OUTLINE))), joins):
        block.blit(texture, part, part.move(look * unit, 0))
    return art.packed(block)


def _top(unit: int, face: int, inset: int, joins: Set[Pair]) -> Iterator[Rect]:
    """Yield a wall's top, drawn in from its edges: the middle, and a part towards each join."""
    xs, ys = (0, inset, unit - inset, unit), (0, inset, unit - face - inset, unit)
    for dx, dy in joins:
        (left, right), (top, bottom) = xs[dx + 1 : dx + 3], ys[dy + 1 : dy + 3]
        yield Rect(left, top, right - left, bottom - top)


def paint_frame(surface: Target, zone: Zone, view: Rect, width: int) -> None:
    """Frame some pixels with trim, and a post at each corner."""
    for y in (view.top - width, view.bottom):
        paint_trim(surface, zone, Rect(view.left, y, view.width, width))
    for x in (view.left - width, view.right):
        paint_trim(surface, zone, Rect(x, view.top, width, view.height))
        for y in (view.top - width, view.bottom):
            post = Rect(x, y, width, width)
            surface.fill(zone.wall, post.clip(surface.get_clip()))
            art.stamp(surface, art.disc(zone.wall_rim, width * 2 // 3), post.center)


def paint_trim(surface: Target, zone: Zone, band: Rect) -> None:
    """Fill a band that runs across or down."""
    surface.blit(_trim(zone, max(1, *band.size), max(1, min(band.size)), band.h > band.w), band)


@cached
def _trim(zone: Zone, length: int, width: int, is_upright: bool) -> Surface:
    band = Surface((length, width)).convert()
    art.tile(band, art.icon(zone.art("trim"), TRIM_LENGTH * width, width))
    return rotate(band, 90 * is_upright)


def cast_shadow(
    surface: Target, band: Rect, colour: str, way: int = DOWN, depth: float = 0.5
) -> None:
    """Shade a band, most at the edge from which the shadow falls."""
    if band.width > 0 and band.height > 0:
        length, width = band.size if way == DOWN else band.size[::-1]
        surface.blit(_shadow(colour, (length, width), depth, way), band)


@cached
def _shadow(colour: str, size: svg.Size, depth: float, degrees: int) -> Surface:
    stops = "".join(
        f'<stop offset="{offset}" stop-color="{colour}" stop-opacity="{depth * share}"/>'
        for offset, share in ((0, 1), (0.5, 0.4), (1, 0))
    )
    elements = (
        '<defs><linearGradient id="g" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" y2="1">'
        f'{stops}</linearGradient></defs><rect width="1" height="1" fill="url(#g)"/>'
    )
    return rotate(svg.render(elements, svg.ViewBox(0, 0, 1, 1), size), degrees)
