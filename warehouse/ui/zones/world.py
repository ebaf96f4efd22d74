"""A zone's pictures: the floor under a board, the scenery round it, and the zone's portrait."""

from math import ceil, pi, sin
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from warehouse.ui.graphics import art
from warehouse.ui.graphics.cache import cached
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.graphics.display_list import Target
from warehouse.ui.zones.walls import LEFT, RIGHT, cast_shadow, paint_frame, shaded_wall
from warehouse.ui.zones.zone import PLAIN, Ornament, Zone

FRAME_SHADOW = 0.25  # In cells.
REPEAT = (24, 16)  # A floor that scrolls repeats, light and all, after this many cells.
FLOOR_ACROSS, FLOOR_DOWN = 12, 8  # The cells in floor.svg.
LIGHT_BLUR = 4  # Light is drawn this many times too small, which is quick and makes it soft.
FADE_STEPS, TURN_STEP = 12, 3  # Ornaments fade and turn in steps, so that few are cached.

# In page units.
BACK_WALL = Vector2(960, 240)
BEST_PART = 120  # The height of the back wall's lower part, which has its main features.
NARROW, WIDE = 300, 560  # Portraits show so much of the wall, which cuts through no sign.
LEAST_ZOOM = 0.5  # The wall shrinks, down to this, to show that part above a tall board.
MOST_ZOOM = 1.3  # It grows, up to this, to reach from the board to the top of the window.
ROOM_BESIDE = 60  # With this much beside the board, the wall shows there, and need not shrink.
YARD, AISLE = Vector2(640, 480), 160  # The yard is in aisles, and the board hides whole ones.
SHADOW, FRONT_WALL_CELL = 22, 56


class Layout(NamedTuple):
    """Where a board is, in pixels."""

    stage: Rect
    """All of its floor, in view or not."""
    view: Rect
    unit: int
    rim: int
    """The width of its frame."""
    foot: int
    """Text may go below this."""


