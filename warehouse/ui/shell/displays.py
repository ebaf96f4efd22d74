"""The desktop's displays, and where on them a window fits. All is in the desktop's own units."""

import sys
from ctypes import byref, c_float, c_int
from typing import NamedTuple

import pygame
from pygame import Rect

from warehouse.ui import sdl
from warehouse.ui.graphics.canvas import PAGE

LEAST_WIDTH, LEAST_HEIGHT = 320, 180
_PLAIN_DPI, _PLAIN_HEIGHT = 96, 1080  # A display on which the page needs no enlarging.


class Borders(NamedTuple):
    """The title bar and edges that the desktop draws round a window."""

    top: int = 0
    left: int = 0
    bottom: int = 0
    right: int = 0


class Display(NamedTuple):
    """One display: the part that task bars leave free, and how much to enlarge things on it."""

    free: Rect
    scale: float = 1

    def room(self, borders: Borders) -> Rect:
        """Return where a window may lie so that its borders show too."""
        top, left, bottom, right = borders
        x, y, width, height = self.free
        return Rect(x + left, y + top, width - left - right, height - top - bottom)


def first_place(display: Display, borders: Borders) -> Rect:
    """Centre the page on a display, at the display's scale or else as large as fits."""
    room = display.room(borders)
    scale = min(display.scale, room.width / PAGE.width, room.height / PAGE.height)
    place = Rect(0, 0, round(PAGE.width * scale), round(PAGE.height * scale))
    place.center = room.center
    return place


def place_for(wanted: Rect | None, displays: list[Display], borders: Borders) -> Rect:
    """Bring a window wholly onto a display, for displays come and go."""
    if wanted is None:
        return first_place(displays[0], borders)
    place = Rect(wanted.topleft, (max(wanted.width, LEAST_WIDTH), max(wanted.height, LEAST_HEIGHT)))
    room = nearest(place, displays).room(borders)
    place.size = (min(place.width, room.width), min(place.height, room.height))
    return place.clamp(room)


def nearest(place: Rect, displays: list[Display]) -> Display:
    """Return the display that has most of a window, or else the main one."""
    return max(displays, key=lambda display: _area(display.free.clip(place)))


def connected() -> list[Display]:
    """List the displays, the main one first."""
    sizes = pygame.display.get_desktop_sizes()
    return [_display(index, size) for index, size in enumerate(sizes)]


def _display(index: int, size: tuple[int, int]) -> Display:
    free = (c_int * 4)(0, 0, *size)
    sdl.call("GetDisplayUsableBounds", index, free)
    dpi = c_float(_PLAIN_DPI)
    if sys.platform == "win32":  # Elsewhere this is the size of the dots, not the user's choice.
        sdl.call("GetDisplayDPI", index, None, byref(dpi), None)
    return Display(Rect(*free), max(1, dpi.value / _PLAIN_DPI, min(size) / _PLAIN_HEIGHT))


def _area(rect: Rect) -> int:
    return rect.width * rect.height
