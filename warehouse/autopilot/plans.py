"""The short plans that the searches string together, and which few are worth playing out."""

from collections.abc import Generator, Iterable, Iterator, Sequence
from itertools import islice
from math import inf
from random import Random
from typing import NamedTuple

from warehouse.autopilot.position import Position, RouteMap
from warehouse.autopilot.traps import FORESIGHT, BoxFinder, Delivery, TrapEstimate, horizon
from warehouse.levels.box_budget import breaks_under_box, breaks_under_forklift
from warehouse.rules import (
    DIRECTIONS,
    Box,
    Cell,
    Direction,
    GameStage,
    Monster,
    Move,
    Plate,
    Push,
    Route,
    StickyBox,
    neighbours,
    routes_from,
)
from warehouse.rules.upgrades import BatteringRam

FILLS, STRIKES, RANDOM_PLANS = 4, 2, 2  # How many plans of each sort are tried.
DELIVERIES_PER_EXIT = 4
DRIVING = 0.5  # The price of a step on the way to a plan, where a push costs 1.
NOISE = 4  # Prices are blurred by this much, so that no two searches go alike.
BONUS = 3  # For a plan that could stop the monster roaming.
FOLLOW_THROUGH = 6
NEARBY = 20  # In cells.

CELLS_TRIED, DELIVERIES_TRIED = 4, 8  # For opening a barrier.
BARRIER = 1000  # What it costs to cross a pit or a shut gate, in steps.


class Plan(NamedTuple):
    """Drive to `start`, go some steps one way, and rest."""

    start: Cell
    way: Direction = Direction.N
    steps: int = 0
    pulling: bool = False
    cue: Cell | None = None
    """The last step waits for the monster to reach this cell."""
    follow_through: int = 0
    """Further steps, which shove the monster on until it meets something solid."""
    rest: int = 0

    def moves(
        self, position: Position, routes: RouteMap, monster: Monster
    ) -> Iterator[Move | None]:
        """Yield each move, or None to wait a tick. The caller plays it on `position` at once."""
        if (yield from self._drive(position, routes)):
            yield from self._push(position, monster)
            yield from [None] * self.rest
        for _ in range(position.stage.trap_time):
            if monster.trapped_for and monster in position.stage:
                yield None

    def _drive(self, position: Position, routes: RouteMap) -> Generator[Move, None, bool]:
        """Say whether the start was reached. The way may have closed since it was mapped."""
        for ahead in routes[self.start].cells:
            way = position.cell.direction_to(ahead)
            push = Push(position.stage, position.player, way)
            if not push.obstacle or len(push.row) > 1:
                yield Move(way, seat=position.seat)
            if position.cell != ahead:
                return False
        return True

    def _push(self, position: Position, monster: Monster) -> Iterator[Move | None]:
        for step in range(1, self.steps + self.follow_through + 1):
            for _ in range(horizon(monster) if self.cue and step == self.steps else 0):
                if monster not in position.stage or position.stage.cell_of(monster) == self.cue:
                    break
                yield None
            before = position.cell
            yield Move(self.way, self.pulling, position.seat)
            if position.cell == before:
                return