class World:
    """Paints all that lies round and beneath the pieces, and keeps its ornaments' time."""

    def __init__(self) -> None:
        self._clock = 0.0
        self._reduced_motion = True

    def update(self, seconds: float, reduced_motion: bool) -> None:
        self._reduced_motion = reduced_motion
        self._clock += 0 if reduced_motion else seconds

    def paint(self, canvas: Canvas, zone: Zone, layout: Layout, scenery: Rect | None) -> None:
        """Paint a board's floor and frame, and fill the `scenery`, a part of the page, round it."""
        if scenery and zone is PLAIN:
            canvas.clear(scenery)
        elif scenery:
            self._paint_scenery(canvas, zone, layout, canvas.pixels(scenery))
        canvas.surface.set_clip(layout.view)
        self._paint_floor(canvas.surface, zone, layout)
        canvas.surface.set_clip(None)
        paint_frame(canvas.surface, zone, layout.view, layout.rim)

    def _paint_floor(self, surface: Target, zone: Zone, layout: Layout) -> None:
        stage, view, unit = layout.stage, layout.view, layout.unit
        across, down = (stage.w // unit, stage.h // unit) if stage.size == view.size else REPEAT
        art.tile(surface, _lit_floor(zone, across, down, unit), stage.topleft)
        shadow = round(unit * FRAME_SHADOW)
        cast_shadow(surface, Rect(view.topleft, (view.width, shadow)), zone.panel)
        cast_shadow(surface, Rect(view.topleft, (shadow, view.height)), zone.panel, RIGHT)
        for ornament in () if self._reduced_motion else zone.on_floor:
            corner, scale = Vector2(view.topleft), Vector2(view.size) / 100
            _paint_ornament(surface, zone, ornament, corner, scale, self._clock)

    def _paint_scenery(self, canvas: Canvas, zone: Zone, layout: Layout, whole: Rect) -> None:
        surface, board = canvas.surface, layout.view.inflate(2 * layout.rim, 2 * layout.rim)
        box = (board.x - whole.x, board.y - whole.y, board.width, board.height)
        scenery = Scenery(zone, whole.size, box, layout.foot - whole.y, canvas.scale)
        picture, wall = scenery.picture(), scenery.back_wall.move(whole.topleft)
        for side in filter(None, _around(board, whole)):
            surface.set_clip(side)
            surface.blit(picture, whole)
            if side.top < wall.bottom:
                for copy in art.tiling(wall, wall.inflate(whole.width + 2 * wall.width, 0)):
                    _paint_wall_ornaments(surface, zone, copy, self._clock)


def _around(hole: Rect, whole: Rect) -> list[Rect]:
    """Return the parts of a rectangle that are above, beside and below a hole in it."""
    hole = hole.clip(whole)
    return [
        Rect(whole.left, whole.top, whole.width, hole.top - whole.top),
        Rect(whole.left, hole.top, hole.left - whole.left, hole.height),
        Rect(hole.right, hole.top, whole.right - hole.right, hole.height),
        Rect(whole.left, hole.bottom, whole.width, whole.bottom - hole.bottom),
    ]


@cached
def _lit_floor(zone: Zone, across: int, down: int, unit: int) -> Surface:
    floor = Surface((across * unit, down * unit)).convert()
    art.tile(floor, art.uncached_icon(zone.art("floor"), (FLOOR_ACROSS * unit, FLOOR_DOWN * unit)))
    width, height = (ceil(side / LIGHT_BLUR) + 1 for side in floor.get_size())
    light = art.uncached_icon(zone.art("light"), (width, height)).convert()
    floor.blit(art.enlarged(light, floor.get_size()), (0, 0), None, pygame.BLEND_RGB_MULT)
    floor.blit(floor.copy(), (0, 0), None, pygame.BLEND_RGB_ADD)  # So that light can brighten.
    return floor


class Scenery(NamedTuple):
    """What surrounds a board: a back wall, a yard to either side, and a front wall."""

    zone: Zone
    size: tuple[int, int]
    board: tuple[int, int, int, int]
    foot: int
    """The front wall begins here, in shade so deep that any text can be read on it."""
    scale: float

    @property
    def back_wall(self) -> Rect:
        """The pixels of the copy of the back wall that is behind the board."""
        board, best_part = Rect(self.board), BEST_PART * self.scale
        headroom = board.top
        if board.left > ROOM_BESIDE * self.scale and headroom < best_part * LEAST_ZOOM:
            headroom = round(best_part)
        zoom = min(headroom / best_part, max(1, headroom / (BACK_WALL.y * self.scale)))
        wall = Rect((0, 0), BACK_WALL * self.scale * max(LEAST_ZOOM, min(zoom, MOST_ZOOM)))
        wall.midbottom = board.centerx, min(headroom, wall.height)
        return wall

    @cached
    def picture(self) -> Surface:
        zone, board, wall = self.zone, Rect(self.board), self.back_wall
        picture, width = Surface(self.size).convert(), self.size[0]
        picture.fill(zone.panel)
        _cover(picture, Rect(0, wall.top, width, wall.height), zone.art("back_wall"), wall)
        room = max(board.left, self.foot - board.bottom, board.top - wall.bottom)
        if room > SHADOW * self.scale:  # Any less would be lost in shadow.
            self._paint_yard(picture, Rect(0, wall.bottom, width, self.foot - wall.bottom), board)
        piece = shaded_wall(zone, max(1, round(FRONT_WALL_CELL * self.scale)))
        first, front = piece.get_rect(x=board.left, y=self.foot), picture.get_rect(y=self.foot)
        picture.blits([(piece, place) for place in art.tiling(first, front)])
        cast_shadow(picture, Rect(0, self.foot, width, round(SHADOW * self.scale)), "#000000")
        return picture

    def _paint_yard(self, picture: Surface, ground: Rect, board: Rect) -> None:
        aisles = max(1, round(board.width / self.scale / AISLE))
        first = Rect((board.right, ground.top), YARD * board.width / aisles / AISLE)
        _cover(picture, ground, self.zone.art("yard"), first)
        width, colour = round(SHADOW * self.scale), self.zone.panel
        beside = Rect(board.topright, (width, board.height))
        cast_shadow(picture, Rect(ground.topleft, (ground.width, width)), colour)
        cast_shadow(picture, beside, colour, RIGHT)
        cast_shadow(picture, beside.move(-board.width - width, 0), colour, LEFT)
        cast_shadow(picture, Rect(board.bottomleft, (board.width, width)), colour)


@cached
def picture_of(zone: Zone, width: int, height: int) -> Surface:
    """Return a zone's portrait: the middle of its back wall, in any shape."""
    picture = Surface((max(1, width), max(1, height))).convert()
    whole = picture.get_rect()
    zoom = max(whole.width / (WIDE if width > 3 * height else NARROW), whole.height / BACK_WALL.y)
    wall = Rect((0, 0), BACK_WALL * zoom)
    wall.midbottom = whole.midbottom
    _cover(picture, whole, zone.art("back_wall"), wall)
    _paint_wall_ornaments(picture, zone, wall, clock=0)
    return picture


@cached
def banner_of(zone: Zone, width: int, height: int) -> Surface:
    """Return a zone's picture, fading upwards into the colour of its sidebar."""
    banner = picture_of(zone, width, height).copy()
    cast_shadow(banner, Rect(0, 0, width, height * 2 // 3), zone.panel, depth=1)
    return banner


def _cover(surface: Surface, region: Rect, icon: str, first: Rect) -> None:
    """Cover a region with copies of an icon, one of them at `first`."""
    if first and region.height > 0:
        surface.set_clip(region)
        art.tile(surface, art.uncached_icon(icon, first.size), first.topleft)
        surface.set_clip(None)


def _paint_wall_ornaments(surface: Target, zone: Zone, wall: Rect, clock: float) -> None:
    """Paint those of one copy of the back wall."""
    corner, scale = Vector2(wall.topleft), Vector2(wall.width / BACK_WALL.x)
    for ornament in zone.on_back_wall:
        _paint_ornament(surface, zone, ornament, corner, scale, clock)


def _paint_ornament(
    surface: Target, zone: Zone, ornament: Ornament, origin: Vector2, scale: Vector2, clock: float
) -> None:
    """Paint an ornament as it is after `clock` seconds. `scale` turns its units into pixels."""
    share = (clock / ornament.seconds + ornament.head_start) % 1
    at = Vector2(ornament.at) + Vector2(ornament.travel) * share
    place = Rect((0, 0), scale.elementwise() * Vector2(ornament.size))
    place.center = round(origin.x + at.x * scale.x), round(origin.y + at.y * scale.y)
    if not place.colliderect(surface.get_clip()):
        return
    icon = zone.art(ornament.picture)
    if ornament.turn:
        degrees = round(ornament.turn * share / TURN_STEP) * TURN_STEP
        art.stamp(surface, art.turned(icon, place.width, degrees), place.center)
    elif ornament.fades:
        surface.blit(_faded(icon, place.size, round(sin(pi * share) * FADE_STEPS)), place)
    else:
        art.stamp(surface, art.icon(icon, *place.size), place.center)


@cached
def _faded(icon: str, size: tuple[int, int], step: int) -> Surface:
    return art.faded(art.icon(icon, *size), step / FADE_STEPS)
