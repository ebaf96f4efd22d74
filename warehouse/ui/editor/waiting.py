"""Long work on a level, done without holding up the window."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import cache, partial
from typing import TypeVar

from warehouse.levels import Level
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.shell.app import App
from warehouse.ui.shell.scene import Action
from warehouse.ui.widgets.dialog import Dialog
from warehouse.ui.widgets.loading import QUICK_BYTES, begin

T = TypeVar("T")
Job = Callable[[], T]
_BYTES_A_HEADER = 12


def effort_to_write(level: Level) -> int:
    return len(level.moves) + _BYTES_A_HEADER * (len(level.setups) + len(level.under))


def wait_for(
    app: App, title: str, job: Job[T], effort: int, then: Callable[[Job[T]], object]
) -> None:
    """Do a job, behind a dialog if it is long. Pass on a call that returns or raises as it did."""
    if effort > QUICK_BYTES:
        app.push(WaitingDialog(app, title, cache(partial(begin, job, effort)), then))
    else:
        then(job)


class WaitingDialog(Dialog):
    """Shows while work is done that cannot be cancelled. Closing it only waits for the end."""

    def __init__(
        self, app: App, title: str, work: Job[Future[T]], then: Callable[[Job[T]], object]
    ) -> None:
        """The first call of `work` begins it. That slows drawing, so it follows the first frame."""
        self._work = work
        self._finish = lambda: then(work().result)
        self._is_drawn = False
        super().__init__(app, title, options=[("Wait", self._finish)])

    def back(self) -> None:
        self.choose(self._finish)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._is_drawn = True

    def update(self, seconds: float) -> None:
        if self._is_drawn and self._work().done():
            self.back()

    def confirm_leaving(self, leave: Action) -> None:
        self.back()
        self.app.quit()
