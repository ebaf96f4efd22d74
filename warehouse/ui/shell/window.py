"""The window: opening it where it was last, and switching it to and from full screen."""

import os
import sys
from collections.abc import Callable
from ctypes import byref, c_float, c_int, c_void_p
from math import prod
from typing import NamedTuple

import pygame
from pygame import Rect

from warehouse.profile import Settings
from warehouse.ui import NoDisplayError, sdl
from warehouse.ui.graphics import art
from warehouse.ui.graphics.canvas import PAGE, Canvas
from warehouse.ui.graphics.display_list import DisplayList
from warehouse.ui.graphics.legibility import Legibility
from warehouse.ui.input import keys

LEAST_WIDTH, LEAST_HEIGHT = 320, 180
_PLAIN_DPI, _PLAIN_HEIGHT = 96, 1080  # A display on which the page needs no enlarging.
_FULL_SCREEN, _MINIMISED, _MAXIMISED = 0x1, 0x40, 0x80  # SDL_WindowFlags
_FULL_DESKTOP = 0x1001  # Full screen with no change of video mode, so that Alt+Tab still works.
_WINDOW_IDS = range(1, 1000)
_UNSEEN_DRIVERS = ("offscreen", "dummy")
_WIPES = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)
"""After these, what the window showed may be lost."""
_HIDES = (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)
_SHOWS = (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN)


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


class Window:
    """The game's one window. It keeps its size and place in the settings."""

    def __init__(self, settings: Settings) -> None:
        _start_pygame()
        self.is_minimised = False
        self._settings = settings
        self._is_full = False
        self._display_list: DisplayList | None = None
        self._open(Rect(settings.window) if settings.window else None)
        self._normal_place = self._place  # When it is neither maximised nor full screen.
        self._last_seen: tuple[Rect, int] | None = None
        self._is_noted = False
        if settings.maximised:
            self._call("MaximizeWindow")
        keys.learn_layout()

    @property
    def canvas(self) -> Canvas:
        legibility = Legibility(self._settings.large_text, self._settings.high_contrast)
        return Canvas(pygame.display.get_surface(), legibility)

    def draw(self, draw: Callable[[Canvas], None]) -> None:
        """Have a whole frame drawn, and send the parts that have changed to the screen."""
        surface = pygame.display.get_surface()
        if not (self._display_list and self._display_list.stands_for(surface)):
            self._display_list = DisplayList(surface)
        try:
            draw(Canvas(self._display_list, self.canvas.legibility))
        finally:  # A frame that fails half way must not run into the next.
            pygame.display.update(self._display_list.show())

    def handle(self, event: pygame.event.Event) -> None:
        if event.type in _WIPES:
            self._display_list = None
        if event.type in _HIDES or event.type in _SHOWS:
            self.is_minimised = event.type in _HIDES

    def set_full_screen(self, is_full: bool) -> None:
        """Fill the display that the window is on, or go back to how it was."""
        if is_full == self._is_full:
            return
        self._is_full, self._display_list = is_full, None
        if is_full and pygame.display.get_driver() == "x11" and not any(self._borders):
            # There may be no window manager to enlarge it.
            self._move(nearest(self._normal_place, connected()).free)
        self._call("SetWindowFullscreen", _FULL_DESKTOP if is_full else 0)
        if not (is_full or self._call("GetWindowFlags") & _MAXIMISED):
            self._move(self._normal_place)  # Not every desktop puts it back as it was.
            if self._settings.maximised:
                self._call("MaximizeWindow")

    def note_place(self) -> None:
        """Follow the user's moving and sizing. Call this once a frame.

        A change counts on its second frame, as a desktop may tell of a new size before it tells
        that the window was maximised.
        """
        seen = place, flags = self._place, self._call("GetWindowFlags")
        is_steady, self._last_seen = seen == self._last_seen, seen
        if is_steady and not self._is_noted and not flags & (_FULL_SCREEN | _MINIMISED):
            # SDL has no flag for a desktop's own full screen, which leaves no room for borders.
            free = nearest(place, connected()).free
            if flags & _MAXIMISED:
                self._settings.maximised = True
            elif place.width < free.width or place.height < free.height:
                self._settings.maximised = False
                if place != self._normal_place:
                    self._normal_place, self._settings.window = place, list(place)
        self._is_noted = is_steady

    @property
    def _place(self) -> Rect:
        """Where the picture is, without its borders."""
        return Rect(self._ask("GetWindowPosition", 2), self._ask("GetWindowSize", 2))

    @property
    def _borders(self) -> Borders:
        return Borders(*self._ask("GetWindowBordersSize", 4))

    def _open(self, wanted: Rect | None) -> None:
        """Open it hidden, so that it does not jump, and fit it again once it has borders."""
        place = place_for(wanted, connected(), Borders())
        hidden = pygame.HIDDEN if sdl.is_found() else 0
        pygame.display.set_caption("Warehouse Wars")
        pygame.display.set_mode(place.size, pygame.RESIZABLE | hidden)
        pygame.display.set_icon(art.icon("player", 64))
        found = (sdl.call("GetWindowFromID", each, returns=c_void_p) for each in _WINDOW_IDS)
        self._address = c_void_p(next(filter(None, found), None))
        self._move(place)
        self._call("ShowWindow")
        pygame.event.pump()
        self._move(place_for(wanted, connected(), self._borders))

    def _move(self, place: Rect) -> None:
        if place.size != self._place.size:
            self._call("SetWindowSize", *place.size)
        self._call("SetWindowPosition", *place.topleft)

    def _call(self, name: str, *arguments: object) -> int:
        return sdl.call(name, self._address, *arguments)

    def _ask(self, name: str, count: int) -> list[int]:
        answers = [c_int() for _ in range(count)]
        self._call(name, *map(byref, answers))
        return [answer.value for answer in answers]


def place_for(wanted: Rect | None, displays: list[Display], borders: Borders) -> Rect:
    """Bring a window wholly onto a display. A first one is centred, at the display's scale."""
    if wanted is None:
        room = displays[0].room(borders)
        scale = min(displays[0].scale, room.width / PAGE.width, room.height / PAGE.height)
        wanted = Rect(0, 0, round(PAGE.width * scale), round(PAGE.height * scale))
        wanted.center = room.center
    place = Rect(wanted.topleft, (max(wanted.width, LEAST_WIDTH), max(wanted.height, LEAST_HEIGHT)))
    room = nearest(place, displays).room(borders)
    place.size = (min(place.width, room.width), min(place.height, room.height))
    return place.clamp(room)


def nearest(place: Rect, displays: list[Display]) -> Display:
    """Return the display that has most of a window, or else the main one."""
    return max(displays, key=lambda display: prod(display.free.clip(place).size))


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


def _start_pygame() -> None:
    """Start all but the mixer, which the Speaker opens in its own way."""
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # An input method's list of candidates.
    try:
        with sdl.stderr_silenced():
            pygame.display.init()
    except pygame.error as error:
        raise NoDisplayError from error
    # With no screen SDL quietly picks a driver that shows nothing: allow that only if asked for.
    if pygame.display.get_driver() in _UNSEEN_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
        raise NoDisplayError
    if pygame.display.get_driver() == "x11":
        # Left alone, SDL sends each frame through OpenGL: 10 ms and 100 MB where there is no GPU.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.font.init()
