"""Reading levels without holding up the window, however large they are."""

import gc
import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

from warehouse.levels import LevelError
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.shell.app import App
from warehouse.ui.widgets.dialog import Dialog

T = TypeVar("T")
QUICK_BYTES = 16 * 1024
"""A text up to this long is read well within a frame."""
_BYTES_A_LEVEL = 1024
_LONGEST_TURN = 0.0002  # Seconds. A frame may wait this long for each thing that it draws.

Stamp = tuple[int, int]
"""When a file was last written, and its size."""
_reader = ThreadPoolExecutor(max_workers=1)


def load(app: App, name: str, job: Callable[[], T], size: int, then: Callable[[T], object]) -> None:
    """Pass on what a job reads, behind a dialog if it is large, or else show its LevelError."""
    if size > QUICK_BYTES:
        app.push(LoadingDialog(app, name, job, then))
    else:
        _pass_on(app, name, job, then)


def begin(reading: Callable[[], T], size: int) -> Future[T]:
    """Read something of `size` bytes: at once if that is quick, or else in the background."""
    if size > QUICK_BYTES:
        return _reader.submit(_giving_way, reading)
    outcome: Future[T] = Future()
    try:
        outcome.set_result(reading())
    except LevelError as error:
        outcome.set_exception(error)
    return outcome


def stamp_of(path: Path) -> Stamp | None:
    """Return what changes when a file is written, or None if there is no file."""
    try:
        facts = path.stat()
    except (OSError, ValueError):
        return None
    return facts.st_mtime_ns, facts.st_size


def size_of(path: Path) -> int:
    _, size = stamp_of(path) or (0, 0)
    return size


def effort_of(path: Path) -> int:
    """Return a file's size, with more for each level in it, for a small pack may hold hundreds."""
    size = size_of(path)
    with suppress(OSError):
        if 0 < size <= QUICK_BYTES:
            return size + _BYTES_A_LEVEL * max(0, path.read_bytes().count(b"@") - 1)
    return size


class LoadingDialog(Dialog, Generic[T]):
    """Shows while a large level is read. Cancelling it opens nothing."""

    def __init__(
        self, app: App, name: str, job: Callable[[], T], then: Callable[[T], object]
    ) -> None:
        super().__init__(app, "Opening...", name, [("Cancel", None)])
        self._job = job
        self._then = then
        self._reading: Future[T] | None = None

    def draw(self, canvas: Canvas) -> None:
        """Reading slows drawing, so it begins only once the dialog is on the screen."""
        super().draw(canvas)
        self._reading = self._reading or _reader.submit(_giving_way, self._job)

    def update(self, seconds: float) -> None:
        if self._reading and self._reading.done():
            self.choose(partial(_pass_on, self.app, self.message, self._reading.result, self._then))


def _giving_way(job: Callable[[], T]) -> T:
    """Let the window have its turn at once, and collect no garbage, which stops every thread."""
    usual = sys.getswitchinterval()
    sys.setswitchinterval(_LONGEST_TURN)
    gc.disable()
    try:
        return job()
    finally:
        gc.enable()
        sys.setswitchinterval(usual)


def _pass_on(app: App, name: str, job: Callable[[], T], then: Callable[[T], object]) -> None:
    try:
        reading = job()
    except LevelError as error:
        app.push(Dialog(app, "Cannot open that", error.problem.describe(name)))
    else:
        then(reading)
