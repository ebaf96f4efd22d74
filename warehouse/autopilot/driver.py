"""Playing move by move, as a person does."""

from collections.abc import Generator
from random import Random

from warehouse.autopilot.plan_chooser import Choice, PlanChooser
from warehouse.autopilot.reflexes import Reflexes
from warehouse.rules import Direction, Move, Push, Stage

SPARE_TICKS = 6  # How far a plan may overrun, before another is made.
CLEAR_TICKS = 6  # No plan is made on a cell that may be struck this soon.


class Driver:
    """Strikes when it can, flees when it must, and otherwise works on a trap.

    It moves once in `pace` ticks, and is shown the monsters as they were `lag` ticks ago.
    """

    def __init__(self, seat: int, pace: int, lag: int, chance: Random) -> None:
        self._seat, self._pace, self._lag = seat, pace, lag
        self._chooser = PlanChooser(pace, lag, chance)
        self._choice: Choice | None = None
        self._deadline = self._kills = 0

    def decide(self, stage: Stage) -> Generator[None, None, Move | None]:
        """Return the next move, or None to wait. It pauses often while it plans."""
        reflexes = Reflexes(stage, stage.players[self._seat], self._pace, self._lag)
        steps = reflexes.steps
        if stage.tick > self._deadline or len(stage.kills) != self._kills:
            self._choice, self._kills = None, len(stage.kills)
        if way := reflexes.strike():
            return self._leave_plan(stage, way)
        if ambush := reflexes.ambush():
            way = steps.first_way[ambush.start]
            if steps.is_safe(way):
                return self._leave_plan(stage, way)
        is_clear = reflexes.danger.ticks_at(reflexes.here) > self._pace
        if not self._choice and stage.monsters and is_clear:
            self._choice = yield from self._chooser.choose(stage, reflexes.here)
            if self._choice:
                self._deadline = stage.tick + self._choice.ticks + SPARE_TICKS
        if self._choice:
            move, rest = self._follow(stage, reflexes, self._choice)
            if steps.is_safe(move.direction if move else None):
                self._choice = rest
                return move
        return self._leave_plan(stage, steps.flee())

    def _leave_plan(self, stage: Stage, way: Direction | None) -> Move | None:
        """Make a move of no plan's. One that shifts a box may spoil the plan."""
        if way and stage.at(stage.cell_of(stage.players[self._seat]).step(way)):
            self._choice = None
        return Move(way, seat=self._seat) if way else None

    def _follow(
        self, stage: Stage, reflexes: Reflexes, choice: Choice
    ) -> tuple[Move | None, Choice | None]:
        """Return a plan's next move, and what would be left of the plan after it."""
        plan = choice.plan
        if reflexes.here != plan.start:
            way = reflexes.steps.way_to(plan.start)
            return (Move(way, seat=self._seat), choice) if way else (None, None)
        if plan.steps + plan.follow_through <= 0:
            rest = plan._replace(rest=plan.rest - 1)
            return None, choice._replace(plan=rest) if rest.rest > 0 else None
        if plan.cue and plan.steps == 1 and not self._is_on_cue(stage, choice):
            return None, choice
        ahead = plan.start.step(plan.way)
        blocker = stage.at(ahead)
        player = stage.players[self._seat]
        if blocker in stage.monsters and not blocker.crush_victims(stage, player):
            return None, None
        rest = plan._replace(start=ahead, steps=plan.steps - 1)
        is_over = rest.steps + rest.follow_through <= 0 or Push(stage, player, plan.way).obstacle
        move = Move(plan.way, plan.pulling, self._seat)
        return move, None if is_over else choice._replace(plan=rest)

    def _is_on_cue(self, stage: Stage, choice: Choice) -> bool:
        position, index = self._chooser.imagine(stage, choice.index)
        present = position.stage
        return index is not None and present.cell_of(present.monsters[index]) == choice.plan.cue
