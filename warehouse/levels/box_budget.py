"""What it takes to kill a monster, and whether a stage has enough boxes to be won."""

from collections import Counter
from copy import copy
from heapq import nsmallest
from math import inf

from warehouse.rules import (
    DIRECTIONS,
    Actor,
    Box,
    Cell,
    Direction,
    GameStage,
    Gate,
    Monster,
    Pit,
    Player,
    Push,
    SpawningMonster,
    is_built_in,
    neighbours,
    ticks_to_blast,
)

CORNER_TRAP = 3  # Boxes.
LARGEST_POCKET = 6
POCKETS_TRIED = 24


def breaks_under_forklift(monster: Monster) -> bool:
    return _is_crushed(monster, by=[Player()])


def breaks_under_box(monster: Monster) -> bool:
    return _is_crushed(monster, by=[Player(), Box()])


def _is_crushed(monster: Monster, by: list[Actor]) -> bool:
    """Ask the rules, on a tiny stage, whether a row would crush the monster against the edge."""
    row = [*by, copy(monster)]
    stage = GameStage(len(row), 1)
    for x, actor in enumerate(row):
        stage.place(actor, Cell(x, 0))
    return bool(Push(stage, row[0], Direction.E).victims())


def is_all_built_in(stage: GameStage) -> bool:
    """Say whether a stage has nothing of a user's own, which might win it in any way at all."""
    actors = [*stage.actors.values(), *stage.goal.arrivals]
    pieces = [stage.goal, *stage.upgrades, *stage.floors.values(), *actors]
    return all(is_built_in(type(piece)) for piece in pieces)


def has_nothing_to_win(stage: GameStage) -> bool:
    """Say whether a stage has no monster, now or to come, nor any piece that may set a goal."""
    return not stage.monsters_left and is_all_built_in(stage)


def lights_itself(monster: Monster) -> bool:
    """Say whether a monster blows up without being killed: in time, or when someone comes near."""
    return bool(monster.traits.has_timer or monster.traits.trigger_radius)


def _sides_made(monster: Monster) -> int:
    """Return how many sides of a trap could be closed by what a monster hatches or builds."""
    traits = monster.traits
    if traits.builds or (traits.breeds and traits.is_boss):
        return len(DIRECTIONS)
    return SpawningMonster.MOST_ALIVE if traits.breeds else 0


class BoxBudget:
    """Tells when a stage has too few boxes left to kill its monsters.

    The walls, edges, pits and gates decide how cheap the cheapest trap is. The estimate errs
    towards hope: it does not ask whether the boxes and monsters could ever be brought there, or
    whether a brute would shove its way out.
    """

    def __init__(self, stage: GameStage) -> None:
        self._stage = stage
        self._pits = {cell for cell, floor in stage.floors.items() if isinstance(floor, Pit)}
        self._gates = {cell for cell, floor in stage.floors.items() if isinstance(floor, Gate)}
        self._prices: dict[int, int] = {}

    def is_short(self, stage: GameStage) -> bool:
        boxes = sum(isinstance(actor, Box) for actor in stage.actors.values())
        if boxes >= len(DIRECTIONS) or stage.upgrades or not is_all_built_in(stage):
            return False  # Upgrades and users' pieces may make boxes, or kill without any.
        monsters = [*stage.monsters, *stage.goal.arrivals]
        bombs = [monster for monster in monsters if monster.traits.blast_radius]
        has_spark = any(lights_itself(b) or ticks_to_blast(b, stage) < inf for b in bombs)
        needs = [0 if has_spark and m in bombs else self._boxes_needed(m) for m in monsters]
        most = max(needs, default=0)
        if boxes >= most:
            return False
        # A monster can serve as a box, if it is easier to kill afterwards or a blast will do that.
        props = sum(need < most for need in needs) + (0 if has_spark else max(0, len(bombs) - 1))
        props += sum(map(_sides_made, monsters))
        together = needs.count(most) + sum(m.traits.is_boss for m in monsters)  # A boss may split.
        return boxes + props < self._cheapest_trap(min(together, LARGEST_POCKET))

    def _boxes_needed(self, monster: Monster) -> int:
        """Return the fewest boxes with which a monster could be killed."""
        if breaks_under_forklift(monster):
            return 0
        can_fall = self._pits and (monster.stuck_to or monster.yields_to(Box()))
        return 1 if can_fall or breaks_under_box(monster) else CORNER_TRAP

    def _cheapest_trap(self, monsters: int) -> int:
        """Return the fewest boxes that close a pocket for up to this many monsters."""
        if monsters not in self._prices:
            cells = self._sheltered_cells()
            self._prices[monsters] = min(self._grow({cell}, monsters) for cell in cells)
        return self._prices[monsters]

    def _sheltered_cells(self) -> list[Cell]:
        """Return the cells that have fewest open sides."""
        stage = self._stage
        walls = [cell for cell, actor in stage.actors.items() if actor.is_permanent]
        walls += [*self._pits, *self._gates]
        walls += [Cell(x, y) for x in (-1, stage.width) for y in range(stage.height)]
        walls += [Cell(x, y) for y in (-1, stage.height) for x in range(-1, stage.width + 1)]
        shelter = Counter(near for wall in walls for near in neighbours(wall))
        shelter.subtract(self._pits)
        floor = filter(self._can_hold_monster, shelter)
        return nsmallest(POCKETS_TRIED, floor, key=lambda cell: (-shelter[cell], cell.y, cell.x))

    def _grow(self, pocket: set[Cell], size: int) -> int:
        rim = self._rim(pocket)
        price = len(rim) + len(pocket & self._pits)  # A pit must be filled to be stood on.
        if len(pocket) == size or not rim:
            return price
        wider = min((pocket | {cell} for cell in sorted(rim)), key=lambda p: len(self._rim(p)))
        return min(price, self._grow(wider, size))

    def _rim(self, pocket: set[Cell]) -> set[Cell]:
        """Return the cells round a pocket that would each need a box."""
        around = {near for cell in pocket for near in neighbours(cell)}
        return set(filter(self._can_hold_monster, around - pocket - self._pits - self._gates))

    def _can_hold_monster(self, cell: Cell) -> bool:
        actor = self._stage.actors.get(cell)
        return self._stage.includes(cell) and not (actor and actor.is_permanent)
