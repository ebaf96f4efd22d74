"""Reading and writing levels without holding up the window, however large they are."""

import gc
import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

from warehouse.levels import Level, LevelError
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.shell.app import App
from warehouse.ui.shell.scene import Action
from warehouse.ui.widgets.dialog import Dialog

T = TypeVar("T")
Job = Callable[[], T]
QUICK_BYTES = 16 * 1024
"""A text up to this long is read well within a frame."""
_BYTES_A_LEVEL, _BYTES_A_HEADER = 1024, 12
_LONGEST_TURN = 0.0002  # Seconds. A frame may wait this long for each thing that it draws.

Stamp = tuple[int, int]
"""When a file was last written, and its size."""
_worker = ThreadPoolExecutor(max_workers=1)


def load(app: App, name: str, job: Job[T], size: int, then: Callable[[T], object]) -> None:
    """Pass on what a job reads, behind a dialog if it is large, or else show its LevelError."""
    pass_on = partial(_pass_on, app, name, then)
    if size > QUICK_BYTES:
        app.push(LoadingDialog(app, "Opening...", name, job, pass_on))
    else:
        pass_on(job)


def wait_for(
    app: App, title: str, job: Job[T], size: int, then: Callable[[Job[T]], object]
) -> None:
    """Do a job that cannot be cancelled. Pass on a call that returns or raises as the job did."""
    if size > QUICK_BYTES:
        app.push(WaitingDialog(app, title, "", job, then))
    else:
        then(job)


def begin(reading: Job[T], size: int) -> Future[T]:
    """Read something of `size` bytes: at once if that is quick, or else in the background."""
    if size > QUICK_BYTES:
        return in_background(reading)
    outcome: Future[T] = Future()
    try:
        outcome.set_result(reading())
    except LevelError as error:
        outcome.set_exception(error)
    return outcome


def in_background(job: Job[T]) -> Future[T]:
    return _worker.submit(_giving_way, job)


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


def effort_to_write(level: Level) -> int:
    return len(level.moves) + _BYTES_A_HEADER * (len(level.setups) + len(level.under))


class LoadingDialog(Dialog, Generic[T]):
    """Shows while a job is done in the background. Cancelling it passes nothing on."""

    BUTTON = "Cancel"

    def __init__(
        self, app: App, title: str, name: str, job: Job[T], then: Callable[[Job[T]], object]
    ) -> None:
        super().__init__(app, title, name, [(self.BUTTON, self.back)])
        self.stay_open_for(self.BUTTON)
        self._job = job
        self._then = then
        self._work: Future[T] | None = None
        self._is_drawn = False

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._is_drawn = True

    def update(self, seconds: float) -> None:
        """The job slows drawing, so it begins only once the dialog is on the screen."""
        if self._is_drawn and not self._work:
            self._work = in_background(self._job)
        if self._work and self._work.done():
            self._finish()

    def _finish(self) -> None:
        self.choose(partial(self._then, self._work.result if self._work else self._job))


class WaitingDialog(LoadingDialog[T]):
    """Stays until its job is done, even if the window is closed."""

    BUTTON = "Please wait"

    def back(self) -> None:
        """There is no way back."""

    def confirm_leaving(self, leave: Action) -> None:
        self._finish()
        self.app.quit()


def _giving_way(job: Job[T]) -> T:
    """Let the window have its turn at once, and collect no garbage, which stops every thread."""
    usual = sys.getswitchinterval()
    sys.setswitchinterval(_LONGEST_TURN)
    gc.disable()
    try:
        return job()
    finally:
        gc.enable()
        sys.setswitchinterval(usual)


def _pass_on(app: App, name: str, then: Callable[[T], object], job: Job[T]) -> None:
    try:
        reading = job()
    except LevelError as error:
        app.push(Dialog(app, "Cannot open that", error.problem.describe(name)))
    else:
        then(reading)
