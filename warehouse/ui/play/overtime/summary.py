"""The end of a run."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from warehouse.levels.generate.overtime.twists import SHIFTS
from warehouse.modes.overtime import DailyMode, OvertimeMode
from warehouse.modes.overtime.daily import Diary
from warehouse.modes.overtime.forklifts import FORKLIFTS
from warehouse.profile import Score
from warehouse.rules import PATTERN_BOSSES, BossMonster, State
from warehouse.ui import sdl
from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.input.controls import Shortcut
from warehouse.ui.menus.pause import leave_option
from warehouse.ui.play import team_card
from warehouse.ui.play.outcome import WATCH
from warehouse.ui.play.overtime.choice import draw_held
from warehouse.ui.play.replay import ReplayScene
from warehouse.ui.play.story.cutscene import draw_backdrop
from warehouse.ui.play.story.ending import Sunrise
from warehouse.ui.play.wording import clock
from warehouse.ui.shell.app import App
from warehouse.ui.widgets.dialog import Dialog, Option
from warehouse.ui.widgets.menu import grid, split
from warehouse.ui.zones import ZONES, zone_of

if TYPE_CHECKING:
    from warehouse.ui.play.scene import PlayScene

SHEET = Rect(40, 110, 872, 586)
FIRST_BUTTON = Rect(944, 112, 296, 46)
TEAM_CARD = Rect((FIRST_BUTTON.left, 456), team_card.SIZE)
STAGES_SHOWN = 25
COPY = "Copy result"
ENDING = "Five bosses, crated and on the lorry. The day staff will never know how close it was."


def outcome(play: PlayScene) -> RunSummary | RunEnding | None:
    """Return the screen for a run of Overtime that has just been lost or won."""
    mode = play.session.mode
    if not isinstance(mode, OvertimeMode):
        return None
    if play.session.state is State.LOST:
        return RunSummary(play, mode)
    return RunEnding(play, mode) if len(mode.ratings) + 1 == mode.twist.last_depth else None


class RunSummary(Dialog):
    """How far a run got, and with what. Enter goes on with a won run, or begins another."""

    appears_unasked = True
    is_overlay = False

    def __init__(self, play: PlayScene, mode: OvertimeMode) -> None:
        app, session, game = play.app, play.session, play.game
        self._play, self._game = play, game
        self._mode = mode.including(game.stage)
        self._report = mode.report(game.stage, session.score)
        self._verdict = self._compare(app.profile.top_ten(mode.table))
        self._text = self._report.text()
        if isinstance(mode, DailyMode):
            self._consult(Diary(app.profile), mode)
        self._again = partial(play.go_on, partial(session.move_to, mode.anew()))
        label_of = app.controls.label_of
        take_back = (f"Take it back ({label_of(Shortcut.UNDO)})", play.pace.take_back)
        self._is_lost = session.state is State.LOST
        go_on = partial(play.go_on, session.advance)
        again = (f"Same run again ({label_of(Shortcut.RESTART)})", self._again)
        options: list[Option] = [("Another run", go_on), again, *[take_back] * session.can_undo]
        if not self._is_lost:
            shift = min(mode.shift + (mode.table == "overtime"), len(SHIFTS) - 1)
            harder = partial(play.go_on, partial(session.move_to, mode.another(shift)))
            options = [("Keep going", go_on), (f"New run: {SHIFTS[shift].name}", harder)]
        options += [
            (COPY, lambda: copy_result(app, self._text)),
            (WATCH, lambda: app.push(ReplayScene(app, game.recording()))),
            leave_option(app, play.leave, session.is_kept),
        ]
        title = f"Clocked off at stage {mode.depth}" if self._is_lost else "The run is won!"
        super().__init__(app, title, options=options)
        self.stay_open_for(COPY, WATCH)
        for button, place in zip(self.menu.buttons, grid(FIRST_BUTTON), strict=False):
            button.rect = place

    def back(self) -> None:
        self.choose(self._play.leave)

    def press(self, key: str) -> None:
        match self._is_lost and self.shortcut(key):
            case Shortcut.RESTART:
                self.choose(self._again)
            case Shortcut.UNDO if self._play.session.can_undo:
                # It goes on rewinding for as long as it is held.
                self.choose(lambda: self.app.scene.press(key))
            case _:
                super().press(key)

    def _compare(self, table: list[Score]) -> str:
        best = max((s.points for s in table if s.id != self._report.run_id), default=0)
        if self._report.points > best:
            return "Your best run yet!"
        return f"{best - self._report.points:,} short of your best" if best else ""

    def _consult(self, diary: Diary, mode: DailyMode) -> None:
        """Go by the day's first run, which is the one that counts."""
        if counted := diary.reports.get(mode.day):
            self._text = diary.text(mode.day)
            practice = f"Practice. The day's result: {counted.line}"
            self._verdict = diary.streak_words(mode.day) if counted == self._report else practice

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(canvas, zone_of(self._game.level))
        canvas.badge(self.title, (SHEET.centerx, 56), 56, theme.YELLOW)
        canvas.panel(SHEET, theme.SLATE, 18, rim=theme.RAISED)
        self._draw_score(canvas)
        self._draw_stages(canvas, Rect(SHEET.left + 25, SHEET.top + 200, 822, 110))
        self._draw_figures(canvas, Rect(SHEET.left + 25, SHEET.top + 332, 822, 96))
        draw_held(canvas, Rect(SHEET.left + 25, SHEET.top + 450, 822, 110), self._mode.held)
        self.menu.draw(canvas)
        if self._mode.players > 1:
            team_card.draw_team_card(canvas, TEAM_CARD, "LAST STAGE", self._game.teamwork)

    def _draw_score(self, canvas: Canvas) -> None:
        (x, top), report = SHEET.midtop, self._report
        heading = report.heading + ", assisted" * report.is_assisted
        canvas.text(heading.upper(), (x, top + 34), theme.LABEL, "center", SHEET.width - 50)
        canvas.text(f"{report.points:,}", (x, top + 96), theme.TITLE.sized(84), "center")
        canvas.text(self._verdict, (x, top + 162), theme.BUTTON, "center", SHEET.width - 50)

    def _draw_stages(self, canvas: Canvas, box: Rect) -> None:
        """Draw a column for each stage, in its zone's colour, with its stars. The rest are dark."""
        mode = self._mode
        ratings = dict(enumerate(mode.ratings, mode.depth - len(mode.ratings) + 1))
        first, pitch = max(1, mode.depth - STAGES_SHOWN + 1), box.width / STAGES_SHOWN
        for index, depth in enumerate(range(first, first + STAGES_SHOWN)):
            column = Rect(box.left + index * pitch + 1, box.top, pitch - 3, box.height)
            zone, (x, y) = ZONES[mode.twist.zone_at(depth)], column.midbottom
            canvas.panel(column, zone.card if depth in ratings else theme.NIGHT, 6)
            canvas.panel(Rect(column.left, y - 5, column.width, 5), zone.accent, 2)
            canvas.text(str(depth), (x, y - 18), theme.LABEL.sized(14), "center", column.width)
            icons = ["explosion"] if ratings.get(depth) == 0 else ["star"] * ratings.get(depth, 0)
            for row, icon in enumerate(icons):
                canvas.icon(icon, (x, y - 42 - 25 * row), 26)

    def _draw_figures(self, canvas: Canvas, box: Rect) -> None:
        for (icon, name, value), tile in zip(figures_of(self._mode), split(box, 3), strict=True):
            canvas.panel(tile)
            canvas.icon(icon, (tile.left + 52, tile.centery), 60)
            canvas.text(name.upper(), (tile.left + 100, tile.top + 26), theme.LABEL)
            canvas.text(value, (tile.left + 100, tile.top + 60), theme.HEADING.sized(38), room=160)


