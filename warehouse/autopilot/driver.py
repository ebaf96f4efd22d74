"""Playing move by move, as a person does: which monster, which plan, and which move."""

from collections import Counter
from math import inf
from random import Random

from warehouse.autopilot.danger import Skill
from warehouse.autopilot.plans import Plan, Planner, plan_to_open
from warehouse.autopilot.position import Position, RouteMap, is_nest, map_routes, replaceable
from warehouse.autopilot.reflexes import Reflexes
from warehouse.autopilot.traps import TrapEstimate
from warehouse.autopilot.tricks import Tricks
from warehouse.rules import Cell, Direction, GameStage, Goal, Monster, Move, Push, flood
from warehouse.time_slices import Steps

MOST_STALE_PLANS = 8  # That bring a trap no nearer, before another monster is tried.

# How many steps further off a monster may be, and still be picked first.
TIME_BOMB, NEST, HUNTER, DYNAMITE, MINION = 30, 25, 15, -20, -60
SAME_AS_BEFORE = 10
REPLACEABLE = -30
GIVEN_UP = -20
SURROUNDED = -200

NO_HATCHING = 10_000  # In ticks.
ROAMING = 0.7  # The share of its plans that only explore, under a user's own goal.

# In the units of a TrapEstimate's score.
TICK = 0.1
KILL = -1000
BOMB_MISSED = 1000

SPARE_TICKS = 12  # How far a plan may overrun, before another is made.


class Targets:
    """Picks the most urgent monster, and keeps to it for as long as that gets anywhere."""

    def __init__(self) -> None:
        self.index = -1
        """Of the monster that was last picked."""
        self._record, self._stale = inf, 0
        self._given_up = Counter[int]()

    def pick(self, stage: GameStage, here: Cell) -> None:
        if self._stale > MOST_STALE_PLANS:
            self.give_up()
        made = replaceable(stage)
        appeals = [
            _urgency(monster)
            + REPLACEABLE * (monster in made)
            + SAME_AS_BEFORE * (index == self.index)
            + GIVEN_UP * self._given_up[index]
            - stage.cell_of(monster).steps_to(here)
            for index, monster in enumerate(stage.monsters)
        ]
        if (index := appeals.index(max(appeals))) != self.index:
            self.index, self._record, self._stale = index, inf, 0

    def give_up(self) -> None:
        """Prefer another monster to the one that was last picked."""
        self._given_up[self.index] += 1
        self.index = -1

    def note(self, score: float) -> None:
        """Take note of how well the latest plan ends. Lower is better."""
        self._stale = 0 if score < self._record else self._stale + 1
        self._record = min(score, self._record)


def _urgency(monster: Monster) -> int:
    traits = monster.traits
    urgencies = (
        (monster.trapped_for, SURROUNDED),
        (traits.has_timer, TIME_BOMB),
        (is_nest(traits), NEST),
        (traits.is_minion, MINION),
        (traits.hunts, HUNTER),
        (traits.blast_radius and not traits.trigger_radius, DYNAMITE),
    )
    return next((steps for applies, steps in urgencies if applies), 0)


def _imagine(seen: GameStage, target: int, skill: Skill) -> tuple[Position, Monster]:
    """Return the likely present, and the target in it. Other hunters are left to Reflexes."""
    position = Position(seen, skill.pace)
    stage, player = position.stage, position.player
    chosen = stage.monsters[target]
    stage.goal, stage.options = Goal(), {**stage.options, "nest-time": NO_HATCHING}
    for monster in stage.monsters.copy():
        if is_nest(monster.traits):
            monster.announcement = None
        elif monster is not chosen and _is_hunting(stage, monster):
            stage.remove(monster)
    shield, player.shield = player.shield, skill.lag
    for _ in range(skill.lag):
        stage.tick += 1
        for monster in filter(stage.__contains__, stage.monsters.copy()):
            monster.take_turn(stage)
    player.shield = shield
    return position, chosen


def _is_hunting(stage: GameStage, monster: Monster) -> bool:
    return monster.traits.hunts and not monster.stuck_to and any(monster.exit_cells(stage))


def _play(plan: Plan, position: Position, routes: RouteMap, index: int) -> float:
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


