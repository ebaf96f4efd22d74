"""Whether a stage has enough boxes to be won."""

from collections import Counter
from heapq import nsmallest

from warehouse.levels.weaknesses import breaks_under_box, breaks_under_forklift
from warehouse.rules import DIRECTIONS, BombMonster, Box, Cell, FusedMonster, Monster, Stage
from warehouse.rules.geometry import neighbours

CORNER_TRAP = 3  # Boxes.
LARGEST_POCKET = 6
POCKETS_TRIED = 24


def boxes_needed(monster: Monster) -> int:
    """Return the fewest boxes with which a monster could be killed."""
    if breaks_under_forklift(monster):
        return 0
    return 1 if breaks_under_box(monster) else CORNER_TRAP


class BoxBudget:
    """Tells when a stage has too few boxes left to kill its monsters.

    The walls and edges decide how cheap the cheapest trap is. The estimate errs towards hope: it
    does not ask whether the boxes and monsters could ever be brought there.
    """

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._prices: dict[int, int] = {}

    def is_short(self, stage: Stage) -> bool:
        boxes = sum(isinstance(actor, Box) for actor in stage.actors.values())
        if boxes >= len(DIRECTIONS):
            return False
        bombs = {monster for monster in stage.monsters if isinstance(monster, FusedMonster)}
        has_spark = any(bomb.fuse or isinstance(bomb, BombMonster) for bomb in bombs)
        needs = [0 if has_spark and m in bombs else boxes_needed(m) for m in stage.monsters]
        most = max(needs, default=0)
        if boxes >= most:
            return False
        # A monster can serve as a box, if it is easier to kill afterwards or a blast will do that.
        props = sum(need < most for need in needs) + (0 if has_spark else max(0, len(bombs) - 1))
        return boxes + props < self._cheapest_trap(min(needs.count(most), LARGEST_POCKET))

    def _cheapest_trap(self, monsters: int) -> int:
        """Return the fewest boxes that close a pocket for up to this many monsters."""
        if monsters not in self._prices:
            self._prices[monsters] = min(self._grow({nook}, monsters) for nook in self._nooks())
        return self._prices[monsters]

    def _nooks(self) -> list[Cell]:
        """Return the cells that the walls and edges shelter most."""
        stage = self._stage
        walls = [cell for cell, actor in stage.actors.items() if actor.is_permanent]
        walls += [cell for cell, floor in stage.floors.items() if not floor.admits(stage, None)]
        walls += [Cell(x, y) for x in (-1, stage.width) for y in range(stage.height)]
        walls += [Cell(x, y) for y in (-1, stage.height) for x in range(-1, stage.width + 1)]
        shelter = Counter(near for wall in walls for near in neighbours(wall))
        floor = filter(stage.is_not_wall, shelter)
        return nsmallest(POCKETS_TRIED, floor, key=lambda cell: (-shelter[cell], cell.y, cell.x))

    def _grow(self, pocket: set[Cell], size: int) -> int:
        rim = self._rim(pocket)
        if len(pocket) == size or not rim:
            return len(rim)
        wider = min((pocket | {cell} for cell in sorted(rim)), key=lambda p: len(self._rim(p)))
        return min(len(rim), self._grow(wider, size))

    def _rim(self, pocket: set[Cell]) -> set[Cell]:
        return {
            near for cell in pocket for near in neighbours(cell) if self._stage.is_not_wall(near)
        } - pocket
