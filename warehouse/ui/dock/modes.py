"""The two ways to play in the Loading Dock: a whole game, and the campaign's bonus round."""

import random
from collections.abc import Callable
from functools import partial

from ...breakout import BonusRound, Game, Phase
from ...profile import Score
from ..app import App
from ..scene import Action, Scene
from ..scenes.scores import TABLES, ScoresScene, offer_score, save_score
from .hud import NO_SCORE
from .outcome import DockOutcome, NextLevel
from .play import DockPlay

TABLE = "breakout"


class WholeGame(DockPlay):
    """Level after level, for a high score. However it ends, the score is kept exactly once."""

    def __init__(self, app: App, seed: int | None) -> None:
        super().__init__(app, Game(random.getrandbits(32) if seed is None else seed))
        self._seed = seed
        self._is_assisted = False
        self._is_settled = False

    def update(self, seconds: float) -> None:
        self._is_assisted |= self.game.phase is Phase.PLAY and self.app.settings.speed < 100
        super().update(seconds)

    def outcome(self) -> Scene:
        leave = ("Leave" if len(self.app.scenes) > 1 else "Quit", self.leave)
        if not self.game.finished:
            return NextLevel(self.app, self.game, leave)
        scores: Action = partial(self._settle, self._show_scores)
        options = [("Play again", self.restart), ("High scores", scores), leave]
        return DockOutcome(self.app, self.game, self._news(), options, self.leave)

    def restart(self) -> None:
        self._settle(lambda: self.app.replace(WholeGame(self.app, self._seed)))

    def leave(self) -> None:
        self._settle(self.app.pop)

    def close(self) -> None:
        super().close()
        if self._owes_score:
            save_score(self.app, TABLE, self._score())

    @property
    def _owes_score(self) -> bool:
        return not (self._is_settled or self.has_cheats)

    def _score(self) -> Score:
        level = self.game.level
        detail = f"Level {level.number}: {level.name}"
        return Score("", self.game.driver.score, self._is_assisted, detail)

    def _settle(self, then: Action) -> None:
        owes_score, self._is_settled = self._owes_score, True
        if owes_score:
            offer_score(self.app, TABLE, self._score(), then)
        else:
            then()

    def _news(self) -> str:
        points, table = self.game.driver.score, self.app.profile.top_ten(TABLE)
        best = table[0].points if table else 0
        if self.has_cheats:
            return NO_SCORE
        if self._owes_score and self.app.profile.qualifies(TABLE, points):
            return "A new best score!" if points > best else "A top ten score!"
        return f"The score to beat is {best:,}." if best else "The last ball fell off the dock."

    def _show_scores(self) -> None:
        self.app.push(scores := ScoresScene(self.app))
        scores.open(list(TABLES).index(TABLE))


class BonusGame(DockPlay):
    """One level, for a life in the campaign. On leaving, it tells `then` whether it was won."""

    caption = "Bonus round"

    def __init__(self, app: App, number: int, then: Callable[[bool], None]) -> None:
        super().__init__(app, BonusRound(random.getrandbits(32), number))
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
