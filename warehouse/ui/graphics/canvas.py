"""Drawing in page units, sharp at any window size."""

from collections.abc import Iterable
from math import ceil

import pygame
from pygame import Color, Rect, Surface, Vector2

from warehouse.ui.graphics import art, lettering, theme
from warehouse.ui.graphics.cache import cached
from warehouse.ui.graphics.display_list import Command, Target, render
from warehouse.ui.graphics.legibility import USUAL, Legibility
from warehouse.ui.graphics.theme import Style

PAGE = Rect(0, 0, 1280, 720)
"""What every screen is laid out on. It is scaled to fit the window, and centred in it."""
BACKDROP = 360  # The backdrop repeats after this many units.
SMALL_PANEL = 40_000  # Square units. A smaller panel is cached whole, since a frame has dozens.
_SHADE = "#50525c"

Point = tuple[float, float] | Vector2


class Canvas:
    """A surface that takes positions and sizes in page units."""

    def __init__(self, surface: Target, legibility: Legibility = USUAL) -> None:
        self.surface = surface
        self.legibility: Legibility = legibility
        size = Vector2(surface.get_size())
        self.scale = max(0.05, min(size.x / PAGE.width, size.y / PAGE.height))
        self._origin = (size - Vector2(PAGE.size) * self.scale) / 2
        self.area = Rect(self.to_page((0, 0)), size / self.scale).union(PAGE)
        """The whole window, which is wider or taller than PAGE unless it is 16:9."""

    def to_page(self, pixel: Point) -> Vector2:
        return (Vector2(pixel) - self._origin) / self.scale

    def to_pixel(self, point: Point) -> tuple[int, int]:
        origin, scale = self._origin, self.scale
        return round(origin.x + point[0] * scale), round(origin.y + point[1] * scale)

    def pixels(self, rect: Rect) -> Rect:
        (left, top), (right, bottom) = self.to_pixel(rect.topleft), self.to_pixel(rect.bottomright)
        return Rect(left, top, right - left, bottom - top)

    def length(self, units: float) -> int:
        return max(1, round(units * self.scale))

    def clear(self, rect: Rect | None = None) -> None:
        """Paint the backdrop over the window, or a `rect` of it."""
        self.surface.set_clip(self.pixels(rect) if rect else None)
        if self.legibility.high_contrast:
            self.surface.fill(theme.BLACK)
        else:
            art.tile(self.surface, _slabs(self.length(BACKDROP)))
        self.surface.set_clip(None)

    def dim(self) -> None:
        """Darken the window."""
        art.darken(self.surface, _SHADE)

    def panel(
        self, rect: Rect, colour: str = theme.PANEL, radius: float = 12, rim: str = ""
    ) -> None:
        pixels, corner = self.pixels(rect), round(radius * self.scale)
        colour, rim, edge = self.legibility.panel(colour, rim, is_rounded=radius > 0)
        look = (colour, corner, rim, self.length(edge))
        if corner and 0 < rect.width * rect.height < SMALL_PANEL and min(pixels.size) > 0:
            self.surface.blit(_small_panel(pixels.size, *look), pixels)
        else:
            _paint_panel(self.surface, pixels, *look)

    def polygon(self, corners: Iterable[Point], colour: str | Color) -> None:
        pixels = tuple(map(self.to_pixel, corners))
        first, *others = (Rect(pixel, (1, 1)).inflate(2, 2) for pixel in pixels)
        within = tuple(first.unionall(others))
        render(self.surface, _polygons, [(tuple(Color(colour)), within, pixels)])

    def meter(self, rect: Rect, share: float, colour: str = theme.YELLOW) -> None:
        self.panel(rect, theme.NIGHT, rect.height / 2)
        if share > 0:
            width = max(rect.height, round(rect.width * min(1, share)))
            self.panel(Rect(rect.topleft, (width, rect.height)), colour, rect.height / 2)

    def hazard(self, rect: Rect) -> None:
        """Paint a band of warning stripes."""
        pixels = self.pixels(rect)
        self.surface.blit(_stripes(max(1, pixels.width), max(1, pixels.height)), pixels)

    def icon(self, name: str, centre: Point, size: float, degrees: float = 0) -> None:
        picture = art.turned(name, self.length(size), round(degrees) % 360)
        art.stamp(self.surface, picture, self.to_pixel(centre))

    def text(
        self, text: str, at: Point, style: Style, anchor: str = "midleft", room: float = 0
    ) -> Rect:
        """Write a line with its `anchor` (a Rect attribute) at a point, and say where it went."""
        size, limit = self._type_size(style.size), self.length(room) if room else None
        picture = lettering.line(text, style.face, size, self.legibility.text(style.colour), limit)
        place = picture.get_rect(**{anchor: self.to_pixel(at)})
        self.surface.blit(picture, place)
        return Rect(self.to_page(place.topleft), Vector2(place.size) / self.scale)

    def badge(self, text: str, centre: Point, size: float, colour: str = theme.WHITE) -> None:
        """Write with a dark rim, over a picture."""
        picture = lettering.outlined(text, self._type_size(size), self.legibility.text(colour))
        art.stamp(self.surface, picture, self.to_pixel(centre))

    def width_of(self, text: str, style: Style) -> float:
        return lettering.width_of(text, style.face, self._type_size(style.size)) / self.scale

    def count_fitting(self, text: str, style: Style, room: float) -> int:
        """Say how many letters from the start of `text` fit in `room`."""
        size = self._type_size(style.size)
        return lettering.count_fitting(text, style.face, size, self.length(room))

    def height_of(self, text: str, style: Style, width: float) -> int:
        """Say how high a paragraph must be to hold all of `text`."""
        return ceil(len(self._wrap(text, style, width)) * self.legibility.pitch(style))

    def paragraph(
        self, text: str, rect: Rect, style: Style, centred: bool = False, midway: bool = False
    ) -> int:
        """Write as many lines as `rect` holds, at its top or `midway`, and return the y below."""
        pitch = self.legibility.pitch(style)
        lines = self._wrap(text, style, rect.width, most=max(1, int(rect.height / pitch + 0.25)))
        x, anchor = (rect.centerx, "center") if centred else (rect.left, "midleft")
        top = rect.centery - pitch * len(lines) / 2 if midway else rect.top
        for index, line in enumerate(lines):
            self.text(line, (x, top + pitch * (index + 0.5)), style, anchor, rect.width)
        return round(top + pitch * len(lines))

    def _wrap(self, text: str, style: Style, width: float, most: int = 0) -> tuple[str, ...]:
        size = self._type_size(style.size)
        return lettering.wrap(text, style.face, size, self.length(width), most)

    def _type_size(self, usual: float) -> int:
        return self.length(self.legibility.size(usual))


