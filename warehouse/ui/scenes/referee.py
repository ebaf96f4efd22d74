"""Keeping what a game earns: its recording, its result and its score."""

from warehouse.levels import write_level
from warehouse.levels.playthrough import Playthrough
from warehouse.levels.scoring import stars, tally
from warehouse.levels.writer import save_level
from warehouse.profile import Result, Score
from warehouse.rules import State
from warehouse.ui.app import App
from warehouse.ui.scene import Action
from warehouse.ui.scenes.runs import Run
from warehouse.ui.scenes.scores import Claim


class Referee:
    """Watches one try at one level, and sees that nothing it earns is lost or counted twice."""

    def __init__(self, app: App, run: Run, game: Playthrough) -> None:
        self.run: Run = run
        self.game: Playthrough = game
        self.caption = run.caption
        self.is_best = False
        self._app = app
        self._banked = run.banked
        self._is_assisted = False
        self._is_judged = False
        self._claim = Claim(app, run.table, self._score)

    @property
    def points(self) -> int:
        return self._banked + tally(self.game.stage).total

    def assist(self) -> None:
        """Note that the player has had help."""
        self._is_assisted = self.run.assisted = True

    def judge(self) -> bool:
        """Keep a game that has just ended, and say whether this is the first news of that."""
        if self._is_judged:
            return False
        self._is_judged = True
        replay, stage = self._record(), self.game.stage
        if stage.state is State.WON:
            self.run.note_win(self.game)
        if stage.state is State.WON and self.run.level_id:
            earned = sum(stars(self.game.level, stage))
            result = Result(earned, tally(stage).total, stage.tick, self._is_assisted, replay)
            self.is_best = self._app.profile.record_result(self.run.level_id, result)
        return True

    def reopen(self) -> None:
        """Note that the game has gone back to before its end."""
        self._is_judged = self.is_best = False

    def leave(self) -> None:
        self._claim.settle(self._app.pop)

    def retry(self, start: Action) -> None:
        def again() -> None:
            self.run.retry(self.game.stage)
            start()

        self._go_on(again)

    def advance(self, start: Action) -> None:
        self._go_on(lambda: self.run.advance(self._app, self.game.stage, start))

    def close(self) -> None:
        """Keep a game that is broken off, even by closing the window."""
        is_first = self.run.record_to and not self.run.has_recorded
        if not self._is_judged and (self.game.has_begun or is_first):
            self._record()
        self._claim.close()

    def _score(self) -> Score | None:
        has_score = self.run.table and (self.game.is_over or self._banked)
        return self.run.score(self.game.stage) if has_score else None

    def _go_on(self, then: Action) -> None:
        if self.run.carries_on(self.game.stage):
            self._claim.waive()  # The next try takes the score over.
        self._claim.settle(then)

    def _record(self) -> str:
        recording = self.game.recording()
        replay = write_level(recording)
        if self.game.has_begun:
            self._app.profile.last_game = replay
        if path := self.run.record_to:
            self.run.has_recorded = True
            try:
                save_level(recording, path)
            except OSError as error:
                self._app.profile.notices.append(f"Cannot record to {path}: {error.strerror}.")
        return replay
