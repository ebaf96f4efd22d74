"""Overtime's page: a new run, or the daily run."""

from datetime import date, timedelta
from functools import partial

from pygame import Rect

from warehouse.levels.format.headers import READERS
from warehouse.modes.generated import fresh_seed
from warehouse.modes.overtime import DailyMode, OvertimeMode
from warehouse.modes.overtime.daily import Diary
from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.play.overtime.summary import COPY, copy_result
from warehouse.ui.play.start import start
from warehouse.ui.shell.app import App
from warehouse.ui.widgets.dialog import Prompt
from warehouse.ui.widgets.menu import Button, grid
from warehouse.ui.widgets.page import BODY, Page
from warehouse.ui.widgets.stars import star_icon

LONGEST_SEED, WEEK, RUNS_SHOWN = 20, 7, 3
RUN = Rect(BODY.topleft, (580, BODY.height))
DAILY = RUN.move(BODY.width - RUN.width, 0)
ABOUT = "Ever harder stages, a boss on every fifth, and an upgrade after each. How far can you get?"
ABOUT_SEEDS = "A whole number. The same seed deals everybody the same run."


def offer_overtime(app: App) -> None:
    app.push(OvertimeScene(app))


def daily_note(app: App) -> str:
    """Give today's twist and the streak, in a line."""
    today = date.today()
    return f"Today: {DailyMode.of(today, 1).name}. {Diary(app.profile).streak_words(today)}."


class OvertimeScene(Page):
    """On the left a run of one's own. On the right today's run, with its twist and the streak."""

    title = "Overtime"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.set_menu([self.back_button()])

    def enter(self) -> None:
        app = self.app
        self._daily, self._diary = DailyMode.of(date.today(), app.players), Diary(app.profile)
        self._report = self._diary.reports.get(self._daily.day)
        self._best_runs = app.profile.top_ten("overtime")[:RUNS_SHOWN]
        prompt = Prompt(app, "Seed", ABOUT_SEEDS, "", READERS["seed"], self._play, LONGEST_SEED)
        first, second = _button_places(RUN)
        buttons = [
            Button(first, "New run", lambda: self._play(fresh_seed()), "forklift_side"),
            Button(second, "Type a seed", partial(app.push, prompt)),
            *self._daily_buttons(),
            self.back_button(),
        ]
        self.set_menu(buttons, focus=self.menu.buttons.index(self.menu.focused))

    def update(self, seconds: float) -> None:
        if self._daily.day != date.today():
            self.enter()
            self.app.draw()

    def _daily_buttons(self) -> list[Button]:
        first, second = _button_places(DAILY)
        play = partial(start, self.app, self._daily)
        if not self._report:
            return [Button(first, "Daily run", play, "sun")]
        label = "Daily run: practise" if self._report.is_final else "Daily run: go on"
        copy = partial(copy_result, self.app, self._diary.text(self._daily.day))
        return [Button(first, label, play, "sun"), Button(second, COPY, copy)]

    def _play(self, seed: int) -> None:
        start(self.app, OvertimeMode(self.app.players, seed))

    def draw_body(self, canvas: Canvas) -> None:
        box = _draw_card(canvas, RUN, "A RUN OF YOUR OWN", "Clock on", ABOUT)
        rows = grid(Rect(box.topleft, (box.width, 56)), gap=6)
        for score, row in zip(self._best_runs, rows, strict=False):
            canvas.panel(row, theme.PANEL, 8)
            canvas.icon("trophy", (row.left + 32, row.centery), 36)
            canvas.text(f"{score.points:,}", (row.left + 64, row.centery), theme.HEADING, room=150)
            canvas.text(score.detail, row.move(-16, 0).midright, theme.NOTE, "midright", 290)
        if not self._best_runs:
            canvas.icon("trophy", (box.centerx, box.top + 56), 96)
            note = "Your best runs will stand here."
            canvas.text(note, (box.centerx, box.top + 140), theme.NOTE, "center")
        self._draw_daily(canvas)

    def _draw_daily(self, canvas: Canvas) -> None:
        today, twist = self._daily.day, self._daily.twist
        box = _draw_card(canvas, DAILY, f"THE DAILY RUN FOR {today}", twist.name, twist.sentence)
        days = (today - timedelta(ago) for ago in reversed(range(WEEK)))
        for day, tile in zip(days, grid(Rect(box.topleft, (69, 88)), WEEK, gap=6), strict=False):
            canvas.panel(tile, theme.PANEL, 8, rim=theme.YELLOW if day == today else "")
            canvas.text(f"{day:%a}", (tile.centerx, tile.top + 20), theme.LABEL, "center", 60)
            canvas.icon(star_icon(day in self._diary.reports), (tile.centerx, tile.top + 57), 42)
        streak = self._diary.streak_words(today)
        canvas.text(streak, (box.centerx, box.top + 122), theme.HEADING, "center")
        result = self._report.line if self._report else "Only your first run of the day counts."
        canvas.text(result, (box.centerx, box.top + 162), theme.BODY, "center", box.width)


def _draw_card(canvas: Canvas, card: Rect, label: str, title: str, text: str) -> Rect:
    """Draw a card with its words, and return the room between those and its buttons."""
    canvas.panel(card, theme.SLATE, 18, rim=theme.RAISED)
    box = card.inflate(-60, -40)
    canvas.text(label, (box.left, box.top + 12), theme.LABEL, room=box.width)
    canvas.text(title, (box.left, box.top + 56), theme.TITLE, room=box.width)
    canvas.paragraph(text, Rect(box.left, box.top + 94, box.width, 66), theme.BODY)
    return Rect(box.left, box.top + 166, box.width, 180)


def _button_places(card: Rect) -> tuple[Rect, Rect]:
    first = Rect(card.left + 30, card.bottom - 146, card.width - 60, 64)
    return first, Rect(first.left, first.bottom + 12, first.width, 46)
