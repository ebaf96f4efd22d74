"""Keeping the terminal clean while SDL probes for devices."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_STDERR = 2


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
