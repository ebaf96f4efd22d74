"""The top-ten tables, and putting a name to a new score."""

from collections.abc import Callable
from dataclasses import replace

from pygame import Rect

from warehouse.profile import Score
from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.shell.app import App
from warehouse.ui.shell.scene import Action
from warehouse.ui.widgets.menu import Button
from warehouse.ui.widgets.page import BODY, Page, TabbedPage
from warehouse.ui.widgets.text_field import TextField

TABLES = {
    "campaign": "Campaign",
    "classic": "Classic",
    "puzzles": "Puzzles",
    "endless": "Endless",
    "breakout": "Loading Dock",
}
NAMELESS, LONGEST_NAME = "Driver", 16
ROW = 48


class ScoresScene(TabbedPage):
    """Shows each mode's top ten."""

    title = "High scores"

    def __init__(self, app: App, table: str = "campaign") -> None:
        super().__init__(app, list(TABLES.values()), list(TABLES).index(table))

    def open(self, tab: int) -> None:
        super().open(tab)
        self._scores = self.app.profile.top_ten(list(TABLES)[tab])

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

    def __init__(self, app: App, table: str, score: Score, then: Action) -> None:
        super().__init__(app)
        self.title = f"A top ten score in {TABLES[table]}!"
        self.field = TextField(app.settings.name or NAMELESS, LONGEST_NAME)
        self._table, self._score, self._then = table, score, then
        self._scores = app.profile.top_ten(table)[:9]
        self._place = sum(other.points >= score.points for other in self._scores)
        self._scores.insert(self._place, score)
        note = "Type your name and press Enter. On a gamepad, dial it with the d-pad."
        self.set_menu([Button(self.back_button().rect, "Save", self.back, note=note)])

    def back(self) -> None:
        super().back()
        self._then()

    def close(self) -> None:
        self.app.settings.name = self.field.text.strip()
        self.app.profile.save_settings()
        _save(self.app, self._table, self._score)

    def draw_body(self, canvas: Canvas) -> None:
        _draw_table(canvas, self._scores)
        self.field.draw(canvas, Rect(BODY.left + 76, _row(self._place).top, 300, ROW - 4))


class Claim:
    """A game's right to a place in a table, which is taken up once however the game ends.

    `score` returns the score as it stands, or None if there is nothing to claim.
    """

    def __init__(self, app: App, table: str, score: Callable[[], Score | None]) -> None:
        self._app = app
        self._table = table
        self._score = score

    @property
    def winning_score(self) -> Score | None:
        """The score, if it is still unclaimed and makes the top ten."""
        score = self._score()
        return score if score and self._app.profile.qualifies(self._table, score.points) else None

    def settle(self, then: Action) -> None:
        """Ask for a name if the score makes the top ten, and afterwards go on."""
        score = self.winning_score
        self.waive()
        if score:
            self._app.push(NameEntry(self._app, self._table, score, then))
        else:
            then()

    def close(self) -> None:
        """Keep an unclaimed score with no questions, for the window is closing."""
        if score := self.winning_score:
            _save(self._app, self._table, score)

    def waive(self) -> None:
        self._score = lambda: None


def _save(app: App, table: str, score: Score) -> None:
    app.profile.add_score(table, replace(score, name=app.settings.name or NAMELESS))


def _row(place: int) -> Rect:
    return Rect(BODY.left, BODY.top + 22 + place * (ROW + 2), BODY.width, ROW - 4)


def _draw_table(canvas: Canvas, scores: list[Score]) -> None:
    for place in range(10):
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
