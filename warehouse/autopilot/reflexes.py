"""What a driver does about the monsters that are close by."""

from warehouse.autopilot.danger import Danger
from warehouse.autopilot.safe_steps import RANGE, SafeSteps
from warehouse.autopilot.strikes import Strike, Strikes
from warehouse.rules import ChasingMonster, Direction, Monster, Player, Stage
from warehouse.rules.geometry import neighbours

CLOSE = 5  # In steps.
STEPS_FORESEEN = 3  # Of a hunter, on its way to an ambush.


class Reflexes:
    """The choices of one moment: a strike that is in time, a place to wait for one, or flight."""

    def __init__(self, stage: Stage, player: Player, pace: int, lag: int) -> None:
        self._stage, self._player, self._pace = stage, player, pace
        self.here = stage.cell_of(player)
        self.danger = Danger(stage, self.here, lag)
        self.steps = SafeSteps(stage, player, self.danger, pace)
        near = [m for m in stage.monsters if self._steps_to(m) <= CLOSE or stage.floors]
        self._near = sorted(near, key=self._steps_to)[:RANGE]

    def strike(self) -> Direction | None:
        """Return the next move of the quickest strike that lands before its monster steps."""
        options = []
        for monster in self._near:
            in_hand = self.danger.ticks_to_step(monster)
            if in_hand > 0 and not monster.trapped_for:
                strikes = Strikes(self._stage, self._player, monster)
                timed = ((self._ticks(s), s) for s in strikes.at(self._stage.cell_of(monster)))
                options += [(ticks, strike) for ticks, strike in timed if ticks < in_hand]
        for _, strike in sorted(options, key=lambda option: option[0]):
            way = self.steps.first_way[strike.start] or strike.way
            is_blow = strike.start == self.here and strike.pushes == 1
            if is_blow or self.steps.is_safe(way):
                return way
        return None

    def ambush(self) -> Strike | None:
        """Return a strike at a cell that a hunter will cross, if the forklift waits to make it."""
        hunters = [m for m in self._near if isinstance(m, ChasingMonster) and not m.stuck_to]
        options = []
        for monster in hunters[:2]:
            strikes = Strikes(self._stage, self._player, monster)
            ticks = self.danger.ticks_to_step(monster)
            for cell in filter(self._stage.is_open, neighbours(self._stage.cell_of(monster))):
                for strike in strikes.at(cell):
                    delay = self._ticks(strike)
                    if delay < ticks + monster.delay and strike.pushes == 1:
                        is_likely = cell in strikes.path_towards(strike.start, 1)
                        if is_likely and self.danger.ticks_at(strike.start) > max(ticks, 0):
                            options.append((delay, strike))
        return min(options, key=lambda option: option[0])[1] if options else None

    def _ticks(self, strike: Strike) -> float:
        """Return how soon a strike could land."""
        steps = self.steps.steps.get(strike.start, float("inf"))
        return (steps + strike.pushes - 1) * self._pace + strike.slide + bool(strike.slide)

    def _steps_to(self, monster: Monster) -> int:
        return self._stage.cell_of(monster).steps_to(self.here)
