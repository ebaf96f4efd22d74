"""Whether a stage has enough boxes to be won."""

from collections import Counter
from heapq import nsmallest

from warehouse.levels.weaknesses import breaks_under_box, breaks_under_forklift
from warehouse.rules import (
    DIRECTIONS,
    KINDS,
    BombMonster,
    Box,
    Cell,
    FusedMonster,
    GameStage,
    Gate,
    Monster,
    NestingMonster,
    Pit,
    PushableMonster,
    SpawningMonster,
    SplittingMonster,
    TrailingMonster,
    WaveGoal,
    neighbours,
)

CORNER_TRAP = 3  # Boxes.
LARGEST_POCKET = 6
POCKETS_TRIED = 24
# How many sides of a trap each kind could close with what it hatches or trails.
SIDES_MADE = {
    SpawningMonster: SpawningMonster.MOST_ALIVE,
    NestingMonster: len(DIRECTIONS),
    TrailingMonster: len(DIRECTIONS),
}


def monsters_to_come(stage: GameStage) -> list[Monster]:
    """Return the monsters of the waves that have not yet arrived."""
    waves = [*stage.goal.waiting, *stage.goal.coming] if isinstance(stage.goal, WaveGoal) else []
    return [monster for wave in waves for monster, _ in wave.arrivals]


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
        kinds = {type(floor) for floor in stage.floors.values()}
        self._has_unknown_floors = not kinds.issubset(KINDS.parents.values())
        self._prices: dict[int, int] = {}

    def is_short(self, stage: GameStage) -> bool:
        boxes = sum(isinstance(actor, Box) for actor in stage.actors.values())
        if boxes >= len(DIRECTIONS):
            return False
        if stage.upgrades or self._has_unknown_floors:  # They may make boxes, or kill without.
            return False
        monsters = [*stage.monsters, *monsters_to_come(stage)]
        bombs = [monster for monster in monsters if isinstance(monster, FusedMonster)]
        has_spark = any(bomb.fuse or isinstance(bomb, BombMonster) for bomb in bombs)
        needs = [0 if has_spark and m in bombs else self._boxes_needed(m) for m in monsters]
        most = max(needs, default=0)
        if boxes >= most:
            return False
        # A monster can serve as a box, if it is easier to kill afterwards or a blast will do that.
        props = sum(need < most for need in needs) + (0 if has_spark else max(0, len(bombs) - 1))
        props += sum(n for m in monsters for kind, n in SIDES_MADE.items() if isinstance(m, kind))
        together = needs.count(most) + sum(isinstance(m, SplittingMonster) for m in monsters)
        return boxes + props < self._cheapest_trap(min(together, LARGEST_POCKET))

    def _boxes_needed(self, monster: Monster) -> int:
        """Return the fewest boxes with which a monster could be killed."""
        if breaks_under_forklift(monster):
            return 0
        can_fall = self._pits and isinstance(monster, PushableMonster)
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
