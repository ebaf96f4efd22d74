"""Short messages that show over any screen, and go by themselves."""

from collections import deque

from pygame import Rect

from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import PAGE, Canvas

MOST_WAITING = 4
WIDEST, TALLEST = 900, 86


class Toasts:
    """Shows one message at a time, for long enough to read it."""

    def __init__(self) -> None:
        self.waiting: deque[str] = deque(maxlen=MOST_WAITING)
        self._shown_for = 0.0

    def show(self, message: str) -> None:
        if message not in self.waiting:
            self.waiting.append(message)

    def update(self, seconds: float) -> bool:
        """Let time pass, and say whether a message came or went."""
        if not self.waiting:
            return False
        is_new = not self._shown_for
        self._shown_for += seconds
        if self._shown_for < 1 + len(self.waiting[0]) / 20:
            return is_new
        self.waiting.popleft()
        self._shown_for = 0
        return True

    def draw(self, canvas: Canvas) -> None:
        if self.waiting:
            width = min(canvas.width_of(self.waiting[0], theme.BODY) + 8, WIDEST)
            height = min(canvas.height_of(self.waiting[0], theme.BODY, width), TALLEST)
            box = Rect(0, canvas.area.top + 22, width, height)
            box.centerx = PAGE.centerx
            canvas.panel(box.inflate(44, 24), theme.SLATE, rim=theme.YELLOW)
            canvas.paragraph(self.waiting[0], box, theme.BODY, centred=True)