class Planner:
    """Proposes plans against one monster: fills, strikes, and random ones to get out of a rut."""

    def __init__(self, estimate: TrapEstimate, routes: RouteMap, chance: Random) -> None:
        self._estimate, self._routes, self._chance = estimate, routes, chance
        self._monster = estimate.monster
        self._is_soft = breaks_under_box(estimate.monster)
        self._cells = list(routes)

    def plans(self) -> list[Plan]:
        planned = self._best(self._fills(), FILLS)
        planned += self._best([*self._run_overs(), *self._strikes()], STRIKES)
        makers = [self._wait, self._lure, self._shuffle, self._close_in, self._close_in]
        spare = max(0, FILLS - len(planned))
        return planned + [self._chance.choice(makers)() for _ in range(RANDOM_PLANS + spare)]

    def _best(self, offers: Iterable[tuple[float, Plan]], most: int) -> list[Plan]:
        """Pick the cheapest of some plans, each of which comes with a rough price."""
        prices = {
            plan: price + DRIVING * self._routes[plan.start].cost + NOISE * self._chance.random()
            for price, plan in offers
            if plan.start in self._routes
        }
        return sorted(prices, key=prices.__getitem__)[:most]

    def _fills(self) -> Iterator[tuple[float, Plan]]:
        """Close the exits of a site. One that the monster uses is closed once it is inside."""
        for work, site in self._estimate.sites:
            supply = self._estimate.supply(site)
            for cell in self._estimate.exits(site):
                cue = site if cell in self._estimate.trail else None
                runs = list(islice(supply.deliveries(cell), DELIVERIES_PER_EXIT))
                for run in runs:
                    # Every exit needs a box, so a run is priced against the best for its own exit.
                    price = run.price + (work - 2 * runs[0].price) / 3 - BONUS * bool(cue)
                    yield price, Plan(run.start, run.way, run.steps, run.pulling, cue)

    def _strikes(self) -> Iterator[tuple[float, Plan]]:
        """Drive a box into the monster as it passes, to ram, glue, shove or squish it."""
        for cell in self._estimate.trail:
            for run in self._estimate.supply(cell).strikes():
                if not self._is_in_time(run.start, run.steps, cell):
                    continue
                plan = Plan(run.start, run.way, run.steps, cue=cell)
                glues = isinstance(run.box, StickyBox) and self._estimate.is_loose
                if glues or self._rams(run):
                    yield run.price - BONUS, plan
                elif self._monster.yields_to(run.box) or self._is_soft:
                    yield run.price, plan._replace(follow_through=FOLLOW_THROUGH)

    def _rams(self, run: Delivery) -> bool:
        floor, player = self._estimate.floor, self._estimate.position.player
        has_ram = any(isinstance(upgrade, BatteringRam) for upgrade in floor.upgrades)
        return has_ram and len(Push(floor, player, run.way, run.start).row) > BatteringRam.BOXES

    def _run_overs(self) -> Iterator[tuple[float, Plan]]:
        """Drive into a fragile monster as it passes."""
        for cell in self._estimate.trail if breaks_under_forklift(self._monster) else ():
            for start in neighbours(cell):
                if self._is_in_time(start, 1, cell):
                    yield 0, Plan(start, start.direction_to(cell), 1, cue=cell)

    def _is_in_time(self, start: Cell, steps: int, cell: Cell) -> bool:
        """Say whether the last of some steps from `start` can find the monster still on `cell`."""
        if start not in self._routes:
            return False
        ticks = (self._routes[start].cost + steps - 1) * self._estimate.position.pace
        return not self._estimate.is_loose or ticks <= self._estimate.trail[cell]

    def _wait(self) -> Plan:
        return Plan(self._cells[0], rest=self._pause([1, 2, 4]))

    def _lure(self) -> Plan:
        """Wait beside a sticky box, where a monster that follows can be glued."""
        actors = self._estimate.floor.actors
        sticky = [cell for cell in self._cells if isinstance(actors.get(cell), StickyBox)]
        spots = [near for cell in sticky[:3] for near in neighbours(cell) if near not in actors]
        spots = [spot for spot in spots if spot in self._routes]
        if not spots:
            return self._shuffle()
        return Plan(self._chance.choice(spots), rest=self._pause([0, 1, 2]))

    def _shuffle(self) -> Plan:
        pick = self._chance.choice
        return Plan(pick(self._cells[:NEARBY]), pick(DIRECTIONS), pick([1, 2]))

    def _close_in(self) -> Plan:
        """Push whatever there is, somewhere near the best site."""
        site, pick = self._estimate.sites[0].cell, self._chance.choice
        start = min((pick(self._cells) for _ in range(8)), key=site.steps_to)
        inward = [] if start == site else [start.direction_to(site)] * len(DIRECTIONS)
        return Plan(start, pick([*DIRECTIONS, *inward]), pick([1, 2, 3]))

    def _pause(self, turns: Sequence[int]) -> int:
        return self._chance.choice(turns) * horizon(self._monster) // FORESIGHT


def plan_to_open(position: Position, routes: RouteMap, goal: Cell, chance: Random) -> Plan | None:
    """Return a plan that brings a box towards a plate or a pit, if `goal` is cut off."""
    floor = position.without_forklift()
    finder = BoxFinder(floor, position.player)
    prices = {
        run: run.price + DRIVING * routes[run.start].cost + rank + NOISE * chance.random()
        for rank, cell in enumerate(_cells_to_fill(floor, position.cell, goal)[:CELLS_TRIED])
        for run in islice(finder.deliveries(cell), DELIVERIES_TRIED)
        if run.start in routes
    }
    run = min(prices, key=prices.__getitem__, default=None)
    return Plan(run.start, run.way, run.steps, run.pulling) if run else None


def _cells_to_fill(stage: GameStage, start: Cell, goal: Cell) -> list[Cell]:
    """Return the cells where a box would open the first barrier on the way to `goal`, if any."""
    barriers = {cell for cell in stage.floors if not stage.is_not_wall(cell)} - stage.loaded

    def cost(_: Route, cell: Cell) -> float:
        return BARRIER if cell in barriers else 1 if stage.is_not_wall(cell) else inf

    routes = routes_from(start, cost, goal) if barriers else ()
    way = next((route.cells for route in routes if route.end == goal), [])
    if not (first := next((cell for cell in way if cell in barriers), None)):
        return []
    pits = [cell for cell in first.within(2) if cell in barriers and not stage.at(cell, Box())]
    if first in pits:
        return sorted(pits, key=first.steps_to)
    return [cell for cell, floor in stage.floors.items() if isinstance(floor, Plate)]
