"""Short messages that show over any screen, and never need an answer."""

from collections import deque

from pygame import Rect

from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import PAGE, Canvas

MOST_WAITING = 4
LETTERS_A_SECOND, LONG = 20, 50
WIDEST, TALLEST = 900, 86


class Toasts:
    """Shows one message at a time, for long enough to read it. A long one then waits for a key."""

    def __init__(self) -> None:
        self.waiting: deque[str] = deque(maxlen=MOST_WAITING)
        self.pinned = ""
        """Text that shows in place of any message, until it is cleared."""
        self._shown_for = 0.0
        self._is_dismissed = False

    def show(self, message: str) -> None:
        if message not in self.waiting:
            self.waiting.append(message)

    def note_input(self) -> None:
        """Note that a key or button went down."""
        self._is_dismissed = bool(self.waiting) and self._is_expired

    def update(self, seconds: float) -> bool:
        """Let time pass, and say whether a message came or went."""
        if not self.waiting:
            return False
        is_new = not self._shown_for
        self._shown_for += seconds
        may_go = self._is_dismissed or len(self.waiting[0]) < LONG
        if not (self._is_expired and may_go):
            return is_new
        self.waiting.popleft()
        self._shown_for, self._is_dismissed = 0, False
        return True

    @property
    def _is_expired(self) -> bool:
        """Whether the message has shown for long enough. A short one hurries if others wait."""
        letters = len(self.waiting[0])
        is_hurried = letters < LONG and len(self.waiting) > 1
        return self._shown_for >= 1 + (0 if is_hurried else letters / LETTERS_A_SECOND)

    def draw(self, canvas: Canvas, is_at_top: bool) -> None:
        """Keep clear of a menu's heading and tabs, a dialog's buttons, and a board's strip."""
        if text := self.pinned or next(iter(self.waiting), ""):
            width = min(canvas.width_of(text, theme.BODY) + 8, WIDEST)
            height = min(canvas.height_of(text, theme.BODY, width), TALLEST)
            box = Rect(0, 0, width, height)
            box.centerx = PAGE.centerx
            box.top = canvas.area.top + 22 if is_at_top else canvas.area.bottom - 22 - height
            canvas.panel(box.inflate(44, 24), theme.SLATE, rim=theme.YELLOW)
            canvas.paragraph(text, box, theme.BODY, centred=True)
