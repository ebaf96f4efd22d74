"""The top-ten tables, and putting a name to a new score."""

from pygame import Rect

from warehouse.modes.high_scores import TableEntry, table_titles
from warehouse.profile import Score
from warehouse.profile.profile import PLACES
from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.shell.app import App
from warehouse.ui.shell.scene import Action
from warehouse.ui.widgets.menu import Button
from warehouse.ui.widgets.page import BODY, Page, TabbedPage
from warehouse.ui.widgets.text_field import TextField

LONGEST_NAME = 16
ROW_HEIGHT, ROW_PITCH = 44, 50
CARET_KEYS = ("left", "right", "home", "end")


def ask_for_name(app: App, entry: TableEntry, then: Action) -> None:
    """Ask for a name if a score has made the top ten and has none yet, and afterwards go on."""
    if entry.needs_name:
        app.push(NameEntry(app, entry, then))
    else:
        then()


class ScoresScene(TabbedPage):
    """Shows each mode's top ten."""

    title = "High scores"

    def __init__(self, app: App, table: str = "") -> None:
        titles = table_titles()
        self._tables = list(titles)
        super().__init__(app, list(titles.values()), self._tables.index(table) if table else 0)

    def open(self, tab: int) -> None:
        super().open(tab)
        self._scores = self.app.profile.top_ten(self._tables[tab])

    def draw_body(self, canvas: Canvas) -> None:
        _draw_table(canvas, self._scores)
        if not self._scores:
            canvas.text(
                "No scores yet: this place is yours to take.",
                (BODY.left + 90, _row(0).centery),
                theme.NOTE,
            )


class NameEntry(Page):
    """Shows a new score in its table while its name is typed. It is kept on any exit."""

    field: TextField

    def __init__(self, app: App, entry: TableEntry, then: Action) -> None:
        super().__init__(app)
        self.title = f"A top ten score in {table_titles()[entry.table]}!"
        self.field = TextField(entry.name, LONGEST_NAME)
        self._entry = entry
        self._then = then
        self._scores = app.profile.top_ten(entry.table)
        self._place = entry.place or 0
        self._is_editing = False
        note = "Type your name and press Enter. On a gamepad, dial it with the d-pad."
        self.set_menu([Button(self.back_button().rect, "Save", self.back, note=note)])

    def back(self) -> None:
        super().back()
        self._then()

    def press(self, key: str) -> None:
        self._is_editing |= key in CARET_KEYS
        super().press(key)

    def type(self, text: str) -> None:
        """The first letter replaces the remembered name, but a space never does."""
        self._is_editing |= bool(text.strip())
        if self._is_editing:
            super().type(text)

    def close(self) -> None:
        self._entry.sign(self.field.text)

    def draw_body(self, canvas: Canvas) -> None:
        _draw_table(canvas, self._scores)
        self.field.draw(canvas, Rect(BODY.left + 76, _row(self._place).top, 300, ROW_HEIGHT))


def _row(place: int) -> Rect:
    return Rect(BODY.left, BODY.top + 22 + place * ROW_PITCH, BODY.width, ROW_HEIGHT)


def _draw_table(canvas: Canvas, scores: list[Score]) -> None:
    for place in range(PLACES):
        row = _row(place)
        canvas.panel(row, theme.PANEL if place < len(scores) else theme.SLATE, 8)
        if place == 0:
            canvas.icon("trophy", (row.left + 40, row.centery), 36)
        else:
            canvas.text(
                str(place + 1),
                (row.left + 40, row.centery),
                theme.BUTTON.tinted(theme.MUTED),
                "center",
            )
    for place, score in enumerate(scores):
        x, y = _row(place).midleft
        canvas.text(score.name, (x + 90, y), theme.STRONG, room=280)
        canvas.text(
            f"{score.points:,}", (x + 510, y), theme.BUTTON.tinted(theme.YELLOW), "midright", 120
        )
        canvas.text(score.detail, (x + 550, y), theme.NOTE, room=350)
        if score.assisted:
            canvas.icon("rewind", (x + 926, y), 24)
            canvas.text("assisted", (x + 944, y), theme.NOTE)
        canvas.text(score.day, (x + BODY.width - 20, y), theme.NOTE, "midright", 120)
