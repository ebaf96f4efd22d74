"""The one route search, for monsters, the autopilot and the mouse."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from itertools import count
from math import inf
from typing import NamedTuple

from warehouse.basics.geometry import Cell, neighbours


class Route(NamedTuple):
    """A way to `end`, which is one step longer than the route `before` it."""

    end: Cell
    cost: float = 0
    steps: int = 0
    before: Route | None = None

    @property
    def cells(self) -> list[Cell]:
        """The cells that it enters, in order."""
        cells, route = [], self
        while route.before:
            cells.append(route.end)
            route = route.before
        return cells[::-1]


def routes_from(
    start: Cell, step_cost: Callable[[Route, Cell], float], towards: Cell | None = None
) -> Iterator[Route]:
    """Yield the cheapest route to each cell that can be reached, cheapest first (Dijkstra).

    `step_cost` prices one more step of a route: at least 1, or infinity if it cannot be taken.
    Given a cell to head `towards`, the cells on the way there come first (A*).
    """
    order = count()
    queue = [(0.0, next(order), Route(start))]
    costs = {start: 0.0}
    while queue:
        route = heappop(queue)[-1]
        if route.cost > costs[route.end]:  # A cheaper one has been found since.
            continue
        yield route
        for cell in neighbours(route.end):
            best = costs.get(cell, inf)
            if best > route.cost + 1 and (cost := route.cost + step_cost(route, cell)) < best:
                costs[cell] = cost
                estimate = cost + (cell.steps_to(towards) if towards else 0)
                heappush(queue, (estimate, next(order), Route(cell, cost, route.steps + 1, route)))


def route(start: Cell, end: Cell, passable: Callable[[Cell], bool]) -> list[Cell]:
    """Return the cells of a shortest way through passable ones, or none if there is no way."""
    back = routes_from(end, lambda _, cell: 1 if cell == start or passable(cell) else inf)
    return next(([end, *way.cells][-2::-1] for way in back if way.end == start), [])
