"""Keeping what a game earns: its recording, its result and its score."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from warehouse.gameplay.playthrough import Playthrough
from warehouse.gameplay.scoring import stars, tally
from warehouse.levels import write_level
from warehouse.levels.format.writer import save_level
from warehouse.profile import Result, Score
from warehouse.rules import State
from warehouse.ui.menus.scores import Claim
from warehouse.ui.play.runs import Run
from warehouse.ui.shell.app import App
from warehouse.ui.shell.scene import Action


class Referee:
    """Watches one try at one level, and sees that nothing it earns is lost or counted twice."""

    def __init__(self, app: App, run: Run, game: Playthrough) -> None:
        self.run: Run = run
        self.game: Playthrough = game
        self.caption = run.caption
        self.is_best = False
        self._app = app
        self._banked = run.banked
        self._carried = run.carried
        self._opening = len(game.turns)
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
        def again(then: Action) -> None:
            self.run.retry(self.game.stage)
            then()

        self._go_on(again, start)

    def advance(self, start: Action) -> None:
        self.run.record_to = None  # It holds this level's game, which the next must not replace.
        self._go_on(partial(self.run.advance, self._app, self.game.stage), start)

    def close(self) -> None:
        """Keep a game that is broken off, even by closing the window."""
        is_first = self.run.record_to and not self.run.has_recorded
        if not self._is_judged and (self._has_played or is_first):
            self._record()
        self._claim.close()

    @property
    def _has_played(self) -> bool:
        """Whether there is more to the game than the moves that it was opened with."""
        return self.game.has_begun and (not self._opening or len(self.game.turns) != self._opening)

    def _score(self) -> Score | None:
        """Return this try's score, or an earlier try's if that was higher."""
        if not (self.run.table and (self.game.is_over or self._banked)):
            return self._carried
        score = replace(self.run.score(self.game.stage), points=self.points)
        return self._carried if self._carried and self._carried.points > score.points else score

    def _go_on(self, prepare: Callable[[Action], object], start: Action) -> None:
        def hand_over() -> None:
            self._claim.waive()  # Only now, for the window may close in a bonus round.
            start()

        if self.run.carries_on(self.game.stage):
            self.run.carried = self._score()
            prepare(hand_over)
        else:
            self.run.carried = None
            self._claim.settle(partial(prepare, hand_over))

    def _record(self) -> str:
        recording = self.game.recording()
        replay = write_level(recording)
        if self._has_played:
            self._app.profile.last_game = replay
        if path := self.run.record_to:
            self.run.has_recorded = True
            try:
                save_level(recording, path)
            except OSError as error:
                self._app.profile.notices.append(f"Cannot record to {path}: {error.strerror}.")
        return replay
