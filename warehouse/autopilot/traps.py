"""Where to trap a monster, which boxes to bring, and how much work that looks."""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count, islice
from typing import NamedTuple

from warehouse.autopilot.position import Position
from warehouse.rules import (
    DIRECTIONS,
    Actor,
    Cell,
    Direction,
    GameStage,
    Ice,
    Monster,
    Player,
    Push,
    flood,
    neighbours,
)

TURN = 3  # The steps that it takes to get round a box and push it another way.
TAKING_FROM_TRAP = 9  # The price of taking a box that already closes one of the trap's exits.
LONGEST_RUN = 24
MOST_STOPS = 40
NOWHERE = Cell(-9, -9)

FORESIGHT = 10  # In turns of the monster.
LONGEST_FORECAST = 200  # In ticks.
SITES = 2
WIDE_OPEN = 12  # More room than this, in cells, is no better for a monster.

# The parts of a score, in units of about one push.
EXIT = 8
NO_SUPPLY = 25
LOOSE = 10
TRAIL_CELL = 3
ROOM_CELL = 2
STEP_AWAY = 0.3


class Delivery(NamedTuple):
    """One straight run with `box`: the first of those that bring it where it is wanted."""

    price: int
    """About how many steps all of the runs take."""
    box: Actor
    start: Cell
    way: Direction
    steps: int
    pulling: bool = False


class Stop(NamedTuple):
    """A cell where a box would be of use, and the price of getting it from there to the goal."""

    price: int
    cell: Cell


class BoxFinder:
    """Searches backwards, run by run, for boxes to bring to a trap at `site`.

    No run ends with the forklift within `clearance` steps of the site.
    """

    def __init__(
        self, floor: GameStage, player: Player, site: Cell = NOWHERE, clearance: int = 0
    ) -> None:
        self._floor, self._player, self._site, self._clearance = floor, player, site, clearance
        self._ring = neighbours(site)

    def deliveries(self, goal: Cell) -> Iterator[Delivery]:
        """Yield the deliveries that serve `goal`, cheapest first."""
        queue: list[tuple[int, int, Delivery | Stop]] = [(0, 0, Stop(0, goal))]
        order, seen = count(1), set[Cell]()
        while queue:
            *_, lead = heappop(queue)
            if isinstance(lead, Delivery):
                yield lead
            elif lead.cell not in seen and len(seen) < MOST_STOPS:
                seen.add(lead.cell)
                for found in self._leads(lead):
                    heappush(queue, (found.price, next(order), found))

    def strikes(self) -> list[Delivery]:
        """Return the single pushes that drive a box into the site itself."""
        leads = self._leads(Stop(0, self._site))
        return [lead for lead in leads if isinstance(lead, Delivery) and not lead.pulling]

    def _leads(self, stop: Stop) -> Iterator[Delivery | Stop]:
        """Look out from a stop on each side, for a box or for a cell where one could turn."""
        for side, cell in enumerate(neighbours(stop.cell)):
            pulls = self._player.may_pull and self._is_free(neighbours(stop.cell)[side - 4])
            if self._slides_past(stop.cell, DIRECTIONS[side - 4]):
                continue
            steps = 1
            while self._is_free(cell) and steps < LONGEST_RUN:
                behind = neighbours(cell)[side]
                if pulls or self._is_free(behind):
                    yield Stop(stop.price + steps + TURN, cell)
                cell, steps = behind, steps + 1
            if box := self._box_at(cell):
                run = Delivery(stop.price + steps, box, cell, DIRECTIONS[side - 4], steps)
                yield from self._pushed(run, side)
                if pulls:
                    yield self._pulled(run)

    def _pushed(self, run: Delivery, side: int) -> Iterator[Delivery | Stop]:
        """Start a run from behind its row of boxes. Too short a row asks for one box more."""
        last, start = run.start, neighbours(run.start)[side]
        while self._box_at(start):
            last, start = start, neighbours(start)[side]
        push = Push(self._floor, self._player, run.way, start) if self._is_free(start) else None
        if not push or run.box not in push.row:
            return
        is_in_trap = last in self._ring or (run.steps > 1 and run.start in self._ring)
        price = run.price + TAKING_FROM_TRAP * is_in_trap
        end = Cell(start.x + run.way.dx * run.steps, start.y + run.way.dy * run.steps)
        if self._clearance and end.steps_to(self._site) <= self._clearance:
            yield Stop(price + TURN, start)
        else:
            yield Delivery(price, run.box, start, run.way, run.steps)

    def _pulled(self, run: Delivery) -> Delivery:
        """Start a run from in front of its box."""
        price = run.price + TAKING_FROM_TRAP * (run.start in self._ring)
        return run._replace(price=price, start=run.start.step(run.way), pulling=True)

    def _slides_past(self, cell: Cell, way: Direction) -> bool:
        return isinstance(self._floor.floors.get(cell), Ice) and self._is_free(cell.step(way))

    def _is_free(self, cell: Cell) -> bool:
        return cell != self._site and not self._floor.at(cell)

    def _box_at(self, cell: Cell) -> Actor | None:
        actor = self._floor.at(cell)
        return actor if actor and actor.yields_to(self._player) else None


