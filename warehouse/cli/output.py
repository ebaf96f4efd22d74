"""Printing that never raises, and never lets a file's name or text control the terminal."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import TextIO

from warehouse.levels.problem import escaped

PROGRAM = "warehouse-wars"
_STANDARD_DESCRIPTORS = (0, 1, 2)
_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL)  # Windows gives the second.
_PROGRESS_WIDTH = 70


class GuardedStream(io.TextIOBase):
    """Stands in for stdout or stderr, either of which may be missing, closed or full."""

    def __init__(self, stream: TextIO | None) -> None:
        self._stream = None if stream is None or stream.closed else stream
        self.failure = ""
        """Why some text was lost, if any was."""

    def write(self, text: str) -> int:
        self._send("\n".join(map(escaped, text.split("\n"))))
        return len(text)

    def overwrite_line(self, text: str) -> None:
        """Show text that the next will replace, but only on a terminal."""
        if self._stream and self._stream.isatty():
            self._send(f"\r{escaped(text):{_PROGRESS_WIDTH}}\r")
            self.flush()

    def flush(self) -> None:
        if self._stream and not self._stream.closed:
            with self._noting_failure(self._stream):
                self._stream.flush()

    def _send(self, text: str) -> None:
        if not self._stream:
            self.failure = self.failure or "it is closed"
            return
        encoding = self._stream.encoding or "utf-8"  # A title may hold letters that it lacks.
        with self._noting_failure(self._stream):
            self._stream.write(text.encode(encoding, "backslashreplace").decode(encoding))

    @contextmanager
    def _noting_failure(self, stream: TextIO) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            is_pipe = error.errno in _CLOSED_PIPE
            self.failure = "the pipe is closed" if is_pipe else error.strerror or str(error)
            self._stream = None
            with suppress(OSError):
                stream.close()  # Or Python would try again as it exits, and print a traceback.


@contextmanager
def guarded_output() -> Iterator[GuardedStream]:
    """Guard all that is printed in the block, and yield what stands in for stdout."""
    _fill_closed_descriptors()
    stdout, stderr = GuardedStream(sys.stdout), GuardedStream(sys.stderr)
    with stdout, stderr, redirect_stdout(stdout), redirect_stderr(stderr):
        yield stdout


def complain(message: str, program: str = PROGRAM) -> None:
    """Tell of trouble, in one line."""
    print(f"{program}: {escaped(message)}", file=sys.stderr)


def show_progress(status: str) -> None:
    if isinstance(sys.stderr, GuardedStream):
        sys.stderr.overwrite_line(status)


def _fill_closed_descriptors() -> None:
    """Keep the next file opened from becoming stderr, and being sent the warnings of libraries."""
    descriptor = os.open(os.devnull, os.O_RDWR)
    while descriptor in _STANDARD_DESCRIPTORS:
        descriptor = os.open(os.devnull, os.O_RDWR)
    os.close(descriptor)
