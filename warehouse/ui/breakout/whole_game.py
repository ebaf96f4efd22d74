"""A whole game in the Loading Dock."""

from warehouse.breakout import Game, Phase
from warehouse.modes.generated import fresh_seed
from warehouse.modes.high_scores import DOCK_TABLE, TableEntry
from warehouse.modes.running_score import RunningScore
from warehouse.profile import Score
from warehouse.ui.breakout.hud import NO_SCORE
from warehouse.ui.breakout.outcome import DockOutcome, NextLevel
from warehouse.ui.breakout.play import DockPlay
from warehouse.ui.menus.pause import leave_option
from warehouse.ui.menus.scores import ScoresScene, ask_for_name
from warehouse.ui.shell.app import App
from warehouse.ui.shell.scene import Action, Scene
from warehouse.ui.widgets.dialog import Option


class WholeGame(DockPlay):
    """Level after level, for a high score. However it ends, the score is kept exactly once."""

    def __init__(self, app: App, seed: int | None) -> None:
        super().__init__(app, Game(fresh_seed() if seed is None else seed))
        self._seed = seed
        self._score = RunningScore()
        self._entry = TableEntry(app.profile, DOCK_TABLE)

    @property
    def _high_score(self) -> Score | None:
        if self.has_cheats:
            return None
        level = self.game.level
        return self._score.with_points(
            self.game.driver.score, f"Level {level.number}: {level.name}"
        )

    def update(self, seconds: float) -> None:
        if self.game.phase is Phase.PLAY and self.speed < 1:
            self._score.assist()
        super().update(seconds)

    def outcome(self) -> Scene:
        leave = leave_option(self.app, self.leave)
        if not self.game.finished:
            return NextLevel(self.app, self.game, leave)
        self._entry.save(self._high_score)
        options: list[Option] = [
            ("Play again", self.restart),
            ("High scores", self._show_scores),
            leave,
        ]
        return DockOutcome(self.app, self.game, self._news(), options, self.leave)

    def restart(self) -> None:
        self._end(then=lambda: self.app.replace(WholeGame(self.app, self._seed)))

    def leave(self) -> None:
        self._end(then=self.app.pop)

    def autosave(self) -> None:
        self._entry.save_in_background(self._high_score)

    def close(self) -> None:
        self._entry.save(self._high_score)
        super().close()

    def _end(self, then: Action) -> None:
        self._entry.save(self._high_score)
        ask_for_name(self.app, self._entry, then)

    def _show_scores(self) -> None:
        self._end(then=lambda: self.app.push(ScoresScene(self.app, DOCK_TABLE)))

    def _news(self) -> str:
        if self.has_cheats:
            return NO_SCORE
        if self._entry.place is not None:
            return "A new best score!" if self._entry.place == 0 else "A top ten score!"
        if table := self.app.profile.top_ten(DOCK_TABLE):
            return f"The score to beat is {table[0].points:,}."
        return "The last ball fell off the dock."
