"""The desktop's side of pygame's window."""

from ctypes import byref, c_int, c_void_p

from pygame import Rect

from warehouse.ui import sdl
from warehouse.ui.shell.displays import Borders

_FULL_SCREEN, _MINIMISED, _MAXIMISED = 0x1, 0x40, 0x80  # SDL_WindowFlags
_FULL_DESKTOP = 0x1001  # Full screen with no change of video mode, so that Alt+Tab still works.
_WINDOW_IDS = range(1, 1000)


class NativeWindow:
    """Moves, maximises and fills the screen with the one window that pygame has open."""

    def __init__(self) -> None:
        found = (sdl.call("GetWindowFromID", each, returns=c_void_p) for each in _WINDOW_IDS)
        self._address = c_void_p(next(filter(None, found), None))

    @property
    def place(self) -> Rect:
        """Where the picture is, without its borders."""
        return Rect(self._ask("GetWindowPosition", 2), self._ask("GetWindowSize", 2))

    @place.setter
    def place(self, place: Rect) -> None:
        if place.size != self.place.size:
            self._call("SetWindowSize", *place.size)
        self._call("SetWindowPosition", *place.topleft)

    @property
    def borders(self) -> Borders:
        """Some desktops tell these only once the window shows."""
        return Borders(*self._ask("GetWindowBordersSize", 4))

    @property
    def is_maximised(self) -> bool:
        return bool(self._call("GetWindowFlags") & _MAXIMISED)

    @property
    def is_on_desktop(self) -> bool:
        """Whether it is neither full screen nor minimised."""
        return not self._call("GetWindowFlags") & (_FULL_SCREEN | _MINIMISED)

    def show(self) -> None:
        self._call("ShowWindow")

    def maximise(self) -> None:
        self._call("MaximizeWindow")

    def set_full_screen(self, is_full: bool) -> None:
        """Fill the display that the window is on, or go back to how it was."""
        self._call("SetWindowFullscreen", _FULL_DESKTOP if is_full else 0)

    def _call(self, name: str, *arguments: object) -> int:
        return sdl.call(name, self._address, *arguments)

    def _ask(self, name: str, count: int) -> list[int]:
        answers = [c_int() for _ in range(count)]
        self._call(name, *map(byref, answers))
        return [answer.value for answer in answers]
