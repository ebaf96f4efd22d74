"""The frame of every game screen: the field, a panel to its right, and a strip beneath it."""

from collections.abc import Sequence

from pygame import BUTTON_LEFT, Rect, Vector2

from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.shell.scene import Scene
from warehouse.ui.widgets import legend
from warehouse.ui.zones import PLAIN, Zone, as_shown
from warehouse.ui.zones.walls import paint_trim
from warehouse.ui.zones.world import banner_of

WIDTH, STRIP, MARGIN, KEY_PITCH = 310, 44, 20, 30
LARGE_WIDTH = 350  # A board gives up some of its room to larger text.
MOST_HEARTS = 5
NEEDED_KEYS = ("teleport", "wait", "drive", "player", "pull", "pause", "undo", "rewind", "hint")
"""Words from the labels of the keys that a crowded panel keeps longest, the most needed first."""
FIGURES, CARD_GAP = 62, 8  # The height of a card of figures, and the space under any card.
TRIM, EDGE = 10, 3
LEAST_BANNER, BANNER = 60, 125  # The heights of the zone's picture.


class Sidebar:
    """Clears the window, and fills the panel from the top down. Make a new one for each frame."""

    def __init__(self, canvas: Canvas, strip_height: int = STRIP, zone: Zone | None = None) -> None:
        """With a `zone` the panel takes its look, and the game must paint all the `scenery`."""
        self._zone = zone = as_shown(zone, canvas) if zone else None
        self.canvas = canvas
        area = canvas.area
        width = LARGE_WIDTH if zone and canvas.legibility.large_text else WIDTH
        panel = Rect(area.right - width, area.top - 2, width + 4, area.height + 4)
        self.strip = Rect(area.left, area.bottom - strip_height, area.w - width, strip_height)
        self.field = Rect(area.left + 8, area.top + 8, self.strip.w - 16, area.h - strip_height - 8)
        """Where the game itself goes."""
        self.left, self.width = panel.left + MARGIN, width - 2 * MARGIN
        self.y = area.top + 26
        self.key_places: list[tuple[Rect, str]] = []
        self.scenery = Rect(area.left - 2, panel.top, self.strip.width + 2, panel.height)
        """All that is beside the panel."""
        canvas.panel(panel, zone.panel if zone else theme.SLATE, 0)
        trim = Rect(panel.left, area.top, panel.width, TRIM)
        if zone:
            canvas.panel(Rect(panel.topleft, (EDGE, panel.height)), zone.wall, 0)
            paint_trim(canvas.surface, zone, canvas.pixels(trim))
        else:
            canvas.hazard(trim)
            canvas.clear(self.scenery)

    def heading(self, caption: str, title: str) -> None:
        if caption:
            self.canvas.text(caption.upper(), (self.left, self.y + 8), theme.LABEL, room=self.width)
            self.y += 20
        style = theme.TITLE.sized(34).tinted(self._zone.accent if self._zone else theme.YELLOW)
        self.canvas.text(title, (self.left, self.y + 18), style, room=self.width)
        self.y += 44

    def note(self, text: str, lines: int = 4) -> None:
        if text:
            box = Rect(
                self.left, self.y, self.width, lines * self.canvas.legibility.pitch(theme.NOTE)
            )
            self.y = self.canvas.paragraph(text, box, theme.NOTE.tinted(theme.WHITE)) + 10

    def card(self, height: int) -> Rect:
        """Draw an empty card, and return the room inside it."""
        card = Rect(self.left, self.y, self.width, height)
        self.canvas.panel(card, self._zone.card if self._zone else theme.PANEL)
        self.y += height + CARD_GAP
        return card.inflate(-24, -12)

    def figures(self, *pairs: tuple[str, str]) -> None:
        """Show labelled figures side by side."""
        card = self.card(FIGURES)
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
        """List keys at the foot of the panel. Short of room they pair up, and then some must go."""
        bottom, room = self.canvas.area.bottom - 11, self.width + MARGIN
        most_rows, shown = max(1, (bottom - self.y) // KEY_PITCH), list(entries)
        rows = [[entry] for entry in shown]
        while len(rows) > most_rows and len(rows := self._paired(shown, room / 2)) > most_rows:
            shown.remove(min(shown, key=_importance))
        top = bottom - KEY_PITCH * len(rows)
        for number, row in enumerate(rows):
            for column, (keys, text) in enumerate(row):
                place = Rect(self.left, top + KEY_PITCH * number, room / len(row), KEY_PITCH)
                place.x += column * place.width
                legend.entry(self.canvas, keys, text, place.midleft, place.width - 6)
                self.key_places += [(place, keys[0])] * (len(keys) == 1)
        self.show_zone(above=top - 10)

    def _paired(self, entries: list[legend.Entry], half: float) -> list[list[legend.Entry]]:
        """Set short entries two to a row, after the long ones."""
        short = [each for each in entries if legend.width_of(self.canvas, *each) < half]
        pairs = [short[first : first + 2] for first in range(0, len(short), 2)]
        return [[each] for each in entries if each not in short] + pairs

    def show_zone(self, above: int) -> None:
        """Put the zone's picture in the gap, if there is one."""
        canvas, gap = self.canvas, min(BANNER, above - self.y)
        if self._zone and self._zone is not PLAIN and gap >= LEAST_BANNER:
            place = Rect(self.left - MARGIN + EDGE, above - gap, self.width + 2 * MARGIN, gap)
            banner = banner_of(self._zone, *canvas.pixels(place).size)
            canvas.surface.blit(banner, canvas.pixels(place))

    def key_at(self, at: Vector2) -> str:
        """Return the key that is listed under the pointer, if any, so that a click can press it."""
        return next((key for row, key in self.key_places if row.collidepoint(at)), "")

    def say(self, text: str, colour: str = theme.YELLOW) -> None:
        """Write in the strip."""
        self.canvas.text(
            text, self.strip.center, theme.BUTTON.tinted(colour), "center", self.strip.width - 30
        )


def _importance(entry: legend.Entry) -> int:
    words = entry[1].lower().removeprefix("wait for").replace(",", "").replace(":", "").split()
    return -next((at for at, word in enumerate(NEEDED_KEYS) if word in words), len(NEEDED_KEYS))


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
