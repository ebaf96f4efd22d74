"""Shutting down cleanly on a signal, or when the terminal or the display goes."""

import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from ctypes import CDLL, CFUNCTYPE, c_int, c_void_p
from math import inf
from typing import Self

import pygame

_SIGNAL_NAMES = ("SIGINT", "SIGHUP", "SIGQUIT", "SIGTERM", "SIGBREAK")  # No system has them all.
_SIGNALS = [each for each in signal.Signals if each.name in _SIGNAL_NAMES]
_GRACE_SECONDS = 2  # A second signal that comes later than this interrupts a game that is stuck.
_CTRL_C = 0  # Of the events of a Windows console, the one that comes as SIGINT.


def tell_terminal(message: str) -> None:
    """Print a line to stderr, unless there is none or it has gone."""
    if sys.stderr:
        with suppress(OSError, ValueError):
            print(message, file=sys.stderr, flush=True)


class SuddenEnd:
    """In a `with` block, watches for Ctrl+C, a kill, and the loss of the terminal or the display.

    These only set `is_asked_for`, so that no work is cut off in the middle. Loss of the display
    cannot wait, and calls `close` itself. Ctrl+C is raised once the block is over.
    """

    def __init__(self, close: Callable[[], object]) -> None:
        self._close = close
        self._asked_at = inf
        self._was_interrupted = False
        self._watches = ExitStack()

    @property
    def is_asked_for(self) -> bool:
        return self._asked_at < inf

    def __enter__(self) -> Self:
        with suppress(ValueError):  # Only the main thread may handle signals.
            for number in _SIGNALS:
                self._watch_signal(number)
        if sys.platform == "win32":
            self._watches.enter_context(_watching_console(self._ask))
        if pygame.display.get_driver() == "x11":
            with suppress(OSError):  # Where Xlib goes by another name, autosaves must do.
                self._watches.enter_context(_watching_x_server(self._close))
        return self

    def __exit__(self, *_: object) -> None:
        self._watches.close()
        if self._was_interrupted:
            raise KeyboardInterrupt

    def _watch_signal(self, number: signal.Signals) -> None:
        before = signal.getsignal(number)
        if before is not signal.SIG_IGN:  # As under nohup.
            signal.signal(number, self._on_signal)
            self._watches.callback(signal.signal, number, before or signal.SIG_DFL)

    def _on_signal(self, number: int, _frame: object) -> None:
        if time.monotonic() > self._asked_at + _GRACE_SECONDS:
            raise KeyboardInterrupt
        self._was_interrupted |= number == signal.SIGINT
        self._ask()

    def _ask(self) -> None:
        self._asked_at = min(self._asked_at, time.monotonic())


@contextmanager
def _watching_x_server(close: Callable[[], object]) -> Iterator[None]:
    """Xlib ends the process when its server goes, but calls one function first."""

    def on_loss(_display: int) -> None:
        try:
            close()
            tell_terminal("The display was lost, so the game has closed.")
        finally:
            os._exit(1)

    set_handler = CDLL("libX11.so.6").XSetIOErrorHandler
    set_handler.restype = c_void_p
    handler = CFUNCTYPE(c_int, c_void_p)(on_loss)
    before = set_handler(handler)
    try:
        yield
    finally:
        set_handler(c_void_p(before))


if sys.platform == "win32":
    from ctypes import WINFUNCTYPE, windll

    @contextmanager
    def _watching_console(ask_to_end: Callable[[], None]) -> Iterator[None]:
        """Windows tells another thread of Ctrl+Break or a closing console, and kills on return."""
        has_ended = threading.Event()

        def on_event(kind: int) -> bool:
            if kind == _CTRL_C:
                return False
            ask_to_end()
            return has_ended.wait(2 * _GRACE_SECONDS)

        handler = WINFUNCTYPE(c_int, c_int)(on_event)
        windll.kernel32.SetConsoleCtrlHandler(handler, True)
        try:
            yield
        finally:
            has_ended.set()
            windll.kernel32.SetConsoleCtrlHandler(handler, False)
