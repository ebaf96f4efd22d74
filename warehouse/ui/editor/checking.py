"""Whether a draft is sound: its warnings, and a win by hand or by the autopilot."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from warehouse.autopilot.prover import Prover
from warehouse.autopilot.search import TIME_LIMIT
from warehouse.levels import Level
from warehouse.levels.editing.draft import Draft
from warehouse.levels.format.checks import Inspection, LevelWarning
from warehouse.levels.moves import Turn
from warehouse.modes import Session, SingleLevelMode
from warehouse.profile import Profile
from warehouse.rules import Cell, Monster, blame
from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.play import wording
from warehouse.ui.play.replay import ReplayScene
from warehouse.ui.shell.app import App
from warehouse.ui.widgets import legend
from warehouse.ui.widgets.dialog import Dialog, Option
from warehouse.ui.widgets.menu import grid

MOST_LISTED = 8
_SMALL = theme.BODY.sized(16)
SLICE = 0.008  # Seconds of work in a frame.


class LiveCheck:
    """Keeps inspecting a level as it changes, and shows the warnings and the stored win."""

    def __init__(self, level: Level, file_warnings: Sequence[str]) -> None:
        self._file_warnings = file_warnings
        self._running = self._finished = Inspection(level)

    @property
    def warnings(self) -> list[str]:
        return [*(warning.cause for warning in self._finished.warnings), *self._file_warnings]

    @property
    def flagged_cells(self) -> list[Cell]:
        return [warning.cell for warning in self._finished.warnings if warning.cell]

    def has_checked(self, level: Level) -> bool:
        return self._finished.is_done and self._finished.level == level

    def update(self, level: Level) -> None:
        """Inspect for a slice of time. A fault in a programmer's own class is one more warning."""
        if level != self._running.level:
            self._running = Inspection(level)
        try:
            self._running.work(SLICE)
        except Exception as error:
            if not (fault := blame(error)):
                raise
            self._running.warnings.insert(0, LevelWarning(fault))
        if self._running.is_done:
            self._finished = self._running

    def draw(self, canvas: Canvas, card: Rect, level: Level) -> None:
        warnings, icon, headline = self.warnings, "star_empty", "No win stored"
        if level.moves and not self.has_checked(level):
            icon, headline = "clock", "Trying the moves..."
        elif level.moves and self._finished.won_in:
            icon, headline = "star", f"Won in {wording.duration(level, self._finished.won_in)}"
        canvas.icon(icon, (card.left + 13, card.top + 18), 28)
        canvas.text(headline, (card.left + 36, card.top + 18), theme.STRONG, room=card.width - 36)
        below = Rect(card.left + 36, card.top + 38, card.width - 36, 76 if warnings[1:] else 100)
        if warnings:
            _draw_warning(canvas, below, warnings[0], _SMALL)
            if len(warnings) > 1:
                more = f"{len(warnings) - 1:,} more"
                legend.entry(canvas, ["f8"], more, (below.left, card.bottom - 12))
        else:
            advice = "" if level.moves else " Win a test play, or ask the autopilot."
            canvas.paragraph(f"No warnings.{advice}", below, _SMALL.tinted(theme.MUTED))


class WarningList(Dialog):
    """The warnings that the sidebar has no room for."""

    def __init__(self, app: App, warnings: Sequence[str]) -> None:
        self._warnings = list(warnings[:MOST_LISTED])
        if len(warnings) > MOST_LISTED:
            self._warnings[-1] = f"and {len(warnings) - MOST_LISTED + 1:,} more"
        super().__init__(app, "Warnings", body_height=56 * len(self._warnings) + 4)

    def draw_body(self, canvas: Canvas) -> None:
        places = grid(Rect(self.body.left + 36, self.body.top, self.body.width - 36, 48), gap=8)
        for warning in self._warnings:
            _draw_warning(canvas, next(places), warning, theme.NOTE)


def _draw_warning(canvas: Canvas, place: Rect, cause: str, style: theme.Style) -> None:
    canvas.icon("alert", (place.left - 23, place.top + 12), 24)
    canvas.paragraph(cause[0].upper() + cause[1:], place, style.tinted(theme.YELLOW))


def watch(app: App, draft: Draft) -> None:
    app.push(ReplayScene(app, draft.level, "The stored moves"))


class PlayTest(Session):
    """A test-play, which stores each win in the draft."""

    def __init__(self, profile: Profile, draft: Draft) -> None:
        super().__init__(profile, SingleLevelMode(draft.level, "Test play"))
        self._draft = draft

    def keep_win(self) -> None:
        self._draft.store_win(self.game.turns)


class AutopilotDialog(Dialog):
    """Searches for a win, a slice in each frame, until it has an answer or is cancelled."""

    def __init__(self, app: App, draft: Draft) -> None:
        super().__init__(app, "Can it be won?", options=[("Cancel", None)], body_height=124)
        self._draft = draft
        self._prover = Prover(draft.level)
        self._seconds = 0.0

    @property
    def is_still(self) -> bool:
        return False

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        self._prover.work(SLICE)
        search = self._prover.search
        if search.moves:
            self._succeed(search.moves)
        elif search.is_done:
            self._report("No win", self._why_not(), [("OK", None)])
        elif self._seconds >= TIME_LIMIT:
            message = f"{search.status}. There may still be a win: try playing it yourself."
            self._seconds, more = 0, partial(self.app.push, self)
            self._report("No win found yet", message, [("Keep looking", more), ("Stop", None)])

    def draw_body(self, canvas: Canvas) -> None:
        (left, top, width, _), x = self.body, self.body.centerx
        canvas.text("The autopilot is looking for a win.", (x, top + 10), theme.BODY, "center")
        canvas.meter(Rect(left + 40, top + 42, width - 80, 16), self._seconds / TIME_LIMIT)
        canvas.text(self._prover.search.status, (x, top + 86), theme.NOTE, "center", width)

    def _succeed(self, moves: tuple[Turn, ...]) -> None:
        self._draft.store_win(moves)
        win = "the shortest win" if self._prover.is_exhaustive else "a win"
        length = wording.duration(self._draft.level, len(moves))
        message = f"The autopilot found {win}, in {length}. It is now stored with the level."
        show = partial(watch, self.app, self._draft)
        self._report("It can be won!", message, [("Watch it", show), ("Back to the editor", None)])

    def _why_not(self) -> str:
        level = self._draft.level
        if self._prover.is_exhaustive:
            return f"With one forklift and no life lost, {self._prover.search.status}."
        if not (level.waves or any(level.cells(level.symbols_of(Monster)))):
            return "There are no monsters to trap. Paint some first, or add a wave."
        return "There are too few boxes to trap the monsters."

    def _report(self, title: str, message: str, options: list[Option]) -> None:
        self.app.replace(Dialog(self.app, title, message, options))
