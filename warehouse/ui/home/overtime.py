"""Beginning a run of Overtime, or the day's run."""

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
from warehouse.ui.widgets.dialog import Dialog, Option, Prompt
from warehouse.ui.widgets.menu import grid
from warehouse.ui.widgets.stars import star_icon

LONGEST_SEED, WEEK = 20, 7
ABOUT = "Ever harder stages, a boss on every fifth, and an upgrade after each. How far can you get?"


def offer_overtime(app: App) -> None:
    def play(seed: int) -> None:
        start(app, OvertimeMode(app.players, seed))

    note = "A whole number. The same seed deals everybody the same run."
    prompt = Prompt(app, "Seed", note, "", READERS["seed"], play, LONGEST_SEED)
    options: list[Option] = [
        ("New run", lambda: play(fresh_seed())),
        ("Type a seed", partial(app.push, prompt)),
        ("Back", None),
    ]
    app.push(Dialog(app, "Overtime", ABOUT, options))


def daily_note(app: App) -> str:
    """Give today's twist and the streak, in a line."""
    today = date.today()
    return f"Today: {DailyMode.of(today, 1).name}. {Diary(app.profile).streak_words(today)}."


class DailyRun(Dialog):
    """A day's twist, the week behind it, and its result if it has been played."""

    def __init__(self, app: App, day: date | None = None) -> None:
        self._day = day or date.today()
        self._mode, self._diary = DailyMode.of(self._day, app.players), Diary(app.profile)
        self._report = self._diary.reports.get(self._day)
        is_done = self._report and self._report.is_final
        options: list[Option] = [
            ("Play for practice" if is_done else "Play", partial(start, app, self._mode))
        ]
        if self._report:
            options.append((COPY, partial(copy_result, app, self._diary.text(self._day))))
        super().__init__(app, self._mode.name, "", [*options, ("Back", None)], body_height=290)
        self.stay_open_for(COPY)

    def draw_body(self, canvas: Canvas) -> None:
        (x, top), (left, _, width, _) = self.body.midtop, self.body
        canvas.text(f"THE DAILY RUN FOR {self._day}", (x, top), theme.LABEL, "center", width)
        sentence = Rect(left, top + 22, width, 66)
        canvas.paragraph(self._mode.twist.sentence, sentence, theme.STRONG, centred=True)
        self._draw_week(canvas, Rect(left + 2, top + 94, 60, 84))
        streak = self._diary.streak_words(self._day)
        canvas.text(streak, (x, top + 210), theme.HEADING.tinted(theme.YELLOW), "center")
        result = self._report.line if self._report else "Only your first run of the day counts."
        canvas.text(result, (x, top + 250), theme.BODY, "center", width)

    def _draw_week(self, canvas: Canvas, first: Rect) -> None:
        days = (self._day - timedelta(ago) for ago in reversed(range(WEEK)))
        for day, tile in zip(days, grid(first, WEEK, gap=6), strict=False):
            canvas.panel(tile, theme.PANEL, 8, rim=theme.YELLOW if day == self._day else "")
            canvas.text(f"{day:%a}", (tile.centerx, tile.top + 18), theme.LABEL, "center", 54)
            canvas.icon(star_icon(day in self._diary.reports), (tile.centerx, tile.top + 54), 40)
