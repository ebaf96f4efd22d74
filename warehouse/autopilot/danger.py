"""Where it is not safe to stand, and how to drive clear, without knowing the dice."""

from collections.abc import Iterable
from copy import copy
from functools import partial
from math import inf
from typing import NamedTuple

from warehouse.autopilot.position import DETOUR, can_enter, mined_cells
from warehouse.rules import (
    Belt,
    Cell,
    Direction,
    GameStage,
    Monster,
    Player,
    Route,
    WaveGoal,
    neighbours,
    routes_from,
    ticks_to_blast,
    ticks_to_step,
)

NEVER = 99  # In ticks.
STEPS_AHEAD = 3  # Of each monster.
FAR_AWAY = 7  # In steps. No monster further off than this is a danger yet.

RANGE = 4  # In steps.
LONG_ENOUGH = 14  # A cell that is safe for this many ticks is as good as any.
SHOVE = 4  # How much less a refuge is worth, in ticks, if a box must be shoved to reach it.


class Skill(NamedTuple):
    """What a driver must allow for, in ticks."""

    pace: int
    """From one move to the next."""
    lag: int = 0
    """How long ago the monsters were where it sees them."""
    margin: int = 0
    """How much sooner than it must it gets clear of a monster."""


class Danger:
    """How many ticks from now each cell could first be struck.

    The stage shows its monsters as they were a little while ago, so one may have stepped unseen.
    """

    def __init__(self, stage: GameStage, here: Cell, lag: int) -> None:
        self._stage, self._here, self._lag = stage, here, lag
        self._ticks: dict[Cell, float] = {}
        for monster in stage.monsters:
            if warning := monster.announcement:
                self._mark(warning.cells, warning.ticks_left - lag)
            if radius := monster.traits.blast_radius:
                blast = stage.cell_of(monster).within(radius)
                self._mark(blast, ticks_to_blast(monster, stage) - lag)
            if stage.cell_of(monster).steps_to(here) <= FAR_AWAY:
                self._mark_steps(monster)
        for wave in stage.goal.announcements if isinstance(stage.goal, WaveGoal) else ():
            for door in wave.cells:
                self._mark(door.within(1), wave.ticks_left - lag)

    def ticks_at(self, cell: Cell) -> float:
        """Return how long a forklift is safe on a cell, or where a belt takes it from there."""
        ticks = self._ticks.get(cell, NEVER)
        if isinstance(belt := self._stage.floors.get(cell), Belt):
            carried_in = belt.TICKS - (self._stage.tick + self._lag) % belt.TICKS
            return min(ticks, max(carried_in, self._ticks.get(cell.step(belt.direction), NEVER)))
        return ticks

    def ticks_to_step(self, monster: Monster) -> float:
        """Return when a monster may next leave its cell: 0 or less if it may have already."""
        return min(NEVER, ticks_to_step(monster, self._stage) - self._lag)

    def _mark(self, cells: Iterable[Cell], ticks: float) -> None:
        for cell in cells:
            if ticks < self._ticks.get(cell, NEVER):
                self._ticks[cell] = ticks

    def _mark_steps(self, monster: Monster) -> None:
        ticks = self.ticks_to_step(monster)
        if ticks == NEVER:
            return
        goes_straight = type(monster).steer is Monster.steer
        for cells in self._line(monster) if goes_straight else self._rings(monster):
            if ticks <= 0 and self._here in cells:  # It has stepped unseen, and did not bite.
                cells.remove(self._here)
                self._mark([self._here], self._lag)
            self._mark(cells, ticks)
            ticks += monster.delay

    def _line(self, monster: Monster) -> list[list[Cell]]:
        """Return the cell that a bouncing monster enters on each of its next turns, if any."""
        cell, double = self._stage.cell_of(monster), copy(monster)
        start, turns = cell, list[list[Cell]]()
        for _ in range(STEPS_AHEAD):
            ahead = cell.step(double.heading)
            if ahead == start or self._stage.is_open(ahead):
                cell = ahead
            else:
                double.heading = double.rebound(self._stage, ahead)
            turns.append(self._with_belt(cell))
        return turns

    def _rings(self, monster: Monster) -> list[list[Cell]]:
        """Return the cells that a monster could first reach on each of its next turns.

        Filled cells count too, since the forklift may push its way into one.
        """
        ring = self._with_belt(self._stage.cell_of(monster))
        seen, rings = set[Cell](), []
        for _ in range(STEPS_AHEAD):
            fresh = {near for cell in ring for near in neighbours(cell)} - seen
            seen |= fresh
            ring = list(filter(self._stage.is_open, fresh))
            rings.append(list(fresh))
        return rings

    def _with_belt(self, cell: Cell) -> list[Cell]:
        belt = self._stage.floors.get(cell)
        return [cell, cell.step(belt.direction)] if isinstance(belt, Belt) else [cell]


