"""Opening the window where it was last, and switching it to and from full screen."""

import os
from collections.abc import Callable

import pygame
from pygame import Rect

from warehouse.profile import Settings
from warehouse.ui import NoDisplayError, sdl
from warehouse.ui.graphics import art
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.graphics.legibility import Legibility
from warehouse.ui.graphics.sheet import Sheet
from warehouse.ui.input import keys
from warehouse.ui.quiet import stderr_silenced
from warehouse.ui.shell import displays
from warehouse.ui.shell.native_window import NativeWindow

_UNSEEN_DRIVERS = ("offscreen", "dummy")
_WIPES = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)
"""After these, what the window showed may be lost."""


class Window:
    """The game's one window. It keeps its size and place in the settings."""

    def __init__(self, settings: Settings) -> None:
        _start_pygame()
        self._settings = settings
        self._is_full = False
        self._sheet: Sheet | None = None
        pygame.display.set_caption("Warehouse Wars")
        self._native = _open(Rect(settings.window) if settings.window else None)
        self._place = self._native.place  # When it is neither maximised nor full screen.
        self._last_seen: tuple[Rect, bool] | None = None
        if settings.maximised:
            self._native.maximise()
        keys.learn_layout()

    @property
    def canvas(self) -> Canvas:
        legibility = Legibility(self._settings.large_text, self._settings.high_contrast)
        return Canvas(pygame.display.get_surface(), legibility)

    def draw(self, draw: Callable[[Canvas], None]) -> None:
        """Have a whole frame drawn, and send the parts that have changed to the screen."""
        surface = pygame.display.get_surface()
        if not (self._sheet and self._sheet.stands_for(surface)):
            self._sheet = Sheet(surface)
        draw(Canvas(self._sheet, self.canvas.legibility))
        pygame.display.update(self._sheet.show())

    def hear(self, event: pygame.event.Event) -> None:
        if event.type in _WIPES:
            self._sheet = None

    def set_full_screen(self, is_full: bool) -> None:
        if is_full == self._is_full:
            return
        self._is_full, self._sheet = is_full, None
        if is_full and pygame.display.get_driver() == "x11" and not any(self._native.borders):
            # There may be no window manager to enlarge it.
            self._native.place = displays.nearest(self._place, displays.connected()).free
        self._native.set_full_screen(is_full)
        if not (is_full or self._native.is_maximised):  # Not every desktop puts it back as it was.
            self._native.place = self._place
            if self._settings.maximised:
                self._native.maximise()

    def note_place(self) -> None:
        """Follow the user's moving and sizing. Call this once a frame.

        A change counts on its second frame, as a desktop may tell of a new size before it tells
        that the window was maximised.
        """
        seen = place, is_maximised = self._native.place, self._native.is_maximised
        if seen == self._last_seen and self._native.is_on_desktop:
            self._settings.maximised = is_maximised
            if not is_maximised and place != self._place:
                self._place, self._settings.window = place, list(place)
        self._last_seen = seen


def _open(wanted: Rect | None) -> NativeWindow:
    """Open the window unseen, so that it does not jump, and fit it again once it has borders."""
    connected = displays.connected()
    place = displays.place_for(wanted, connected, displays.Borders())
    pygame.display.set_mode(place.size, pygame.RESIZABLE | (pygame.HIDDEN if sdl.is_found() else 0))
    pygame.display.set_icon(art.icon("player", 64))
    native = NativeWindow()
    native.place = place
    native.show()
    pygame.event.pump()
    native.place = displays.place_for(wanted, connected, native.borders)
    return native


def _start_pygame() -> None:
    """Start all but the mixer, which the Speaker opens in its own way."""
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    try:
        with stderr_silenced():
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
