"""The terminal: keeping it clean while SDL probes for devices, and doing without it."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_STDERR = 2


def tell_terminal(message: str) -> None:
    """Print a line to stderr, unless there is none or it has gone."""
    if sys.stderr:
        with suppress(OSError, ValueError):
            print(message, file=sys.stderr, flush=True)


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