class RunEnding(Sunrise):
    """The five bosses are shipped out at dawn. The run's summary follows."""

    def __init__(self, play: PlayScene, mode: OvertimeMode) -> None:
        bosses = [kind for kind in PATTERN_BOSSES if issubclass(kind, BossMonster)]
        summary = partial(play.app.push, RunSummary(play, mode))
        super().__init__(play.app, "Shift complete!", ENDING, bosses, summary, "Clock off")
        self._mode, self._points = mode.including(play.game.stage), play.session.points
        self.note = f"{FORKLIFTS[mode.forklift].name}, {SHIFTS[mode.shift].name.lower()}."

    def figures(self) -> list[tuple[str, str, str]]:
        return [*figures_of(self._mode), ("trophy", "Score", f"{self._points:,}")]


def figures_of(mode: OvertimeMode) -> list[tuple[str, str, str]]:
    """Return each figure's icon, name and value."""
    return [
        ("clock", "Time", clock(mode.ticks)),
        ("monster", "Monsters", f"{mode.monsters:,}"),
        ("star", "Stars", str(sum(mode.ratings))),
    ]


def copy_result(app: App, text: str) -> None:
    copied, failed = "Copied. Paste it to a friend.", "The clipboard cannot be reached."
    app.toasts.show(copied if sdl.copy_text(text) else failed)
