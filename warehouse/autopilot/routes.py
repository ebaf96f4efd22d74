"""Where the forklift can drive."""

from collections import defaultdict
from collections.abc import Iterator

from warehouse.autopilot.position import Position
from warehouse.rules import (
    DIRECTIONS,
    Cell,
    Direction,
    GameStage,
    ProximityBombMonster,
    Push,
    neighbours,
)

BEYOND_GOAL = 16  # How many more steps are mapped once the goal is in reach.
DETOUR = 8  # The steps worth going round, rather than shove a box or pass a mine.


def mined_cells(stage: GameStage) -> set[Cell]:
    """Return the cells on which a forklift would set off a mine."""
    mines = (m for m in stage.monsters if isinstance(m, ProximityBombMonster))
    return {cell for mine in mines for cell in stage.cell_of(mine).within(mine.traits.blast_radius)}


class Routes:
    """The best drives from the forklift, as things stand. Only the rules can say they are safe."""

    def __init__(self, position: Position) -> None:
        self.steps: dict[Cell, int] = {}
        """How far each mapped cell is, nearest first."""
        self._stage, self._player, self._start = position.stage, position.player, position.cell
        self._came_from: dict[Cell, Cell] = {}
        self._mined = mined_cells(position.stage)

    def survey(self, goal: Cell) -> Iterator[None]:
        """Map the floor out to a little past `goal`, pausing after each ring of cells."""
        rings = defaultdict(list, {0: [(self._start, self._start)]})
        distance, rings_left = 0, BEYOND_GOAL
        while rings and rings_left:
            for cell, before in rings.pop(distance, ()):
                if cell not in self.steps:
                    self.steps[cell], self._came_from[cell] = distance, before
                    for cost, ahead in self._ways_on(cell):
                        rings[distance + cost].append((ahead, cell))
            distance += 1
            rings_left -= any(cell in self.steps for cell in neighbours(goal))
            yield

    def to(self, cell: Cell) -> list[Direction]:
        """Return the way to a mapped cell."""
        ways = []
        while cell != self._start:
            ways.append(self._came_from[cell].direction_to(cell))
            cell = self._came_from[cell]
        return ways[::-1]

    def _ways_on(self, cell: Cell) -> Iterator[tuple[int, Cell]]:
        """Yield each unmapped cell that can be entered from `cell`, after its cost."""
        for way, ahead in zip(DIRECTIONS, neighbours(cell), strict=True):
            if ahead in self.steps:
                continue
            if not self._stage.at(ahead):
                yield DETOUR if ahead in self._mined else 1, ahead
            elif not Push(self._stage, self._player, way, start=cell).obstacle:
                yield DETOUR, ahead
