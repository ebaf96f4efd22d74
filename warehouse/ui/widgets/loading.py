"""Reading levels without holding up the window, however large they are."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import TypeVar

from warehouse.levels import LevelError
from warehouse.levels.format.reader import Reading, read, read_file
from warehouse.ui.shell.app import App
from warehouse.ui.widgets.dialog import Dialog

T = TypeVar("T")
QUICK_BYTES = 16 * 1024
"""A text up to this long is read well within a frame."""

Stamp = tuple[int, int]
"""When a file was last written, and its size."""
Receiver = Callable[[Reading], object]
_reader = ThreadPoolExecutor(max_workers=1)


def open_level(app: App, path: Path, then: Receiver) -> None:
    """Read a level file and pass it on, or else tell the user why it cannot be read."""
    _await(app, begin(partial(read_file, path), size_of(path)), path.name, then)


def open_text(app: App, text: str, name: str, then: Receiver) -> None:
    """Do as `open_level` does, for the text of a level."""
    _await(app, begin(partial(read, text), len(text)), name, then)


def begin(reading: Callable[[], T], size: int) -> Future[T]:
    """Read something of `size` bytes: at once if that is quick, or else in the background."""
    if size > QUICK_BYTES:
        return _reader.submit(reading)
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


class LoadingDialog(Dialog):
    """Shows while a large level is read. Cancelling it opens nothing."""

    def __init__(self, app: App, name: str, reading: Future[Reading], then: Receiver) -> None:
        super().__init__(app, "Opening...", name, [("Cancel", None)])
        self._reading = reading
        self._then = then

    def update(self, seconds: float) -> None:
        if self._reading.done():
            self.choose(partial(_await, self.app, self._reading, self.message, self._then))


def _await(app: App, reading: Future[Reading], name: str, then: Receiver) -> None:
    if not reading.done():
        app.push(LoadingDialog(app, name, reading, then))
    elif isinstance(error := reading.exception(), LevelError):
        app.push(Dialog(app, "Cannot open that", error.problem.describe(name)))
    else:
        then(reading.result())
