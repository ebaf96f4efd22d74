"""Choosing a driver's next plan, by imagining a few."""

from math import inf
from random import Random
from typing import NamedTuple

from warehouse.autopilot.barriers import plan_to_open
from warehouse.autopilot.danger import Skill
from warehouse.autopilot.plan import Plan
from warehouse.autopilot.planner import Planner
from warehouse.autopilot.position import Position
from warehouse.autopilot.routes import Routes
from warehouse.autopilot.targets import Targets
from warehouse.autopilot.trap_estimate import TrapEstimate
from warehouse.rules import Cell, ChasingMonster, GameStage, Goal, Monster, SpawningMonster
from warehouse.time_slices import Steps

NO_HATCHING = 10_000  # In ticks.

# In the units of a TrapEstimate's score.
TICK = 0.1
KILL = -1000
BOMB_MISSED = 1000


class Choice(NamedTuple):
    """A plan against the monster whose index is `target`, and how many ticks it should take."""

    plan: Plan
    target: int
    ticks: int


class PlanChooser:
    """Plays out a few plans against one monster, and picks the one that ends best."""

    def __init__(self, skill: Skill, chance: Random) -> None:
        self.choice: Choice | None = None
        self._pace, self._lag, self._chance = skill.pace, skill.lag, chance
        self._targets = Targets()

    def choose(self, stage: GameStage, here: Cell) -> Steps:
        """Work out a new `choice`, pausing often."""
        self.choice, best = None, inf
        target = self._targets.pick(stage, here)
        position, monster = self.imagine(stage, target)
        if monster not in position.stage:
            return
        goal, routes = position.stage.cell_of(monster), Routes(position)
        yield from routes.survey(goal)
        if plan := plan_to_open(position, routes, goal, self._chance):
            self.choice = Choice(plan, target, (routes.steps[plan.start] + plan.steps) * self._pace)
            return
        index = position.stage.monsters.index(monster)
        for plan in Planner(TrapEstimate(position, index), routes, self._chance).plans():
            ending = position.branch()
            score = _play(plan, ending, routes, index)
            if ending.turns and score < best:
                best, self.choice = score, Choice(plan, target, len(ending.turns))
            yield
        self._targets.note(best)

    def imagine(self, seen: GameStage, target: int) -> tuple[Position, Monster]:
        """Return the likely present, and the target in it. Other hunters are left to Reflexes."""
        position = Position(seen, self._pace)
        stage, player = position.stage, position.player
        chosen = stage.monsters[target]
        stage.goal, stage.options = Goal(), {**stage.options, "nest-time": NO_HATCHING}
        for monster in stage.monsters.copy():
            if isinstance(monster, SpawningMonster):
                monster.announcement = None
            elif monster is not chosen and _is_hunting(stage, monster):
                stage.remove(monster)
        shield, player.shield = player.shield, self._lag
        for _ in range(self._lag):
            stage.tick += 1
            for monster in filter(stage.__contains__, stage.monsters.copy()):
                monster.take_turn(stage)
        player.shield = shield
        return position, chosen


def _is_hunting(stage: GameStage, monster: Monster) -> bool:
    is_loose = not monster.stuck_to and any(monster.exit_cells(stage))
    return is_loose and isinstance(monster, ChasingMonster)


def _play(plan: Plan, position: Position, routes: Routes, index: int) -> float:
    """Play a plan against the monster at `index`, and score the end. Lower is better."""
    stage, missed = position.stage, position.bombs_missed
    kills = len(stage.kills)
    monster = stage.monsters[index]
    for move in plan.moves(position, routes, monster):
        position.play(move)
        if position.is_hurt:
            return inf
        if len(stage.kills) > kills:
            break
    time = TICK * len(position.turns)
    if position.bombs_missed > missed:
        return BOMB_MISSED + time
    if len(stage.kills) > kills:
        return KILL + time
    if monster not in stage:
        return inf
    return time + TrapEstimate(position, stage.monsters.index(monster)).score
