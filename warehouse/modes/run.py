"""A run: where the player is in a mode, and the score so far."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Any

from warehouse.levels import Level
from warehouse.modes.mode import Mode
from warehouse.modes.running_score import RunningScore
from warehouse.profile import Score
from warehouse.rules import GameStage, State


@dataclass(frozen=True)
class Run:
    """Plain data, which can be saved. Each method that takes a stage takes the one in play."""

    mode: Mode
    score: RunningScore = field(default_factory=RunningScore)

    @property
    def level(self) -> Level:
        return self.mode.load_level()

    def points(self, stage: GameStage) -> int:
        return self.score.banked + stage.score.total

    def high_score(self, stage: GameStage) -> Score | None:
        """Return the run's line for its table. An unfinished first level earns none."""
        if not self.mode.table or (stage.state is State.PLAYING and not self.score.banked):
            return self.score.best
        detail = self.mode.caption + (", two players" if len(stage.players) > 1 else "")
        return self.score.with_points(stage.score.total, detail)

    def is_retry_costly(self, stage: GameStage) -> bool:
        """Say whether another try would give up the points of earlier levels."""
        return self.score.banked > 0 and not self.mode.keeps_score(stage)

    def retried(self, stage: GameStage) -> Run:
        """Return the run for another try at this level. Help with banked points is remembered."""
        score = self._score_after(stage)
        score.is_assisted = self.mode.is_retry_help or (score.is_assisted and score.banked > 0)
        if self.score.knows_solution:
            score.knows_solution = True
            score.assist()
        return Run(self.mode, score)

    def advanced(self, stage: GameStage) -> Run:
        """Return the run at whatever follows this finished stage. Only a win's points are kept."""
        score = self._score_after(stage)
        if self.mode.keeps_score(stage) and stage.state is State.WON:
            score.banked = self.points(stage)
        return Run(self.mode.after(stage), score)

    def after_bonus(self, prizes: int, with_cheats: bool) -> Run:
        is_assisted = self.score.is_assisted or (prizes > 0 and with_cheats)
        return Run(self.mode.after_bonus(prizes), replace(self.score, is_assisted=is_assisted))

    def with_players(self, players: int) -> Run:
        """Return the run for this many, in a mode that has a field of `players`."""
        change: dict[str, Any] = {"players": players}
        return Run(replace(self.mode, **change), self.score)

    def _score_after(self, stage: GameStage) -> RunningScore:
        if not self.mode.keeps_score(stage):
            return RunningScore()
        best = self.high_score(stage)
        return replace(self.score, best=best, is_try_assisted=False, knows_solution=False)
