"""Playing move by move, as a person does."""

from random import Random

from warehouse.autopilot.danger import Skill
from warehouse.autopilot.plan_chooser import Choice, PlanChooser
from warehouse.autopilot.reflexes import Reflexes
from warehouse.autopilot.tricks import Tricks
from warehouse.rules import Direction, GameStage, Move, Push
from warehouse.time_slices import Steps

SPARE_TICKS = 12  # How far a plan may overrun, before another is made.


class Driver:
    """Strikes when it can, flees when it must, and otherwise works on a trap."""

    def __init__(self, seat: int, skill: Skill, chance: Random) -> None:
        self.move: Move | None = None
        """What was last decided. None is to wait."""
        self._seat, self._skill = seat, skill
        self._chooser = PlanChooser(skill, chance)
        self._choice: Choice | None = None
        self._deadline = self._kills = 0

    def decide(self, stage: GameStage) -> Steps:
        """Work out the next `move`, pausing often."""
        reflexes = Reflexes(stage, stage.players[self._seat], self._skill)
        if stage.tick > self._deadline or len(stage.kills) != self._kills:
            self._choice, self._kills = None, len(stage.kills)
        if self._play_trick(stage, reflexes) or self.attack(stage, reflexes):
            return
        if not self._choice and stage.monsters and not reflexes.must_move:
            yield from self.make_plan(stage)
        if self._choice:
            self.move, rest = self._follow(stage, reflexes, self._choice)
            if reflexes.steps.is_safe(self.move.direction if self.move else None):
                self._choice = rest
                return
        self._leave_plan(stage, reflexes, reflexes.steps.flee())

    def attack(self, stage: GameStage, reflexes: Reflexes) -> bool:
        """Go for a strike, or wait for one, and say whether there was any to go for."""
        strike = reflexes.strike() or reflexes.ambush()
        if strike:
            way = reflexes.steps.first_way[strike.start]
            self._leave_plan(stage, reflexes, way or (strike.way if strike.pushes else None))
        return bool(strike)

    def make_plan(self, stage: GameStage) -> Steps:
        yield from self._chooser.choose(stage, stage.cell_of(stage.players[self._seat]))
        self._choice = self._chooser.choice
        if self._choice:
            self._deadline = stage.tick + self._choice.ticks + SPARE_TICKS

    def _play_trick(self, stage: GameStage, reflexes: Reflexes) -> bool:
        """Use an upgrade, and say whether there was one to use."""
        tricks = Tricks(stage, stage.players[self._seat], reflexes.steps, self._skill.pace)
        self.move = next(tricks.moves(), None)
        if self.move:
            self._choice = None
        return bool(self.move)

    def _leave_plan(self, stage: GameStage, reflexes: Reflexes, way: Direction | None) -> None:
        """Make a move that is no part of the plan. One that shifts a box spoils the plan."""
        self.move = Move(way, seat=self._seat) if way else None
        if way and stage.at(reflexes.here.step(way)):
            self._choice = None

    def _follow(
        self, stage: GameStage, reflexes: Reflexes, choice: Choice
    ) -> tuple[Move | None, Choice | None]:
        """Return a plan's next move, and what would be left of the plan after it."""
        plan, player = choice.plan, stage.players[self._seat]
        if reflexes.here != plan.start:
            way = reflexes.steps.way_to(plan.start)
            return (Move(way, seat=self._seat), choice) if way else (None, None)
        if plan.steps + plan.follow_through <= 0:
            rest = plan._replace(rest=plan.rest - 1)
            return None, choice._replace(plan=rest) if rest.rest > 0 else None
        if plan.cue and plan.steps == 1 and not self._is_on_cue(stage, choice):
            return None, choice
        push = Push(stage, player, plan.way)
        if push.row == [player] and push.obstacle and not push.victims():
            return None, None
        rest = plan._replace(start=plan.start.step(plan.way), steps=plan.steps - 1)
        is_over = push.obstacle or rest.steps + rest.follow_through <= 0
        move = Move(plan.way, plan.pulling, self._seat)
        return move, None if is_over else choice._replace(plan=rest)

    def _is_on_cue(self, stage: GameStage, choice: Choice) -> bool:
        if choice.target >= len(stage.monsters):
            return False
        present, monster = self._chooser.imagine(stage, choice.target)
        return monster in present.stage and present.stage.cell_of(monster) == choice.plan.cue
