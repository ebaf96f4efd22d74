"""Choosing the few plans that are worth playing out from a position."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from random import Random
from typing import TypeVar

from warehouse.autopilot.box_finder import Delivery
from warehouse.autopilot.plan import Plan
from warehouse.autopilot.routes import Routes
from warehouse.autopilot.trap_estimate import FORESIGHT, TrapEstimate, horizon
from warehouse.levels.weaknesses import breaks_under_box, breaks_under_forklift
from warehouse.rules import DIRECTIONS, Cell, Push, StickyBox, neighbours
from warehouse.rules.upgrades.pushing import BatteringRam

T = TypeVar("T")
Offer = tuple[float, Plan]
"""A plan, after a rough price for it."""

FILLS, STRIKES, RANDOM_PLANS = 4, 2, 2  # How many plans of each sort are tried.
DELIVERIES_PER_EXIT = 4
DRIVING = 0.5  # The price of a step on the way to a plan, where a push costs 1.
NOISE = 4  # Prices are blurred by this much, so that no two searches go alike.
BONUS = 3  # For a plan that could stop the monster roaming.
FOLLOW_THROUGH = 6
NEARBY = 20  # In cells.


class Planner:
    """Proposes plans against one monster: fills, strikes, and random ones to get out of a rut."""

    def __init__(self, estimate: TrapEstimate, routes: Routes, chance: Random) -> None:
        self._estimate, self._routes, self._chance = estimate, routes, chance
        self._monster = estimate.monster
        self._is_soft = breaks_under_box(estimate.monster)
        self._cells = list(routes.steps)

    def plans(self) -> list[Plan]:
        planned = self._best(self._fills(), FILLS)
        planned += self._best([*self._run_overs(), *self._strikes()], STRIKES)
        makers = [self._wait, self._lure, self._shuffle, self._close_in, self._close_in]
        spare = max(0, FILLS - len(planned))
        return planned + [self._pick(makers)() for _ in range(RANDOM_PLANS + spare)]

    def _best(self, offers: Iterable[Offer], most: int) -> list[Plan]:
        steps = self._routes.steps
        prices = {
            plan: price + DRIVING * steps[plan.start] + NOISE * self._chance.random()
            for price, plan in offers
            if plan.start in steps
        }
        return sorted(prices, key=prices.__getitem__)[:most]

    # Plans

    def _fills(self) -> Iterator[Offer]:
        """Close the exits of a site. One that the monster uses is closed once it is inside."""
        for work, site in self._estimate.sites:
            supply = self._estimate.supply(site)
            for cell in self._estimate.exits(site):
                cue = site if cell in self._estimate.trail else None
                runs = list(islice(supply.deliveries(cell), DELIVERIES_PER_EXIT))
                for run in runs:
                    # Every exit must be closed, so a dear one counts for little against its runs.
                    price = run.price + (work - 2 * runs[0].price) / 3 - BONUS * bool(cue)
                    yield price, Plan(run.start, run.way, run.steps, run.pulling, cue)

    def _strikes(self) -> Iterator[Offer]:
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

    def _run_overs(self) -> Iterator[Offer]:
        """Drive into a fragile monster as it passes."""
        for cell in self._estimate.trail if breaks_under_forklift(self._monster) else ():
            for start in neighbours(cell):
                if self._is_in_time(start, 1, cell):
                    yield 0, Plan(start, start.direction_to(cell), 1, cue=cell)

    def _is_in_time(self, start: Cell, steps: int, cell: Cell) -> bool:
        """Say whether the last of some steps from `start` can find the monster still on `cell`."""
        if start not in self._routes.steps:
            return False
        ticks = (self._routes.steps[start] + steps - 1) * self._estimate.position.pace
        return not self._estimate.is_loose or ticks <= self._estimate.trail[cell]

    # Random plans

    def _wait(self) -> Plan:
        return Plan(self._cells[0], rest=self._pause([1, 2, 4]))

    def _lure(self) -> Plan:
        """Wait beside a sticky box, where a monster that follows can be glued."""
        actors = self._estimate.floor.actors
        sticky = [cell for cell in self._cells if isinstance(actors.get(cell), StickyBox)]
        spots = [near for cell in sticky[:3] for near in neighbours(cell) if near not in actors]
        spots = [spot for spot in spots if spot in self._routes.steps]
        return Plan(self._pick(spots), rest=self._pause([0, 1, 2])) if spots else self._shuffle()

    def _shuffle(self) -> Plan:
        return Plan(self._pick(self._cells[:NEARBY]), self._pick(DIRECTIONS), self._pick([1, 2]))

    def _close_in(self) -> Plan:
        """Push whatever there is, somewhere near the best site."""
        site = self._estimate.sites[0].cell
        start = min((self._pick(self._cells) for _ in range(8)), key=site.steps_to)
        inward = [] if start == site else [start.direction_to(site)] * len(DIRECTIONS)
        return Plan(start, self._pick([*DIRECTIONS, *inward]), self._pick([1, 2, 3]))

    def _pause(self, turns: Sequence[int]) -> int:
        return self._pick(turns) * horizon(self._monster) // FORESIGHT

    def _pick(self, options: Sequence[T]) -> T:
        return options[int(self._chance.random() * len(options))]
