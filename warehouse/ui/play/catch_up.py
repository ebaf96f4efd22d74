"""Playing through a game's earlier moves without holding up the window."""

from pygame import Rect

from warehouse.time_slices import Steps, work_on
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.shell.app import App
from warehouse.ui.shell.scene import Action
from warehouse.ui.widgets.dialog import Dialog

SLICE = 0.015  # Seconds of each frame.


class CatchUp(Dialog):
    """Takes about `length` steps, a few in each frame, and then goes on. It can be cancelled."""

    def __init__(self, app: App, steps: Steps, length: int, then: Action) -> None:
        super().__init__(app, "Finding your place", options=[("Cancel", None)], body_height=44)
        self._steps = self._counted(steps)
        self._taken, self._length = 0, max(1, length)
        self._then = then

    @property
    def is_still(self) -> bool:
        return False

    def update(self, seconds: float) -> None:
        if work_on(self._steps, SLICE):
            self.choose(self._then)

    def draw_body(self, canvas: Canvas) -> None:
        canvas.meter(Rect(self.body.topleft, (self.body.width, 16)), self._taken / self._length)

    def _counted(self, steps: Steps) -> Steps:
        for _ in steps:
            self._taken += 1
            yield
