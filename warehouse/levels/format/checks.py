"""Warnings about a level that reads well but may not play well."""

from collections import Counter
from heapq import nsmallest
from math import inf
from typing import NamedTuple

from warehouse.levels.format.reader import Reading
from warehouse.levels.level import Level
from warehouse.levels.problem import Problem
from warehouse.rules import Box, Cell, FusedMonster, Stage, State
from warehouse.rules.geometry import neighbours
from warehouse.time_slices import Steps, work_on

LARGEST_POCKET = 6
POCKETS_TRIED = 24


def check(reading: Reading) -> list[Problem]:
    """Return every warning for a level file, in the order of its lines."""
    inspection = Inspection(reading.level)
    inspection.work(inf)
    problems = list(reading.warnings)
    for cause, cell, is_about_moves in inspection.warnings:
        line = reading.moves_line if is_about_moves else reading.row_lines[cell.y if cell else 0]
        problems.append(Problem(cause, line))
    return sorted(problems, key=lambda problem: problem.line)


class LevelWarning(NamedTuple):
    """A warning, and the part of the level that it is about."""

    cause: str
    cell: Cell | None = None
    is_about_moves: bool = False


class Inspection:
    """Looks a level over, a slice of time after another, since its moves may be very long."""

    def __init__(self, level: Level) -> None:
        self.level: Level = level
        self.warnings: list[LevelWarning] = []
        self.won_in = 0
        """The ticks that the stored moves take to win, if they do."""
        self.is_done = False
        self._steps = self._inspect()

    def work(self, seconds: float) -> None:
        self.is_done = work_on(self._steps, seconds)

    def _inspect(self) -> Steps:
        stage = self.level.build()
        yield
        if not stage.monsters:
            self.warnings.append(LevelWarning("there are no monsters, so the level cannot be won"))
        if BoxBudget(stage).is_short(stage):
            self.warnings.append(LevelWarning("there are too few boxes to trap the monsters"))
        yield from self._find_trapped(stage)
        if self.level.moves:
            yield from self._play_moves(stage)

    def _find_trapped(self, stage: Stage) -> Steps:
        for monster in stage.monsters:
            x, y = cell = stage.cell_of(monster)
            if not any(stage.exits(monster)):
                cause = f"the {monster.name.lower()} at {x},{y} starts trapped"
                self.warnings.append(LevelWarning(cause, cell))
            yield

    def _play_moves(self, stage: Stage) -> Steps:
        for turn in self.level.moves:
            stage.step(*turn)
            yield
        if stage.state is State.WON:
            self.won_in = stage.tick
        else:
            outcome = "lost" if stage.state is State.LOST else "still in play"
            cause = f"the stored moves do not win: on tick {stage.tick} the stage is {outcome}"
            self.warnings.append(LevelWarning(cause, is_about_moves=True))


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
        bombs = {monster for monster in stage.monsters if isinstance(monster, FusedMonster)}
        has_spark = any(bomb.fuse or not bomb.boxes_to_kill for bomb in bombs)
        needs = [0 if has_spark and m in bombs else m.boxes_to_kill for m in stage.monsters]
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
