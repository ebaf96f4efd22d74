"""The top-ten tables, and putting a name to a new score."""

from functools import partial

from pygame import Rect

from warehouse.modes.high_scores import NAMELESS, OLD_SIEGE_TABLE, TableEntry, rename, table_titles
from warehouse.profile import Score
from warehouse.profile.profile import PLACES
from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.shell.app import App
from warehouse.ui.shell.scene import Action
from warehouse.ui.widgets.dialog import Prompt
from warehouse.ui.widgets.menu import Button
from warehouse.ui.widgets.page import BODY, Page, TabbedPage
from warehouse.ui.widgets.text_field import TextField

LONGEST_NAME = 16
ROW_HEIGHT, ROW_PITCH = 44, 50


def ask_for_name(app: App, entry: TableEntry, then: Action) -> None:
    """Ask for a name the first time that a score makes a top ten, and afterwards go on."""
    if entry.needs_name:
        app.push(NameEntry(app, entry, then))
    else:
        then()


class ScoresScene(TabbedPage):
    """Shows each mode's top ten."""

    title = "High scores"

    def __init__(self, app: App, table: str = "") -> None:
        titles = table_titles()
        if not app.profile.top_ten(OLD_SIEGE_TABLE):
            del titles[OLD_SIEGE_TABLE]
        self._tables = list(titles)
        super().__init__(app, list(titles.values()), self._tables.index(table) if table else 0)

    def enter(self) -> None:
        self.open(self.tab)  # The name may have changed.

    def buttons(self) -> list[Button]:
        name = self.app.settings.name
        place = Rect(BODY.right - 300, self.back_button().rect.top, 300, 44)
        return [Button(place, f"Name: {name or NAMELESS}", self._ask_for_name, "pencil")]

    def _ask_for_name(self) -> None:
        app, why = self.app, "Your scores will bear this name from now on."
        keep = partial(rename, app.profile)
        app.push(Prompt(app, "Your name", why, app.settings.name, str, keep, LONGEST_NAME))

    def draw_body(self, canvas: Canvas) -> None:
        _draw_table(canvas, self.app.profile.top_ten(self._tables[self.tab]))


class NameEntry(Page):
    """Shows a new score in its table while its name is typed. It is kept on any exit."""

    field: TextField

    def __init__(self, app: App, entry: TableEntry, then: Action) -> None:
        super().__init__(app)
        self.title = f"A top ten score in {table_titles()[entry.table]}!"
        self.field = TextField(NAMELESS, LONGEST_NAME)
        self._then = then
        self._scores = app.profile.top_ten(entry.table)
        self._place = entry.place or 0
        note = "Type your name, or dial it with a d-pad. You will be asked only this once."
        self.set_menu([Button(self.back_button().rect, "Save", self.back, note=note)])

    def back(self) -> None:
        super().back()
        self._then()

    def close(self) -> None:
        rename(self.app.profile, self.field.text)

    def draw_body(self, canvas: Canvas) -> None:
        _draw_table(canvas, self._scores)
        self.field.draw(canvas, Rect(BODY.left + 76, _row(self._place).top, 300, ROW_HEIGHT))


def _row(place: int) -> Rect:
    return Rect(BODY.left, BODY.top + 22 + place * ROW_PITCH, BODY.width, ROW_HEIGHT)


def _draw_table(canvas: Canvas, scores: list[Score]) -> None:
    rank, points = theme.BUTTON.tinted(theme.MUTED), theme.BUTTON.tinted(theme.YELLOW)
    for place in range(PLACES):
        x, y = _row(place).midleft
        canvas.panel(_row(place), theme.PANEL if place < len(scores) else theme.SLATE, 8)
        if place == 0:
            canvas.icon("trophy", (x + 40, y), 36)
        else:
            canvas.text(str(place + 1), (x + 40, y), rank, "center")
        if place < len(scores):
            score = scores[place]
            canvas.text(score.name, (x + 90, y), theme.STRONG, room=280)
            canvas.text(f"{score.points:,}", (x + 510, y), points, "midright", 120)
            canvas.text(score.detail, (x + 550, y), theme.NOTE, room=350)
            if score.assisted:
                canvas.icon("rewind", (x + 926, y), 24)
                canvas.text("assisted", (x + 944, y), theme.NOTE)
            canvas.text(score.day, (x + BODY.width - 20, y), theme.NOTE, "midright", 120)
        elif place == 0:
            canvas.text("No scores yet: this place is yours to take.", (x + 90, y), theme.NOTE)
