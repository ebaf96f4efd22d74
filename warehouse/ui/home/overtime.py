"""Overtime's page: a new run with a forklift and a shift, or the daily run."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from pygame import Rect

from warehouse.levels.format.headers import READERS
from warehouse.levels.generate.overtime.twists import PLAIN, SHIFTS
from warehouse.modes.generated import fresh_seed
from warehouse.modes.overtime import DailyMode, OvertimeMode
from warehouse.modes.overtime.daily import Diary
from warehouse.modes.overtime.forklifts import FORKLIFTS, Best, Garage
from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.play.overtime.summary import COPY, copy_result
from warehouse.ui.play.start import start
from warehouse.ui.play.wording import count
from warehouse.ui.shell.app import App
from warehouse.ui.widgets.dialog import Prompt
from warehouse.ui.widgets.menu import Button, Choice, grid
from warehouse.ui.widgets.page import BODY, Page
from warehouse.ui.widgets.stars import star_icon

LONGEST_SEED, WEEK = 20, 7
RUN = Rect(BODY.topleft, (580, BODY.height))
DAILY = RUN.move(BODY.width - RUN.width, 0)
NEW_RUN, TYPE_SEED = Rect(RUN.left + 30, 488, 520, 64), Rect(RUN.left + 30, 564, 520, 46)
PLAY_DAILY, BELOW_DAILY = (place.move(DAILY.left - RUN.left, 0) for place in (NEW_RUN, TYPE_SEED))
FIRST_TILE, SHIFT = Rect(RUN.left + 30, 284, 124, 132), Rect(RUN.left + 30, 430, 520, 46)
ABOUT = "Beat five bosses to win. You take a card after every stage."
ABOUT_SEEDS = "A whole number. The same seed deals everybody the same run."


class OvertimeScene(Page):
    """On the left a run of one's own. On the right today's run, with its twist and the streak."""

    title = "Overtime"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._forklift, self._shift = "", 0

    def enter(self) -> None:
        app = self.app
        self._daily, self._diary = DailyMode.of(date.today(), app.players), Diary(app.profile)
        self._report = self._diary.reports.get(self._daily.day)
        self._bests = Garage(app.profile).bests
        prompt = Prompt(app, "Seed", ABOUT_SEEDS, "", READERS["seed"], self._play, LONGEST_SEED)
        buttons = [
            Button(NEW_RUN, "New run", lambda: self._play(fresh_seed()), "forklift_side", ABOUT),
            Button(TYPE_SEED, "Type a seed", partial(app.push, prompt)),
            *self._forklift_buttons(),
            *self._daily_buttons(),
            self.back_button(),
        ]
        self.set_menu(buttons, focus=self.menu.buttons.index(self.menu.focused))

    def update(self, seconds: float) -> None:
        if self._daily.day != date.today():
            self.enter()
            self.app.draw()

    def _forklift_buttons(self) -> list[Button]:
        tiles: list[Button] = [
            ForkliftTile(place, word, self._bests.get(word), word == self._forklift, self._choose)
            for word, place in zip(FORKLIFTS, grid(FIRST_TILE, len(FORKLIFTS), 8), strict=False)
        ]
        numbers = [shift + 1 for shift in self._bests[self._forklift].open_shifts]
        if len(numbers) == 1:
            return tiles
        note = " ".join(each.sentence for each in SHIFTS[1 : self._shift + 1])
        name, show = SHIFTS[self._shift].name, f"{{}} of {len(SHIFTS)}".format
        return [*tiles, Choice(SHIFT, name, numbers, self._shift + 1, self._set_shift, show, note)]

    def _choose(self, word: str) -> None:
        if word in self._bests:
            self._forklift = word
            self._set_shift(len(self._bests[word].open_shifts))
        else:
            self.app.speaker.play("refuse")

    def _set_shift(self, number: int) -> None:
        self._shift = number - 1
        self.enter()

    def _daily_buttons(self) -> list[Button]:
        play = partial(start, self.app, self._daily)
        if not self._report:
            return [Button(PLAY_DAILY, "Daily run", play, "sun")]
        label = "Daily run: practise" if self._report.is_final else "Daily run: go on"
        copy = partial(copy_result, self.app, self._diary.text(self._daily.day))
        return [Button(PLAY_DAILY, label, play, "sun"), Button(BELOW_DAILY, COPY, copy)]

    def _play(self, seed: int) -> None:
        mode = OvertimeMode(self.app.players, seed, forklift=self._forklift, shift=self._shift)
        start(self.app, mode.anew())

    def draw_body(self, canvas: Canvas) -> None:
        focused = self.menu.focused
        word = focused.word if isinstance(focused, ForkliftTile) else self._forklift
        forklift = FORKLIFTS[word]
        label = "A run of your own" if word in self._bests else f"To open it: {forklift.task}"
        _draw_card(canvas, RUN, label, forklift.name, "")
        for icon, words, y in (
            ("star", forklift.gift, 226),
            ("star_empty", forklift.drawback, 258),
        ):
            canvas.icon(icon, (FIRST_TILE.left + 13, y), 26)
            canvas.text(words, (FIRST_TILE.left + 36, y), theme.BODY, room=SHIFT.width - 36)
        if len(self._bests[self._forklift].open_shifts) == 1:
            canvas.text("Win a run to open a harder shift.", SHIFT.center, theme.NOTE, "center")
        self._draw_daily(canvas)

    def _draw_daily(self, canvas: Canvas) -> None:
        today, twist = self._daily.day, self._daily.twist
        label = f"The daily run for {today.day} {today:%B}"
        box = _draw_card(canvas, DAILY, label, twist.name, twist.sentence)
        days = (today - timedelta(ago) for ago in reversed(range(WEEK)))
        for day, tile in zip(days, grid(Rect(box.topleft, (69, 88)), WEEK, gap=6), strict=False):
            canvas.panel(tile, theme.PANEL, 8, rim=theme.YELLOW if day == today else "")
            canvas.text(f"{day:%a}", (tile.centerx, tile.top + 20), theme.LABEL, "center", 60)
            canvas.icon(star_icon(day in self._diary.reports), (tile.centerx, tile.top + 57), 42)
        streak = self._diary.streak_words(today)
        canvas.text(streak, (box.centerx, box.top + 122), theme.HEADING, "center")
        result = self._report.line if self._report else "Everybody is dealt the same run today."
        canvas.text(result, (box.centerx, box.top + 162), theme.BODY, "center", box.width)
        if not self._report:
            canvas.text("Only your first try counts.", BELOW_DAILY.center, theme.NOTE, "center")


class ForkliftTile(Button):
    """A forklift with its best run, or else with a key."""

    def __init__(
        self, rect: Rect, word: str, best: Best | None, is_chosen: bool, take: Callable[[str], None]
    ) -> None:
        super().__init__(rect, FORKLIFTS[word].name, partial(take, word))
        self.word, self._best, self._is_chosen = word, best, is_chosen

    def draw(self, canvas: Canvas, focused: bool) -> None:
        if focused:
            canvas.panel(self.rect.inflate(8, 8), theme.YELLOW, 14)
        face = theme.RAISED if self._is_chosen else theme.NIGHT
        canvas.panel(self.rect, face, rim=theme.WHITE if self._is_chosen else "")
        (x, y), best = self.rect.midbottom, self._best
        canvas.icon(f"player_{self.word}".rstrip("_"), (x, y - 86), 76 if best else 56)
        lines = ["No run yet" if best else "Locked"]
        if not best:
            canvas.icon("key", (x + 30, y - 62), 36)
        elif best.stages:
            is_won = best.stages >= PLAIN.last_depth
            lines = [f"Shift {best.shift + 1}" + " won" * is_won, count(best.stages, "stage")]
        for row, line in enumerate(lines):
            canvas.text(line, (x, y - 34 + 19 * row), theme.LABEL.sized(15), "center", 116)


def _draw_card(canvas: Canvas, card: Rect, label: str, title: str, text: str) -> Rect:
    """Draw a card with its words, and return the room between those and its buttons."""
    canvas.panel(card, theme.SLATE, 18, rim=theme.RAISED)
    box = card.inflate(-60, -40)
    canvas.text(label.upper(), (box.left, box.top + 12), theme.LABEL, room=box.width)
    canvas.text(title, (box.left, box.top + 56), theme.TITLE, room=box.width)
    canvas.paragraph(text, Rect(box.left, box.top + 94, box.width, 66), theme.BODY)
    return Rect(box.left, box.top + 166, box.width, 180)
