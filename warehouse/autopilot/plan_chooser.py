"""Choosing a driver's next plan, by imagining a few."""

from collections import Counter
from collections.abc import Generator
from itertools import islice
from random import Random
from typing import NamedTuple

from warehouse.autopilot.barriers import cells_to_fill
from warehouse.autopilot.box_finder import BoxFinder
from warehouse.autopilot.plan import Plan
from warehouse.autopilot.planner import Planner
from warehouse.autopilot.position import Position
from warehouse.autopilot.progress import replaceable
from warehouse.autopilot.routes import Routes
from warehouse.autopilot.trap_estimate import TrapEstimate
from warehouse.rules import (
    Cell,
    ChasingMonster,
    ExplodingMonster,
    Goal,
    Monster,
    SpawningMonster,
    Stage,
    SwarmingMonster,
    TimeBombMonster,
)

NO_HATCHING = 10_000  # In ticks.
PATIENCE = 8  # The plans that bring a trap no nearer, before another monster is tried.
TICK = 0.1  # What a tick costs, in the units of a TrapEstimate's score.
KILL = -1000.0
# How many steps further off a monster may be, and still be dealt with first.
URGENCY = {
    TimeBombMonster: 30,
    SpawningMonster: 25,
    SwarmingMonster: -60,
    ChasingMonster: 15,
    ExplodingMonster: -20,
}
SAME_AS_BEFORE, REPLACEABLE, GIVEN_UP = 10, -30, -20


class Choice(NamedTuple):
    """A plan against the monster at `index`, and how many ticks it should take."""

    plan: Plan
    index: int
    ticks: int


class PlanChooser:
    """Keeps to one monster while that gets anywhere, and picks the plan that ends best."""

    def __init__(self, pace: int, lag: int, chance: Random) -> None:
        self._pace, self._lag, self._chance = pace, lag, chance
        self._index, self._kills = -1, 0
        self._record, self._stale = float("inf"), 0
        self._given_up = Counter[int]()

    def choose(self, stage: Stage, here: Cell) -> Generator[None, None, Choice | None]:
        """Return the best plan that is found, pausing often."""
        target = self._pick_target(stage, here)
        position, index = self.imagine(stage, self._index)
        if index is None or not position.stage.player_cells():
            return None
        routes = Routes(position)
        yield from routes.survey(stage.cell_of(target))
        needs = cells_to_fill(stage, here, stage.cell_of(target))
        if plan := self._open_the_way(position, routes, needs):
            ticks = (routes.steps[plan.start] + plan.steps) * self._pace
            return Choice(plan, self._index, ticks)
        best, choice = float("inf"), None
        for plan in Planner(TrapEstimate(position, index), routes, self._chance).plans():
            score, ticks = self._try(plan, position.branch(), routes, index)
            if ticks and score < best:
                best, choice = score, Choice(plan, self._index, ticks)
            yield
        self._stale = 0 if best < self._record else self._stale + 1
        self._record = min(best, self._record)
        return choice

    def imagine(self, stage: Stage, index: int) -> tuple[Position, int | None]:
        """Return the likely present, without the other hunters, and the monster's index in it."""
        position = Position(stage, self._pace)
        stage = position.stage
        target = stage.monsters[index]
        stage.goal, stage.options = Goal(), {**stage.options, "nest-time": NO_HATCHING}
        for monster in stage.monsters.copy():
            if isinstance(monster, SpawningMonster):
                monster.announcement = None
            elif isinstance(monster, ChasingMonster) and monster is not target:
                if not monster.stuck_to and any(monster.ways_out(stage)):
                    stage.remove(monster)
        shield, position.player.shield = position.player.shield, self._lag
        for _ in range(self._lag):
            stage.tick += 1
            for monster in stage.monsters.copy():
                if monster in stage:
                    monster.take_turn(stage)
        position.player.shield = shield
        return position, stage.monsters.index(target) if target in stage else None

    def _pick_target(self, stage: Stage, here: Cell) -> Monster:
        if len(stage.kills) != self._kills:
            self._kills = len(stage.kills)
        if self._stale > PATIENCE:
            self._given_up[self._index] += 1
            self._index = -1
        made = replaceable(stage)

        def appeal(index: int) -> float:
            monster = stage.monsters[index]
            urgency = next((n for kind, n in URGENCY.items() if isinstance(monster, kind)), 0)
            urgency += SAME_AS_BEFORE * (index == self._index) + REPLACEABLE * (monster in made)
            urgency += GIVEN_UP * (self._given_up[index] + PATIENCE * bool(monster.trapped_for))
            return urgency - stage.cell_of(monster).steps_to(here)

        index = max(range(len(stage.monsters)), key=appeal)
        if index != self._index:
            self._index, self._record, self._stale = index, float("inf"), 0
        return stage.monsters[index]

    def _open_the_way(self, position: Position, routes: Routes, needs: list[Cell]) -> Plan | None:
        """Bring a box to a plate or a pit."""
        if not needs:
            return None
        floor = position.stage.copy()
        floor.remove(floor.players[position.player.seat])
        finder = BoxFinder(floor, position.player)
        offers = [
            (run.price + routes.steps[run.start] / 2 + 2 * rank + 3 * self._chance.random(), run)
            for rank, cell in enumerate(needs[:4])
            for run in islice(finder.deliveries(cell), 8)
            if run.start in routes.steps
        ]
        if not offers:
            return None
        _, run = min(offers, key=lambda offer: offer[0])
        return Plan(run.start, run.way, run.steps, run.pulling)

    def _try(self, plan: Plan, position: Position, routes: Routes, index: int) -> tuple[float, int]:
        """Play a plan, and return how good the end is (lower is better) and the ticks taken."""
        stage, missed = position.stage, position.bombs_missed
        monster, kills = stage.monsters[index], len(stage.kills)
        for move in plan.moves(position, routes, monster):
            position.play(move)
            if position.is_hurt:
                return float("inf"), 0
            if len(stage.kills) > kills:
                break
        ticks = len(position.turns)
        if position.bombs_missed > missed:
            return -KILL, ticks
        if len(stage.kills) > kills:
            return KILL + ticks, ticks
        return TrapEstimate(position, index).score + TICK * ticks, ticks
