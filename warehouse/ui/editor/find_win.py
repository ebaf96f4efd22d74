"""The two ways to prove that a level can be won: by hand, and by the autopilot."""

from functools import partial

from pygame import Rect

from warehouse.autopilot.prover import Prover
from warehouse.autopilot.search import TIME_LIMIT
from warehouse.levels.editing.draft import Draft
from warehouse.levels.moves import Turn
from warehouse.modes import Session, level_run
from warehouse.profile import Profile
from warehouse.rules import Monster
from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.play import wording
from warehouse.ui.play.replay import ReplayScene
from warehouse.ui.shell.app import App
from warehouse.ui.widgets.dialog import Dialog, Option

SLICE = 0.008  # Seconds of search in a frame.


def watch_win(app: App, draft: Draft) -> None:
    app.push(ReplayScene(app, draft.level, "The stored moves"))


class PlayTest(Session):
    """A test-play, which stores each win in the draft."""

    def __init__(self, profile: Profile, draft: Draft) -> None:
        super().__init__(profile, level_run(draft.level, "Test play"))
        self._draft = draft

    def keep_win(self) -> None:
        self._draft.store_win(self.game.turns)


class AutopilotDialog(Dialog):
    """Searches for a win, a slice in each frame, until it has an answer or is cancelled."""

    def __init__(self, app: App, draft: Draft) -> None:
        super().__init__(app, "Can it be won?", options=[("Cancel", None)], body_height=124)
        self._draft = draft
        self._search = Prover(draft.level)
        self._seconds = 0.0

    @property
    def is_still(self) -> bool:
        return False

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        self._search.work(SLICE)
        if self._search.moves:
            self._succeed(self._search.moves)
        elif self._search.is_done:
            self._tell("No win", self._why_not(), [("OK", None)])
        elif self._seconds >= TIME_LIMIT:
            message = f"{self._search.status}. There may still be a win: try playing it yourself."
            self._seconds, more = 0, partial(self.app.push, self)
            self._tell("No win found yet", message, [("Keep looking", more), ("Stop", None)])

    def draw_body(self, canvas: Canvas) -> None:
        left, top, width, _ = self.body
        x = self.body.centerx
        canvas.text("The autopilot is looking for a win.", (x, top + 10), theme.BODY, "center")
        canvas.meter(Rect(left + 40, top + 42, width - 80, 16), self._seconds / TIME_LIMIT)
        canvas.text(self._search.status, (x, top + 86), theme.NOTE, "center", width)

    def _succeed(self, moves: tuple[Turn, ...]) -> None:
        self._draft.store_win(moves)
        win = "the shortest win" if self._search.is_exhaustive else "a win"
        length = wording.duration(self._draft.level, len(moves))
        message = f"The autopilot found {win}, in {length}. It is now stored with the level."
        watch = partial(watch_win, self.app, self._draft)
        self._tell("It can be won!", message, [("Watch it", watch), ("Back to the editor", None)])

    def _why_not(self) -> str:
        level = self._draft.level
        if self._search.is_exhaustive:
            return f"With one forklift and no life lost, {self._search.status}."
        if not (level.waves or any(level.cells(level.symbols_of(Monster)))):
            return "There are no monsters to trap. Paint some first, or add a wave."
        return "There are too few boxes to trap the monsters."

    def _tell(self, title: str, message: str, options: list[Option]) -> None:
        self.app.replace(Dialog(self.app, title, message, options))