class SafeSteps:
    """The cells that a forklift can reach in its next few moves, whatever the monsters do."""

    def __init__(self, stage: GameStage, player: Player, danger: Danger, skill: Skill) -> None:
        self._stage, self._danger = stage, danger
        self._pace, self._margin = skill.pace, skill.margin
        self._can_enter = partial(can_enter, stage, player)
        self.here = stage.cell_of(player)
        self._mined = mined_cells(stage)
        near = routes_from(self.here, self._safe_cost)
        self.to: dict[Cell, Route] = {route.end: route for route in near}
        """The route to each of those cells, nearest first."""

    def first_way(self, route: Route) -> Direction | None:
        """Return the way that a route sets off, or None if it stays here."""
        return self.here.direction_to(route.cells[0]) if route.steps else None

    def is_safe(self, way: Direction | None) -> bool:
        """Say whether a move, or waiting, risks no bite and leaves a way to get clear."""
        cell = self.here.step(way) if way else self.here
        if self._danger.ticks_at(cell) <= self._pace + self._margin:
            return False
        onward = (near for near in neighbours(cell) if self._stage.is_open(near))
        two_moves = 2 * self._pace + self._margin
        return any(self._danger.ticks_at(near) > two_moves for near in (cell, *onward))

    @property
    def is_cornered(self) -> bool:
        """Whether a bite is near, and no move gets clear of it."""
        cells = [self.here, *(c for c in neighbours(self.here) if self._can_enter(self.here, c))]
        return max(map(self._danger.ticks_at, cells)) <= 2 * self._pace

    def flee(self) -> Direction | None:
        """Return the first step towards the best refuge, shoving boxes if need be."""
        worths = {route: self._worth(route.end, route.steps) for route in self.to.values()}
        for cell in neighbours(self.here):
            if cell not in self.to and self._can_enter(self.here, cell):
                worths[Route(cell, 1, 1, self.to[self.here])] = self._worth(cell, 1) - SHOVE
        return self.first_way(max(worths, key=worths.__getitem__))

    def way_to(self, goal: Cell) -> Direction | None:
        """Return the first step of a good route to any cell, if one is found."""
        if goal in self.to:
            return self.first_way(self.to[goal])
        routes = routes_from(self.here, self._cost, goal)
        return next((self.first_way(route) for route in routes if route.end == goal), None)

    def _safe_cost(self, route: Route, ahead: Cell) -> float:
        return inf if route.steps == RANGE or self._is_obstructed(ahead, route.steps + 1) else 1

    def _cost(self, route: Route, ahead: Cell) -> float:
        if not self._can_enter(route.end, ahead):
            return inf
        return DETOUR if self._is_obstructed(ahead, route.cost + 1) else 1

    def _is_obstructed(self, cell: Cell, steps: float) -> bool:
        """Say whether a cell is filled, near a mine, or unsafe after this many steps."""
        if self._stage.at(cell) or cell in self._mined:
            return True
        return self._danger.ticks_at(cell) <= min(steps, RANGE) * self._pace

    def _worth(self, cell: Cell, steps: int) -> float:
        """Rate a refuge: it should stay safe, be near, and be no dead end."""
        ticks = self._danger.ticks_at(cell)
        if ticks <= self._pace:
            return ticks - LONG_ENOUGH
        room = sum(near in self.to for near in neighbours(cell))
        return min(ticks, LONG_ENOUGH) + min(room, RANGE) - steps / 2
