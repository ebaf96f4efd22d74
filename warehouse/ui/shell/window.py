"""Opening the window, and switching it to and from full screen."""

import os

import pygame

from warehouse.ui import NoDisplayError
from warehouse.ui.graphics import art
from warehouse.ui.graphics.canvas import PAGE, Canvas
from warehouse.ui.input import keys
from warehouse.ui.quiet import stderr_silenced

_UNSEEN_DRIVERS = ("offscreen", "dummy")


class Window:
    """The game's one window."""

    def __init__(self, full_screen: bool) -> None:
        _start_pygame()
        desktop = pygame.display.get_desktop_sizes()[0]
        fit = min(1, desktop[0] / PAGE.width, desktop[1] / PAGE.height)
        self._size = (round(PAGE.width * fit), round(PAGE.height * fit))
        self._is_full = full_screen
        pygame.display.set_caption("Warehouse Wars")
        self._open()
        pygame.display.set_icon(art.icon("player", 64))
        keys.learn_layout()

    @property
    def canvas(self) -> Canvas:
        return Canvas(pygame.display.get_surface() or self._open())

    def set_full_screen(self, is_full: bool) -> None:
        if is_full != self._is_full:
            if is_full:
                self._size = self.canvas.surface.get_size()
            self._is_full = is_full
            self._open()
            if not is_full:  # The first call only leaves full screen, at the size of the desktop.
                self._open()

    def _open(self) -> pygame.Surface:
        if self._is_full:
            return pygame.display.set_mode(pygame.display.get_desktop_sizes()[0], pygame.FULLSCREEN)
        return pygame.display.set_mode(self._size, pygame.RESIZABLE)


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
