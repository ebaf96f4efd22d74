"""Icons and smooth shapes, rendered from SVG at the exact size in pixels that is asked for."""

import logging
import re
import sys
from collections.abc import Iterator
from functools import cache
from math import cos, sin, tau
from pathlib import Path

import pygame
from pygame import Rect, Surface

from warehouse.rules import is_built_in
from warehouse.ui.graphics import svg, theme
from warehouse.ui.graphics.cache import cached, per_class
from warehouse.ui.graphics.display_list import Target

_PACKAGE = Path(__file__).parents[2]
# Installing puts the icons inside the package. In a checkout they are beside it.
ICONS = _PACKAGE / "icons" if (_PACKAGE / "icons").is_dir() else _PACKAGE.parent / "icons"
SEAT_ICONS = ("player", "second_player")
_FINE = 100  # The pixels across a picture in which a little blur is not seen.
_RIM = 24  # A picture is this many times as wide as its rim.
_ARC_STEPS = 40  # An arc grows in steps, so that few pictures of it are kept.
_ALMOST_WHOLE = 0.9999  # An arc that ends just where it starts is not drawn.
_SHAPE_VIEW = svg.ViewBox(0, 0, 100, 100)
_CROSSED_SQUARE = (
    '<path d="M12 12H88V88H12ZM12 12L88 88M88 12L12 88" stroke-width="7" stroke-linejoin="round" '
    f'fill="{theme.PINK}" stroke="{theme.INK}"/>'
)
"""What stands in for an icon that cannot be read."""


def lineage(kind: type) -> Iterator[type]:
    """Yield a class and its ancestors, each followed by any kind that it `replaces`.

    A kind with no icon, look or voice of its own takes that of the first of these to have one.
    """
    for ancestor in kind.__mro__[:-1]:
        yield ancestor
        if replaced := vars(ancestor).get("replaces"):
            yield replaced


def file_stem(kind: type) -> str:
    """Return what a class's files are called: sticky_box for StickyBox."""
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", kind.__name__).lower()


@per_class
def icon_of(kind: type) -> str:
    """Find the icon that is named after a class, or else after its nearest parent that has one."""
    for each in lineage(kind):
        path = _icon_folder(each) / f"{file_stem(each)}.svg"
        if path.is_file():
            return str(path.with_suffix("").resolve())
    return "alert"


def _icon_folder(kind: type) -> Path:
    """The game's own icons are in icons/. A programmer's are beside the file of the class."""
    source = getattr(sys.modules.get(kind.__module__), "__file__", None) or "."
    return ICONS if is_built_in(kind) else Path(source).parent


@cached
def icon(name: str, width: int, height: int | None = None) -> Surface:
    """Render an icon by its name in icons/, or by its full path without the .svg.

    With a `height` it is stretched to fit. With none it keeps its shape, within a square.
    """
    return uncached_icon(name, (max(1, width), max(1, height or width)), height is not None)


def uncached_icon(name: str, size: svg.Size, stretch: bool = True) -> Surface:
    path = ICONS / f"{name}.svg"
    try:
        return svg.render_file(path.read_bytes(), size, stretch)
    except (OSError, ValueError) as error:
        _warn_once(f"Cannot draw {path}: {getattr(error, 'strerror', error)}")
        return svg.render(_CROSSED_SQUARE, _SHAPE_VIEW, size)


@cache
def _warn_once(message: str) -> None:
    logging.getLogger(__name__).warning(message)


@cached
def turned(name: str, size: int, degrees: int) -> Surface:
    """Render an icon turned clockwise."""
    if degrees % 90 == 0:
        return pygame.transform.rotate(icon(name, size), -degrees)
    large = pygame.transform.rotozoom(icon(name, oversize(size)), -degrees, 1)
    side = large.get_width() * size // oversize(size)
    return large if oversize(size) == size else pygame.transform.smoothscale(large, (side, side))


def oversize(size: int) -> int:
    """Return the size at which to draw a picture, for it to stay sharp when turned or bent."""
    return size * 2 if size < _FINE else size