class Driver:
    """Strikes when it can, flees when it must, and otherwise works on a trap."""

    def __init__(self, seat: int, skill: Skill, chance: Random) -> None:
        self.move: Move | None = None
        """What was last decided. None is to wait."""
        self._seat, self._skill, self._chance = seat, skill, chance
        self._targets = Targets()
        self._plan: Plan | None = None
        self._deadline, self._kills = 0.0, 0

    def decide(self, stage: GameStage) -> Steps:
        """Work out the next `move`, pausing often."""
        player = stage.players[self._seat]
        reflexes = Reflexes(stage, player, self._skill)
        if stage.tick > self._deadline or len(stage.kills) != self._kills:
            self._plan, self._kills = None, len(stage.kills)
        if trick := next(Tricks(stage, player, reflexes.steps, self._skill.pace).moves(), None):
            self.move, self._plan = trick, None
            return
        if self.attack(stage, reflexes):
            return
        has_work = stage.monsters or stage.has_own_goal
        if has_work and not self._plan and not reflexes.must_move:
            yield from self.make_plan(stage)
        if self._plan:
            self.move, rest = self._follow(stage, reflexes, self._plan)
            if reflexes.steps.is_safe(self.move.direction if self.move else None):
                self._plan = rest
                return
        self._leave_plan(stage, reflexes, reflexes.steps.flee())

    def attack(self, stage: GameStage, reflexes: Reflexes) -> bool:
        """Go for a strike, or wait for one, and say whether there was any to go for."""
        strike = reflexes.strike() or reflexes.ambush()
        if strike:
            way = reflexes.steps.way_to(strike.start)
            self._leave_plan(stage, reflexes, way or (strike.way if strike.pushes else None))
        return bool(strike)

    def make_plan(self, stage: GameStage) -> Steps:
        """Play out a few plans against one monster, and adopt the one that ends best."""
        here = stage.cell_of(stage.players[self._seat])
        if stage.has_own_goal and (not stage.monsters or self._chance.random() < ROAMING):
            self._roam(stage, here)
            return
        self._targets.pick(stage, here)
        position, monster = _imagine(stage, self._targets.index, self._skill)
        if monster not in position.stage:
            return
        goal = position.stage.cell_of(monster)
        yield
        routes = map_routes(position, goal)
        yield
        if plan := plan_to_open(position, routes, goal, self._chance):
            self._adopt(plan, stage.tick + (routes[plan.start].cost + plan.steps) * position.pace)
            return
        index, best = position.stage.monsters.index(monster), inf
        for plan in Planner(TrapEstimate(position, index), routes, self._chance).plans():
            yield
            ending = position.branch()
            score = _play(plan, ending, routes, index)
            if ending.turns and score < best:
                best = score
                self._adopt(plan, stage.tick + len(ending.turns))
        self._targets.note(best)

    def _roam(self, stage: GameStage, here: Cell) -> None:
        """Visit some cell, and most often a special floor: a user's goal may ask for anything."""
        floors = list(stage.floors) if self._chance.random() < ROAMING else []
        cell = self._chance.choice(floors or list(flood(here, stage.is_not_wall)))
        self._adopt(Plan(cell), stage.tick + 2 * self._skill.pace * here.steps_to(cell))

    def _adopt(self, plan: Plan, due: float) -> None:
        self._plan, self._deadline = plan, due + SPARE_TICKS

    def _leave_plan(self, stage: GameStage, reflexes: Reflexes, way: Direction | None) -> None:
        """Make a move that is no part of the plan. One that shifts a box spoils the plan."""
        self.move = Move(way, seat=self._seat) if way else None
        if way and stage.at(reflexes.here.step(way)):
            self._plan = None

    def _follow(
        self, stage: GameStage, reflexes: Reflexes, plan: Plan
    ) -> tuple[Move | None, Plan | None]:
        """Return a plan's next move, and what would be left of the plan after it."""
        player = stage.players[self._seat]
        if reflexes.here != plan.start:
            way = reflexes.steps.way_to(plan.start)
            return (Move(way, seat=self._seat), plan) if way else (None, None)
        if plan.steps + plan.follow_through <= 0:
            rest = plan._replace(rest=plan.rest - 1)
            return None, rest if rest.rest > 0 else None
        if plan.cue and plan.steps == 1 and not self._is_on_cue(stage, plan.cue):
            return None, plan
        push = Push(stage, player, plan.way)
        if push.row == [player] and push.obstacle and not push.victims():
            return None, None
        rest = plan._replace(start=plan.start.step(plan.way), steps=plan.steps - 1)
        is_over = push.obstacle or rest.steps + rest.follow_through <= 0
        move = Move(plan.way, plan.pulling, self._seat)
        return move, None if is_over else rest

    def _is_on_cue(self, stage: GameStage, cue: Cell) -> bool:
        if self._targets.index >= len(stage.monsters):
            return False
        present, monster = _imagine(stage, self._targets.index, self._skill)
        return monster in present.stage and present.stage.cell_of(monster) == cue