def horizon(monster: Monster) -> int:
    """Return how many ticks ahead it is worth looking at a monster."""
    return min(FORESIGHT * monster.delay, LONGEST_FORECAST)


class Site(NamedTuple):
    """A cell to trap the monster on, and the work of closing all of its exits."""

    work: int
    cell: Cell


class TrapEstimate:
    """Where the monster at `index` is going, where to trap it, and how hard that looks."""

    def __init__(self, position: Position, index: int) -> None:
        self.position: Position = position
        self.index = index
        self.monster = position.stage.monsters[index]
        self.monster_cell = position.stage.cell_of(self.monster)
        self.trail: dict[Cell, int] = {self.monster_cell: 0}
        """The cells that the monster is due to visit, and the last tick from now on each."""
        self._attacks = self._forecast()
        self.is_loose = self._attacks or len(self.trail) > 1
        self.floor = position.without_forklift()
        """The stage without the forklift and the monster, since both will move."""
        self.floor.remove(self.floor.monsters[index])
        best_cells = sorted(self.trail, key=lambda cell: len(self.exits(cell)))[:SITES]
        self.sites: list[Site] = sorted(Site(self._work(cell), cell) for cell in best_cells)
        away = max(3, position.cell.steps_to(self.monster_cell))
        self.score = self.sites[0].work + self._freedom() + STEP_AWAY * away
        """Lower is better."""

    def exits(self, site: Cell) -> list[Cell]:
        """Return the cells that need a box: the open sides, and the ends of loose rows."""
        cells = [cell for cell in neighbours(site) if self.floor.is_open(cell)]
        longest = self.monster.traits.longest_shove
        if self.monster.stuck_to or not longest:
            return cells
        pushes = (Push(self.floor, self.monster, way, site) for way in DIRECTIONS)
        return cells + [p.end for p in pushes if 0 < len(p.row[1:]) <= longest and not p.obstacle]

    def supply(self, site: Cell) -> BoxFinder:
        """Return the boxes for a trap. Only the push that closes it may go near a mine."""
        clearance = self.monster.traits.trigger_radius
        is_last = clearance and len(self.exits(site)) == 1
        return BoxFinder(self.floor, self.position.player, site, 0 if is_last else clearance)

    def _forecast(self) -> bool:
        """Trace the trail while all else stands still, and say whether it ends in an attack."""
        stage = self.position.stage.copy()
        monster = stage.monsters[self.index]
        for player in stage.players:
            player.shield = LONGEST_FORECAST
        for tick in range(1, horizon(monster)):
            stage.tick += 1
            monster.take_turn(stage)
            if monster not in stage:
                return False
            self.trail[stage.cell_of(monster)] = tick
        aim = stage.cell_of(monster).step(monster.steer(stage))
        return aim == self.position.cell and not monster.stuck_to

    def _work(self, site: Cell) -> int:
        supply = self.supply(site)
        deliveries = (next(supply.deliveries(cell), None) for cell in self.exits(site))
        return sum(
            EXIT + (min(delivery.price, NO_SUPPLY) if delivery else NO_SUPPLY)
            for delivery in deliveries
        )

    def _freedom(self) -> int:
        """Rate how far the monster can roam: not at all once it is glued or wedged."""
        if not self.is_loose:
            return 0
        room = len(list(islice(flood(self.monster_cell, self.floor.is_open), WIDE_OPEN)))
        trail = FORESIGHT if self._attacks else len(self.trail)
        return LOOSE + TRAIL_CELL * min(trail, room) + ROOM_CELL * room
