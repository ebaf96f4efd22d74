"""The search for a safe way that pushes nothing."""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import islice, repeat

from warehouse.rules import Cell, flood, neighbours
from warehouse.time_slices import Steps
from warehouse.ui.mouse.ground import Ground

STEP, SLANT, FLOOR, HAZARD = 10, 1, 5, 80  # What a step costs, and what can add to that.
CELLS_A_FRAME = 250


class WayFinder:
    """An A* search that is done a little at a time, so that no map can hold up a frame."""

    def __init__(self, ground: Ground, goal: Cell) -> None:
        self.ground: Ground = ground
        self._steps = self._search()
        self._goal = goal
        self._came_from: dict[Cell, Cell] = {}

    @property
    def way(self) -> list[Cell]:
        """The cells to drive through once the search is over, if it has found any."""
        way, cell = [], self._goal
        while cell in self._came_from and cell != self.ground.here:
            way.append(cell)
            cell = self._came_from[cell]
        return way[::-1]

    def work(self) -> bool:
        """Search for one frame, and say whether the search is over."""
        cells_searched = len(list(islice(self._steps, CELLS_A_FRAME)))
        return cells_searched < CELLS_A_FRAME

    def _search(self) -> Steps:
        ground, goal, came_from = self.ground, self._goal, self._came_from
        queue = [(0, 0, 0, 0, ground.here, ground.here)]
        may_be_reached = self._spread_from_goal()
        while queue and goal not in came_from and next(may_be_reached, False):
            _, _, cost, step, cell, before = heappop(queue)
            if cell not in came_from:
                came_from[cell] = before
                for ahead in neighbours(cell):
                    if ahead not in came_from and ground.allows(cell, ahead, step + 1):
                        total, rest = cost + self._cost(cell, ahead), _least_cost(ahead, goal)
                        heappush(queue, (total + rest, rest, total, step + 1, ahead, cell))
            yield

    def _spread_from_goal(self) -> Iterator[bool]:
        """Yield True for each cell. It ends only if the goal is shut in, which ends the search."""
        for cell in flood(self._goal, self.ground.stage.is_open):
            yield True
            if cell == self.ground.here:
                yield from repeat(True)

    def _cost(self, cell: Cell, ahead: Cell) -> int:
        extra = FLOOR * (ahead in self.ground.stage.floors) + HAZARD * self.ground.is_hazard(ahead)
        return _least_cost(cell, ahead) + extra


def _least_cost(cell: Cell, other: Cell) -> int:
    return STEP * cell.steps_to(other) + SLANT * min(abs(cell.x - other.x), abs(cell.y - other.y))
