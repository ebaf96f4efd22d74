"""The frame of every game screen: the field, a panel to its right, and a strip beneath it."""

from collections.abc import Callable, Hashable, Sequence

from pygame import BUTTON_LEFT, Rect, Vector2

from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.input.keys import label_of
from warehouse.ui.shell.scene import Scene
from warehouse.ui.widgets import legend
from warehouse.ui.widgets.menu import grid

WIDTH, STRIP, MARGIN, KEY_PITCH = 310, 44, 20, 30
MOST_HEARTS = 5


class Sidebar:
    """Clears the window, and fills the panel from the top down. Make a new one for each frame."""

    def __init__(
        self, canvas: Canvas, strip_height: int = STRIP, covered: Rect | None = None
    ) -> None:
        """`covered` names pixels that the game will paint over, so that they need no clearing."""
        self.canvas = canvas
        area = canvas.area
        panel = Rect(area.right - WIDTH, area.top - 2, WIDTH + 4, area.height + 4)
        self.strip = Rect(
            area.left, area.bottom - strip_height, panel.left - area.left, strip_height
        )
        self.field = Rect(
            area.left + 8, area.top + 8, self.strip.width - 16, area.height - strip_height - 8
        )
        """Where the game itself goes."""
        self.left, self.width = panel.left + MARGIN, WIDTH - 2 * MARGIN
        self.y = area.top + 26
        self._key_rows: list[tuple[Rect, str]] = []
        canvas.clear(area.move(6 - WIDTH, 0).inflate(4, 4), covered)
        canvas.panel(panel, theme.SLATE, 0)
        canvas.hazard(Rect(panel.left, area.top, panel.width, 10))

    def heading(self, caption: str, title: str) -> None:
        if caption:
            self.canvas.text(caption.upper(), (self.left, self.y + 8), theme.LABEL, room=self.width)
            self.y += 20
        self.canvas.text(title, (self.left, self.y + 18), theme.TITLE.sized(34), room=self.width)
        self.y += 44

    def note(self, text: str, lines: int = 4) -> None:
        if text:
            box = Rect(self.left, self.y, self.width, lines * 24)
            self.y = self.canvas.paragraph(text, box, theme.NOTE.tinted(theme.WHITE)) + 10

    def keep(self, height: int, content: Hashable, draw: Callable[[], None]) -> None:
        """Fill the next part of the panel, drawing it afresh only when its `content` changes."""
        part = Rect(self.left, self.y, self.width, height)
        self.canvas.keep(part, content, draw)
        self.y = part.bottom

    def card(self, height: int) -> Rect:
        """Draw an empty card, and return the room inside it."""
        card = Rect(self.left, self.y, self.width, height)
        self.canvas.panel(card)
        self.y += height + 8
        return card.inflate(-24, -12)

    def figures(self, *pairs: tuple[str, str]) -> None:
        """Show labelled figures side by side."""
        card = self.card(62)
        room = card.width / len(pairs)
        for index, (label, value) in enumerate(pairs):
            x = card.left + room * (index + 0.5)
            self.canvas.text(label.upper(), (x, card.top + 10), theme.LABEL.sized(14), "center")
            self.canvas.text(value, (x, card.top + 35), theme.HEADING.sized(28), "center", room)

    def hearts(self, left: tuple[float, float], lives: int, full: int) -> None:
        """Show lives out of the `full` number: as hearts while they fit, or else as a count."""
        x, y = left
        if max(lives, full) > MOST_HEARTS:
            self.canvas.icon("heart", (x + 14, y), 30)
            self.canvas.text(str(lives), (x + 34, y), theme.BUTTON, room=90)
            return
        for index in range(max(lives, full)):
            self.canvas.icon(
                "heart" if index < lives else "heart_empty", (x + 14 + 28 * index, y), 30
            )

    def keys(self, entries: Sequence[legend.Entry]) -> None:
        """List keys at the foot of the panel: as many of the last ones as there is room for."""
        bottom = self.canvas.area.bottom - 11
        most_rows = (bottom - self.y + 8) // KEY_PITCH
        shown = entries[max(0, len(entries) - most_rows) :]
        first = Rect(self.left, bottom - KEY_PITCH * len(shown), self.width + MARGIN, KEY_PITCH)
        rows = list(zip(grid(first, gap=0), shown, strict=False))
        self._key_rows = [(row, keys[0]) for row, (keys, _) in rows if len(keys) == 1]

        def draw() -> None:
            for row, (keys, text) in rows:
                legend.entry(self.canvas, keys, text, row.midleft)

        labels = tuple((text, *map(label_of, keys)) for keys, text in shown)
        self.canvas.keep(Rect(first.topleft, (first.width, bottom - first.top)), labels, draw)

    def key_at(self, at: Vector2) -> str:
        """Return the key that is listed under the pointer, if any, so that a click can press it."""
        return next((key for row, key in self._key_rows if row.collidepoint(at)), "")

    def say(self, text: str, colour: str = theme.YELLOW) -> None:
        """Write in the strip."""
        self.canvas.text(
            text, self.strip.center, theme.BUTTON.tinted(colour), "center", self.strip.width - 30
        )


class SidebarScene(Scene):
    """A game beside a sidebar, whose listed keys can be clicked. `draw` sets `side`."""

    side: Sidebar | None = None
    _clicked_key = ""

    @property
    def is_still(self) -> bool:
        return False

    def click(self, at: Vector2, button: int) -> None:
        if button == BUTTON_LEFT and self.side and (key := self.side.key_at(at)):
            self.hold_key(key)

    def unclick(self, at: Vector2, button: int) -> None:
        if button == BUTTON_LEFT:
            self._release_clicked_key()

    def cover(self) -> None:
        self._release_clicked_key()

    def hold_key(self, key: str) -> None:
        """Keep a key down for as long as the left button is."""
        self._clicked_key = key
        self.app.inputs.press(key)
        if self.app.scene is not self:  # The button's release will go to another scene.
            self._release_clicked_key()

    def _release_clicked_key(self) -> None:
        key, self._clicked_key = self._clicked_key, ""
        if key:
            self.app.inputs.release(key)
