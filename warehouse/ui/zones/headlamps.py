"""Darkness, and the forklifts' headlamps in it."""

from collections.abc import Iterable

import pygame
from pygame import Rect, Surface, Vector2

from warehouse.ui.graphics import art
from warehouse.ui.graphics.cache import cached
from warehouse.ui.graphics.display_list import Command, Target, render

DARK = "#807e98"  # What is left of white. It is enough to make out every box and wall.
BEAM = "#c0a870"  # What a beam adds to that.
SIDE, AHEAD = 8, 1.8  # In cells: the side of headlamps.svg, and its middle from the forklift.
LEAST_ROWS = 12  # A beam grows with the cells only until a window holds this few rows of them.
DETAIL = 128  # The beam is drawn at this size and enlarged, which makes it soft.
TURN_STEP = 45


def paint_darkness(surface: Target, unit: int, lamps: Iterable[tuple[Vector2, int]]) -> None:
    """Darken the surface's clip, but for the beams of lamps at some pixels and angles."""
    commands: list[Command] = [(None, tuple(surface.get_clip()))]
    unit = min(unit, surface.get_rect().height // LEAST_ROWS)
    for at, facing in lamps:
        degrees = round(facing / TURN_STEP) * TURN_STEP % 360
        beam = _beam(SIDE * unit, degrees)
        place = beam.get_rect(center=at + Vector2(0, -AHEAD * unit).rotate(degrees))
        commands.append((beam, tuple(place)))
    render(surface, _darken, commands)


def _darken(surface: Surface, commands: list[Command]) -> None:
    lit = []
    for beam, place in commands:
        if beam and (shown := surface.get_clip().clip(place)):
            patch = surface.subsurface(shown).copy()
            patch.blit(beam, Rect(place).move(-shown.x, -shown.y), None, pygame.BLEND_RGB_MULT)
            lit.append((patch, shown))
    art.darken(surface, DARK)
    for patch, shown in lit:
        surface.blit(patch, shown, None, pygame.BLEND_RGB_ADD)


@cached
def _beam(side: int, degrees: int) -> Surface:
    small = Surface((DETAIL, DETAIL)).convert()
    art.stamp(small, art.turned("zones/headlamps", DETAIL, degrees), small.get_rect().center)
    small.fill(BEAM, special_flags=pygame.BLEND_RGB_MULT)
    return art.enlarged(small, (side, side))