def enlarged(picture: Surface, size: svg.Size) -> Surface:
    """Enlarge a soft picture. Only the first half of the way is smooth, which is much quicker."""
    halfway = pygame.transform.smoothscale(picture, [(side + 1) // 2 for side in size])
    return pygame.transform.scale(halfway, size)


@cached
def shape(body: str, size: int) -> Surface:
    """Render SVG elements that are drawn in a square from 0,0 to 100,100."""
    size = max(1, size)
    return svg.render(body, _SHAPE_VIEW, (size, size))


def darken(surface: Target, colour: str) -> None:
    """Multiply all within the clip by a colour. To blit it is many times quicker than to fill."""
    band, clip = _band(colour), surface.get_clip()
    for place in tiling(band.get_rect(topleft=clip.topleft), clip):
        surface.blit(band, place, None, pygame.BLEND_RGB_MULT)


@cached
def _band(colour: str) -> Surface:
    picture = Surface((2048, 32)).convert()
    picture.fill(colour)
    return picture


def faded(picture: Surface, opacity: float) -> Surface:
    """Return a fainter copy of a picture."""
    veil = Surface(picture.get_size(), pygame.SRCALPHA)  # Multiplying by a blit is the fast way.
    veil.fill((255, 255, 255, round(255 * opacity)))
    veil.blit(picture, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return veil


@cached
def rimmed(picture: Surface) -> Surface:
    """Give a picture a white rim, where its own dark outline would be lost."""
    rim = max(1, round(picture.get_width() / _RIM))
    mask = pygame.mask.from_surface(picture.copy())
    outline = mask.to_surface(setcolor=theme.WHITE, unsetcolor=(0, 0, 0, 0))
    result = Surface(picture.get_rect().inflate(2 * rim, 2 * rim).size, pygame.SRCALPHA)
    result.blits([(outline, (x * rim, y * rim)) for x in range(3) for y in range(3)])
    result.blit(picture, (rim, rim))
    return packed(result)


def disc(colour: str, size: int, opacity: float = 1) -> Surface:
    return shape(f'<circle cx="50" cy="50" r="50" fill="{colour}" opacity="{opacity}"/>', size)


def glow(colour: str, size: int, opacity: float) -> Surface:
    """Render a disc that fades out towards its rim."""
    stop = f'<stop stop-color="{colour}" offset="{{}}" stop-opacity="{{}}"/>'
    return shape(
        '<defs><radialGradient id="g" gradientUnits="userSpaceOnUse" cx="50" cy="50" r="50">'
        f"{stop.format(0.5, opacity)}{stop.format(1, 0)}</radialGradient></defs>"
        '<circle cx="50" cy="50" r="50" fill="url(#g)"/>',
        size,
    )


def arc(colour: str, size: int, share: float = 1, thickness: float = 10) -> Surface:
    """Render a share of a ring, clockwise from the top."""
    angle = min(round(share * _ARC_STEPS) / _ARC_STEPS, _ALMOST_WHOLE) * tau
    end = f"{50 + 42 * sin(angle):.2f} {50 - 42 * cos(angle):.2f}"
    return shape(
        f'<path d="M50 8 A42 42 0 {int(angle > tau / 2)} 1 {end}" fill="none" stroke="{colour}" '
        f'stroke-width="{thickness}" stroke-linecap="round"/>',
        size,
    )


def fill_rounded(surface: Target, rect: Rect, colour: str, radius: int) -> None:
    """Fill a rectangle with smooth round corners, which pygame's own are not."""
    radius = max(0, min(radius, rect.width // 2, rect.height // 2))
    core, corners = rect.inflate(-2 * radius, -2 * radius), disc(colour, radius * 2)
    bands = [core]
    for x, left in ((rect.left, 0), (core.right, radius)):
        bands.append(Rect(x, core.top, radius, core.height))
        for y, top in ((rect.top, 0), (core.bottom, radius)):
            surface.blit(corners, (x, y), (left, top, radius, radius))
    bands += [Rect(core.left, y, core.width, radius) for y in (rect.top, core.bottom)]
    for band in bands:
        surface.fill(colour, band.clip(surface.get_clip()))


def tiling(first: Rect, over: Rect) -> Iterator[Rect]:
    """Yield the copies of a rectangle, laid edge to edge, that it takes to cover another."""
    if first and over:
        width, height = first.size
        for y in range(over.top - (over.top - first.top) % height, over.bottom, height):
            for x in range(over.left - (over.left - first.left) % width, over.right, width):
                yield Rect(x, y, width, height)


def tile(surface: Target, picture: Surface, corner: tuple[int, int] = (0, 0)) -> None:
    """Cover the clip with copies of a picture, one of which has its top left at `corner`."""
    places = tiling(picture.get_rect(topleft=corner), surface.get_clip())
    surface.blits([(picture, place) for place in places])


def stamp(surface: Target, picture: Surface, centre: tuple[float, float] | pygame.Vector2) -> None:
    """Draw a picture with its middle on a pixel of the screen."""
    width, height = picture.get_size()
    surface.blit(quick(picture), (round(centre[0] - width / 2), round(centre[1] - height / 2)))


def quick(picture: Surface) -> Surface:
    """Return a picture that is run-length encoded already, or else an encoded copy."""
    return picture if picture.get_flags() & pygame.RLEACCELOK else _packed_copy(picture)


@cached
def _packed_copy(picture: Surface) -> Surface:
    return packed(picture.copy())


def packed(picture: Surface) -> Surface:
    """Run-length encode a picture, so that a blit skips its clear parts and copies the solid."""
    picture.set_alpha(255, pygame.RLEACCEL)
    return picture
