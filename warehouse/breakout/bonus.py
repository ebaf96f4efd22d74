"""The bonus round: a race against the clock."""

from math import ceil

from warehouse.breakout.events import TimeUp
from warehouse.breakout.field import STEP
from warehouse.breakout.game import Game, Phase
from warehouse.breakout.level import Level, designed_levels
from warehouse.breakout.powerups import BallStorm


class BonusRound(Game):
    """One load to break before time is up. Each goal that is reached on the way wins a prize.

    Only the first serve is of three balls. To drop them all costs a length of pallet, but no life.
    """

    SECONDS = 45
    SHARES = (0.4, 0.7, 0.95)  # of the load, for each goal
    power_ups = (BallStorm,)  # the others would only waste time

    def __init__(self, seed: int, level: int = 1) -> None:
        super().__init__(seed, level)
        self.seconds_left: float = self.SECONDS
        self._has_begun = False

    @property
    def goals(self) -> list[int]:
        """How many bricks must be broken for each prize."""
        return [ceil(share * self.stack.at_first) for share in self.SHARES]

    @property
    def broken(self) -> int:
        return self.stack.at_first - self.stack.to_go

    @property
    def goals_reached(self) -> int:
        return sum(self.broken >= goal for goal in self.goals)

    @property
    def phase(self) -> Phase:
        return Phase.GAME_OVER if self.stack.to_go and self.seconds_left <= 0 else super().phase

    @property
    def finished(self) -> bool:
        return self.is_level_over

    def proceed(self) -> None:
        if self.finished:
            return
        if not self._has_begun:
            BallStorm(0, 0).apply(self.rally)
        self._has_begun = True
        self.rally.launch()

    def _deal(self, number: int) -> Level:
        loads = designed_levels("bonus_levels")
        return loads[(number - 1) % len(loads)]

    def _step(self) -> None:
        """The clock starts with the first serve, and waits for no other."""
        if self.is_level_over:
            return
        super()._step()
        if self._has_begun:
            self.seconds_left -= STEP
        if self.stack.to_go and self.broken >= self.goals[-1]:
            self.clear_level()
        elif self.phase is Phase.GAME_OVER:
            self._events.append(TimeUp())

    def _lose_life(self) -> None:
        self.paddle.shrink()
        self.start_rally()
