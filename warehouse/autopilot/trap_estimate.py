"""Judging how near one monster is to its end."""

from itertools import islice
from math import inf
from typing import NamedTuple

from warehouse.autopilot.box_finder import BoxFinder
from warehouse.autopilot.position import Position
from warehouse.rules import (
    DIRECTIONS,
    BulldozingMonster,
    Cell,
    GameStage,
    Monster,
    ProximityBombMonster,
    Push,
    ShovingMonster,
    flood,
    neighbours,
)

FORESIGHT = 10  # In turns of the monster.
LONGEST_FORECAST = 200  # In ticks.
SITES = 2
SHOVERS = (ShovingMonster, BulldozingMonster)
WIDE_OPEN = 12  # More room than this, in cells, is no better for a monster.

# The parts of a score, in units of about one push.
EXIT = 8
NO_SUPPLY = 25
LOOSE = 10
TRAIL_CELL = 3
ROOM_CELL = 2
STEP_AWAY = 0.3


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
        self.floor = self._cleared_floor()
        best_cells = sorted(self.trail, key=lambda cell: len(self.exits(cell)))[:SITES]
        self.sites: list[Site] = sorted(Site(self._work(cell), cell) for cell in best_cells)
        away = max(3, position.cell.steps_to(self.monster_cell))
        self.score = self.sites[0].work + self._freedom() + STEP_AWAY * away
        """Lower is better."""

    def exits(self, site: Cell) -> list[Cell]:
        """Return the cells that need a box: the open sides, and the ends of loose rows."""
        cells = [cell for cell in neighbours(site) if self.floor.is_open(cell)]
        if self.monster.stuck_to or not isinstance(self.monster, SHOVERS):
            return cells
        longest = 1 if isinstance(self.monster, ShovingMonster) else inf
        pushes = (Push(self.floor, self.monster, way, site) for way in DIRECTIONS)
        return cells + [p.end for p in pushes if 0 < len(p.row[1:]) <= longest and not p.obstacle]

    def supply(self, site: Cell) -> BoxFinder:
        """Return the boxes for a trap. Only the push that closes it may go near a mine."""
        clearance = (
            self.monster.traits.blast_radius
            if isinstance(self.monster, ProximityBombMonster)
            else 0
        )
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

    def _cleared_floor(self) -> GameStage:
        """Return the stage without the forklift and the monster, since both will move."""
        floor = self.position.stage.copy()
        floor.remove(floor.monsters[self.index])
        floor.remove(floor.players[self.position.player.seat])
        return floor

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
