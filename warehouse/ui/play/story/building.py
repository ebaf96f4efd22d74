"""The warehouse from the side, cut open, under the sky of some hour of the night."""

from math import pi, sin
from random import Random
from typing import NamedTuple

import pygame
from pygame import Color, Rect, Surface, Vector2

from warehouse.ui.graphics import art, svg, theme
from warehouse.ui.graphics.cache import cached
from warehouse.ui.graphics.canvas import PAGE, Canvas, Point
from warehouse.ui.zones import ZONES

GROUND = 371  # This and the rooms are as icons/map_warehouse.svg has them, in page units.


class Room(NamedTuple):
    """A zone's place in the building."""

    rect: Rect
    way_in: tuple[tuple[int, int], ...]
    """The corners of the route from the last room to this one."""
    stops: tuple[tuple[int, int], ...]
    """Where its levels are. The boss's is last."""


ROOMS = {
    "goods-in": Room(
        Rect(142, 168, 328, 202),
        ((128, 326),),
        ((174, 326), (222, 268), (270, 326), (318, 268), (366, 326), (426, 262)),
    ),
    "sorting-hall": Room(
        Rect(480, 130, 366, 240),
        ((474, 330),),
        ((516, 320), (566, 256), (620, 314), (672, 232), (728, 300), (796, 240)),
    ),
    "freezer": Room(
        Rect(856, 168, 324, 202),
        ((850, 330),),
        ((888, 326), (936, 270), (984, 326), (1032, 270), (1080, 326), (1138, 262)),
    ),
    "basement": Room(
        Rect(690, 392, 490, 194),
        ((1184, 330), (1217, 330), (1217, 520)),
        ((1144, 520), (1070, 478), (994, 532), (918, 478), (844, 536), (756, 494)),
    ),
    "vault": Room(
        Rect(142, 392, 538, 194),
        (),
        ((618, 520), (552, 476), (486, 526), (420, 476), (354, 520), (232, 496)),
    ),
}
ROUTE = [Vector2(point) for room in ROOMS.values() for point in (*room.way_in, *room.stops)]
"""The way from the loading doors to the vault."""
SKIES = (
    ("#2b2a5e", "#f08a5a"),
    ("#171a42", "#6a3f78"),
    ("#0b0f2a", "#232c5c"),
    ("#0b0f2a", "#1c2450"),
    ("#141c48", "#4a4584"),
    ("#4f9be0", "#ffd9a0"),
)
"""The top and the foot of the sky: in each zone, and then at dawn."""
DAWN = len(SKIES) - 1
EARTH, TARMAC, SHADOW = "#2a2024", "#454a5c", "#090a18"
SKY_BAND = 4  # Pixels.
TOWN = Rect(0, GROUND - 250, 1000, 250)
STARS_IN_THE_SKY = 70
DARKEST = 175  # The alpha of the shadow in a room that the monsters hold.


def draw_building(canvas: Canvas, hour: float) -> None:
    """Fill the window. The `hour` runs from 0, which is dusk, to DAWN."""
    if canvas.legibility.high_contrast:
        canvas.clear()
        for room in ROOMS.values():
            canvas.panel(room.rect)
        return
    _draw_sky(canvas, hour)
    area = canvas.area.inflate(4, 4)
    for left in range(area.left, area.right, TOWN.width):
        _stretch(canvas, "map_town", TOWN.move(left, 0))
    canvas.panel(Rect(area.left, GROUND, area.width, area.bottom - GROUND), EARTH, 0)
    canvas.panel(Rect(area.left, GROUND, area.width, 10), TARMAC, 0)
    _stretch(canvas, "map_warehouse", PAGE)


