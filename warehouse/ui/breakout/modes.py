"""The two ways to play in the Loading Dock: a whole game, and the campaign's bonus round."""

from collections.abc import Callable
from functools import partial

from warehouse.breakout import BonusRound, Game, Phase
from warehouse.profile import Score
from warehouse.ui.breakout.hud import NO_SCORE
from warehouse.ui.breakout.outcome import DockOutcome, NextLevel
from warehouse.ui.breakout.play import DockPlay
from warehouse.ui.game_scene import fresh_seed
from warehouse.ui.menus.pause import leave_option
from warehouse.ui.menus.scores import Claim, ScoresScene
from warehouse.ui.shell.app import App
from warehouse.ui.shell.scene import Action, Scene
from warehouse.ui.widgets.dialog import Option

TABLE = "breakout"


class WholeGame(DockPlay):
    """Level after level, for a high score. However it ends, the score is kept exactly once."""

    def __init__(self, app: App, seed: int | None) -> None:
        super().__init__(app, Game(fresh_seed() if seed is None else seed))
        self._seed = seed
        self._is_assisted = False
        self._claim = Claim(app, TABLE, self._score)

    def update(self, seconds: float) -> None:
        self._is_assisted |= self.game.phase is Phase.PLAY and self.app.settings.speed < 100
        super().update(seconds)

    def outcome(self) -> Scene:
        leave = leave_option(self.app, self.leave)
        if not self.game.finished:
            return NextLevel(self.app, self.game, leave)
        scores: Action = partial(self._claim.settle, self._show_scores)
        options: list[Option] = [("Play again", self.restart), ("High scores", scores), leave]
        return DockOutcome(self.app, self.game, self._news(), options, self.leave)

    def restart(self) -> None:
        self._claim.settle(lambda: self.app.replace(WholeGame(self.app, self._seed)))

    def leave(self) -> None:
        self._claim.settle(self.app.pop)

    def close(self) -> None:
        super().close()
        self._claim.close()

    def _score(self) -> Score | None:
        level = self.game.level
        detail = f"Level {level.number}: {level.name}"
        return (
            None
            if self.has_cheats
            else Score("", self.game.driver.score, self._is_assisted, detail)
        )

    def _news(self) -> str:
        points, table = self.game.driver.score, self.app.profile.top_ten(TABLE)
        best = table[0].points if table else 0
        if self.has_cheats:
            return NO_SCORE
        if self._claim.winning_score:
            return "A new best score!" if points > best else "A top ten score!"
        return f"The score to beat is {best:,}." if best else "The last ball fell off the dock."

    def _show_scores(self) -> None:
        self.app.push(ScoresScene(self.app, TABLE))


class BonusGame(DockPlay):
    """One level, for a life in the campaign. On leaving, it tells `then` whether it was won."""

    caption = "Bonus round"

    def __init__(self, app: App, number: int, then: Callable[[bool], None]) -> None:
        super().__init__(app, BonusRound(fresh_seed(), number))
        self._number = number
        self._then = then

    @property
    def is_won(self) -> bool:
        return self.game.phase is Phase.VICTORY

    def outcome(self) -> Scene:
        news = "You win a life for the next level." if self.is_won else "No extra life this time."
        options = [("Back to the campaign", self.leave)]
        return DockOutcome(self.app, self.game, news, options, self.leave)

    def restart(self) -> None:
        self.app.replace(BonusGame(self.app, self._number, self._then))

    def leave(self) -> None:
        self.app.pop()
        self._then(self.is_won)
