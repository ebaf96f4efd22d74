"""What a driver does about the monsters that are close by."""

from collections.abc import Iterator
from math import inf

from warehouse.autopilot.danger import Danger, Skill
from warehouse.autopilot.safe_steps import SafeSteps
from warehouse.autopilot.strikes import Strike, Strikes
from warehouse.rules import ChasingMonster, GameStage, Monster, Player

CLOSE = 5  # In steps. A box that slides on ice reaches further.
MOST_WATCHED = 4
MOST_AMBUSHED = 2


class Reflexes:
    """The choices of one moment: a strike that is in time, a place to wait for one, or flight."""

    def __init__(self, stage: GameStage, player: Player, skill: Skill) -> None:
        self._stage, self._player, self._pace = stage, player, skill.pace
        self.here = stage.cell_of(player)
        self._danger = Danger(stage, self.here, skill.lag)
        self.steps = SafeSteps(stage, player, self._danger, skill)
        near = [m for m in stage.monsters if self._steps_to(m) <= CLOSE or stage.floors]
        self._near = sorted(near, key=self._steps_to)[:MOST_WATCHED]

    @property
    def must_move(self) -> bool:
        return self._danger.ticks_at(self.here) <= self._pace

    def strike(self) -> Strike | None:
        """Return the quickest strike that lands before its monster steps."""
        return min(filter(self._can_start, self._strikes()), key=self._ticks, default=None)

    def ambush(self) -> Strike | None:
        """Return the nearest place to wait for a strike, as a strike of no pushes."""
        strike = min(self._ambushes(), key=self._ticks, default=None)
        return strike._replace(pushes=0) if strike else None

    def _strikes(self) -> Iterator[Strike]:
        for monster in self._near:
            in_hand = self._danger.ticks_to_step(monster)
            if in_hand > 0 and not monster.trapped_for:
                strikes = Strikes(self._stage, self._player, monster)
                cell = self._stage.cell_of(monster)
                yield from (strike for strike in strikes.at(cell) if self._ticks(strike) < in_hand)

    def _can_start(self, strike: Strike) -> bool:
        """A blow that lands at once needs no safe cell: it removes the threat."""
        if strike.start == self.here and strike.pushes == 1:
            return True
        return self.steps.is_safe(self.steps.first_way[strike.start] or strike.way)

    def _ambushes(self) -> Iterator[Strike]:
        hunters = [m for m in self._near if isinstance(m, ChasingMonster) and not m.stuck_to]
        for hunter in hunters[:MOST_AMBUSHED]:
            steps_in = self._danger.ticks_to_step(hunter)
            for strike in Strikes(self._stage, self._player, hunter).ambushes():
                if (
                    self._ticks(strike) < steps_in + hunter.delay
                    and strike.start.steps_to(self._stage.cell_of(hunter)) > 1
                    and self.steps.is_safe(self.steps.first_way[strike.start])
                ):
                    yield strike

    def _ticks(self, strike: Strike) -> float:
        """Return how soon a strike could land."""
        moves = self.steps.steps.get(strike.start, inf) + strike.pushes
        return (moves - 1) * self._pace + (strike.slide + 1 if strike.slide else 0)

    def _steps_to(self, monster: Monster) -> int:
        return self._stage.cell_of(monster).steps_to(self.here)