def darken(canvas: Canvas, zone: str, darkness: float = 1, seconds: float = 0) -> None:
    """Put a room's lights out. Eyes show in it, and blink as the `seconds` pass."""
    room = ROOMS[zone].rect
    pixels = canvas.pixels(room)
    shadow = Surface(pixels.size).convert()
    shadow.fill(SHADOW)
    shadow.set_alpha(round(DARKEST * darkness))
    canvas.surface.blit(shadow, pixels)
    chance = Random(zone)
    for x in range(room.left + 180, room.right - 20, 56) if darkness == 1 else ():
        y, size, phase = room.top + chance.randint(18, 40), chance.randint(20, 30), chance.random()
        if (seconds / 4 + phase) % 1 > 0.06:
            canvas.icon("eyes", (x, y), size)


def draw_sign(canvas: Canvas, zone: str, is_lit: bool) -> None:
    """Hang a zone's name in its room."""
    name, room = ZONES[zone].name, ROOMS[zone].rect
    style = theme.BUTTON.sized(20).tinted(ZONES[zone].accent if is_lit else theme.MUTED)
    sign = Rect(room.left + 6, room.top + 6, canvas.width_of(name, style) + 20, 30)
    canvas.panel(sign, theme.NIGHT, 7)
    canvas.text(name, sign.center, style, "center")


def draw_route(canvas: Canvas, reached: Vector2) -> None:
    """Draw the way through the building: bright as far as the stop that has been reached."""
    pixels = canvas.pixels(PAGE)
    canvas.surface.blit(_route(ROUTE.index(reached), pixels.size), pixels)


def draw_forklift(canvas: Canvas, centre: Point, size: float, faces_left: bool) -> None:
    art.stamp(canvas.surface, _forklift(canvas.length(size), faces_left), canvas.to_pixel(centre))


@cached
def _forklift(size: int, faces_left: bool) -> Surface:
    return pygame.transform.flip(art.icon("forklift_side", size), faces_left, False)


@cached
def _route(turn: int, size: tuple[int, int]) -> Surface:
    def line(points: list[Vector2], colour: str, width: int) -> str:
        corners = " ".join(f"{x},{y}" for x, y in points)
        return (
            f'<polyline points="{corners}" fill="none" stroke="{colour}" stroke-width="{width}" '
            f'stroke-linejoin="round"/>'
        )

    behind, ahead = ROUTE[: turn + 1], ROUTE[turn:]
    lines = line(ROUTE, theme.NIGHT, 9) + line(ahead, theme.DISABLED, 3)
    return art.packed(svg.render(lines + line(behind, theme.YELLOW, 5), svg.ViewBox(*PAGE), size))


@cached
def _drawing(name: str, size: tuple[int, int]) -> Surface:
    return art.packed(art.uncached_icon(name, size))


def _stretch(canvas: Canvas, name: str, rect: Rect) -> None:
    pixels = canvas.pixels(rect)
    canvas.surface.blit(_drawing(name, pixels.size), pixels)


def _draw_sky(canvas: Canvas, hour: float) -> None:
    index = min(int(hour), DAWN - 1)
    top, foot = (
        Color(now).lerp(later, hour - index)
        for now, later in zip(SKIES[index], SKIES[index + 1], strict=True)
    )
    _, horizon = canvas.to_pixel((0, GROUND))
    for y in range(0, horizon, SKY_BAND):
        band = (0, y, canvas.surface.get_size()[0], SKY_BAND)
        canvas.surface.fill(top.lerp(foot, y / horizon), band)
    sunrise = max(0, hour - (DAWN - 1))
    if sunrise < 0.5:
        _draw_night(canvas, hour / DAWN)
    if sunrise:
        canvas.icon("sun", (1050, 260 - 190 * sunrise), 130)


def _draw_night(canvas: Canvas, share: float) -> None:
    """Draw the stars, and the moon as far along its way as the night is."""
    chance, area = Random(0), canvas.area
    for _ in range(STARS_IN_THE_SKY):
        at = (chance.uniform(area.left, area.right), chance.uniform(area.top, TOWN.top + 40))
        star = art.disc(theme.WHITE, canvas.length(chance.choice((2, 2, 3))), 0.7)
        art.stamp(canvas.surface, star, canvas.to_pixel(at))
    canvas.icon("moon", (920 + 200 * share, 76 - 24 * sin(pi * share)), 72)
