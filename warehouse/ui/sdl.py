"""Calls into SDL, the library beneath pygame, for what not every pygame offers."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import CDLL, c_int, c_void_p, string_at
from functools import cache
from pathlib import Path
from typing import Any

import pygame

_STDERR = 2


def is_found() -> bool:
    """Say whether calls reach the very SDL that pygame has started."""
    return bool(call("WasInit", 0))


def call(name: str, *arguments: object, returns: Any = c_int) -> int:
    """Call SDL's function of this name. If it cannot be reached, do nothing and return 0."""
    function = getattr(_library(), f"SDL_{name}", None)
    if function is None:
        return 0
    function.restype = returns
    return function(*arguments) or 0


def clipboard_text() -> str:
    address = call("GetClipboardText", returns=c_void_p)
    if not address:
        return ""
    text = string_at(address).decode(errors="replace")
    call("free", c_void_p(address))
    return text


def copy_text(text: str) -> bool:
    """Put text on the system's clipboard, and say whether it got there. Needs a window."""
    return is_found() and call("SetClipboardText", text.encode(errors="replace")) == 0


@contextmanager
def stderr_silenced() -> Iterator[None]:
    """Discard what ALSA, Wayland and the like write to the terminal, bypassing sys.stderr."""
    try:
        terminal = os.dup(_STDERR)
    except OSError:  # A program started without a console has nothing to silence.
        yield
        return
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), _STDERR)
        yield
    finally:
        os.dup2(terminal, _STDERR)
        os.close(terminal)


@cache
def _library() -> CDLL | None:
    """Find the copy of SDL that pygame has loaded: by name, or through a module that links it."""
    try:
        if sys.platform == "win32":  # Loading it anew gives the stand-alone game a second copy.
            find_loaded = CDLL("kernel32").GetModuleHandleW
            find_loaded.restype = c_void_p
            return CDLL("SDL2.dll", handle=find_loaded("SDL2.dll"))
        return CDLL(pygame.display.__file__)
    except OSError:
        return None
