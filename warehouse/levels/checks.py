"""Warnings about a level that reads well but may not play well."""

from collections.abc import Iterator

from ..rules import Box, Cell, Stage, State
from ..rules.geometry import neighbours
from .problem import Problem
from .reader import Reading

LARGEST_POCKET = 6
POCKETS_TRIED = 24


def check(reading: Reading) -> list[Problem]:
    """Return every warning for a level file, in the order of its lines."""
    return sorted([*reading.warnings, *_doubts(reading)], key=lambda problem: problem.line)


def _doubts(reading: Reading) -> Iterator[Problem]:
    level, stage, top = reading.level, reading.level.build(), reading.row_lines[0]
    if not stage.monsters:
        yield Problem("there are no monsters, so the level cannot be won", top)
    if BoxBudget(stage).is_short(stage):
        yield Problem("there are too few boxes to trap the monsters", top)
    for monster in stage.monsters:
        x, y = cell = stage.cell_of(monster)
        if not any(map(stage.is_open, neighbours(cell))):
            cause = f"the {monster.name.lower()} at {x},{y} starts trapped"
            yield Problem(cause, reading.row_lines[y])
    if level.moves and (end := level.simulate()).state is not State.WON:
        outcome = "lost" if end.state is State.LOST else "still in play"
        cause = f"the stored moves do not win: on tick {end.tick} the stage is {outcome}"
        yield Problem(cause, reading.moves_line)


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
        if boxes >= max((monster.boxes_to_kill for monster in stage.monsters), default=0):
            return False
        return boxes < self._cheapest_trap(min(len(stage.monsters), LARGEST_POCKET))

    def _cheapest_trap(self, monsters: int) -> int:
        """Return the fewest boxes that close a pocket for up to this many monsters."""
        if monsters not in self._prices:
            floor = filter(self._stage.is_floor, _all_cells(self._stage))
            nooks = sorted(floor, key=lambda cell: len(self._rim({cell})))[:POCKETS_TRIED]
            self._prices[monsters] = min(self._grow({nook}, monsters) for nook in nooks)
        return self._prices[monsters]

    def _grow(self, pocket: set[Cell], size: int) -> int:
        rim = self._rim(pocket)
        if len(pocket) == size or not rim:
            return len(rim)
        wider = min((pocket | {cell} for cell in sorted(rim)), key=lambda p: len(self._rim(p)))
        return min(len(rim), self._grow(wider, size))

    def _rim(self, pocket: set[Cell]) -> set[Cell]:
        return {
            near for cell in pocket for near in neighbours(cell) if self._stage.is_floor(near)
        } - pocket


def _all_cells(stage: Stage) -> Iterator[Cell]:
    return (Cell(x, y) for y in range(stage.height) for x in range(stage.width))