def _paint_panel(
    surface: Target, pixels: Rect, colour: str, corner: int, rim: str, edge: int
) -> None:
    if rim:
        art.fill_rounded(surface, pixels, rim, corner)
        pixels, corner = pixels.inflate(-2 * edge, -2 * edge), corner - edge
    art.fill_rounded(surface, pixels, colour, corner)


@cached
def _small_panel(size: tuple[int, int], colour: str, corner: int, rim: str, edge: int) -> Surface:
    picture = Surface(size, pygame.SRCALPHA)
    _paint_panel(picture, picture.get_rect(), colour, corner, rim, edge)
    return art.packed(picture)


def _polygons(surface: Surface, commands: list[Command]) -> None:
    for colour, _, corners in commands:
        pygame.draw.polygon(surface, colour, corners)


@cached
def _stripes(width: int, height: int) -> Surface:
    stripe = art.shape(f'<path d="M0 100L50 0H100L50 100z" fill="{theme.INK}"/>', height * 2)
    band = Surface((width, height)).convert()
    band.fill(theme.YELLOW)
    band.blits([(stripe, (x, -height // 2)) for x in range(-height, width, height * 2)])
    return band


@cached
def _slabs(side: int) -> Surface:
    return art.uncached_icon("backdrop", (side, side)).convert()
