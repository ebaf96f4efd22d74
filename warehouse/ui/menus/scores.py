"""The top-ten tables, and putting a name to a new score."""

from collections.abc import Iterator, Sequence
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
from warehouse.ui.widgets.menu import Button, split
from warehouse.ui.widgets.page import BODY, FOOT, Page, TabbedPage
from warehouse.ui.widgets.text_field import TextField

LONGEST_NAME = 16
TABS = Rect(BODY.topleft, (220, BODY.height))
TABLE = Rect(TABS.right + 24, BODY.top, BODY.width - TABS.width - 24, BODY.height)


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

    def tab_places(self, names: Sequence[str]) -> Iterator[Rect]:
        """There are too many to go beside the title."""
        return iter(split(TABS, 1, max(PLACES, len(names))))

    def buttons(self) -> list[Button]:
        name = self.app.settings.name
        place = Rect(FOOT.right - 300, FOOT.top, 300, FOOT.height)
        return [Button(place, f"Name: {name or NAMELESS}", self._ask_for_name, "pencil")]

    def _ask_for_name(self) -> None:
        app, why = self.app, "Your scores will bear this name from now on."
        keep = partial(rename, app.profile)
        app.push(Prompt(app, "Your name", why, app.settings.name, str, keep, LONGEST_NAME))

    def draw_body(self, canvas: Canvas) -> None:
        _draw_table(canvas, TABLE, self.app.profile.top_ten(self._tables[self.tab]))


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
        row = _draw_table(canvas, BODY, self._scores)[self._place]
        self.field.draw(canvas, Rect(row.left + 60, row.top, 230, row.height))


def _draw_table(canvas: Canvas, area: Rect, scores: list[Score]) -> list[Rect]:
    """Draw a top ten, and return its rows."""
    rank, points = theme.BUTTON.tinted(theme.MUTED), theme.BUTTON.tinted(theme.YELLOW)
    rows = split(area, 1, PLACES)
    for place, row in enumerate(rows):
        x, y = row.midleft
        canvas.panel(row, theme.PANEL if place < len(scores) else theme.SLATE, 8)
        if place == 0:
            canvas.icon("trophy", (x + 34, y), 36)
        else:
            canvas.text(str(place + 1), (x + 34, y), rank, "center")
        if place < len(scores):
            score = scores[place]
            canvas.text(score.name, (x + 74, y), theme.STRONG, room=200)
            canvas.text(f"{score.points:,}", (x + 390, y), points, "midright", 100)
            detail = "Assisted. " * score.assisted + score.detail
            canvas.text(detail, (x + 414, y), theme.NOTE, room=row.width - 554)
            canvas.text(score.day, (row.right - 16, y), theme.NOTE, "midright", 112)
        elif place == 0:
            canvas.text("No scores yet: this place is yours to take.", (x + 74, y), theme.NOTE)
    return rows
