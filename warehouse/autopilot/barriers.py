"""Pits and shut gates that lie between the forklift and a monster."""

from collections import deque
from itertools import islice
from random import Random

from warehouse.autopilot.box_finder import BoxFinder
from warehouse.autopilot.plan import Plan
from warehouse.autopilot.planner import DRIVING, NOISE
from warehouse.autopilot.position import Position
from warehouse.autopilot.routes import Routes
from warehouse.rules import Cell, GameStage, Gate, Pit, Plate, neighbours

CELLS_TRIED = 4
DELIVERIES_TRIED = 8
MOST_CELLS = 2000  # That are looked through for a barrier, so that no frame is held up.


def plan_to_open(position: Position, routes: Routes, goal: Cell, chance: Random) -> Plan | None:
    """Return a plan that brings a box towards a plate or a pit, if `goal` is cut off."""
    needs = _cells_to_fill(position.stage, position.cell, goal)[:CELLS_TRIED]
    if not needs:
        return None
    floor = position.stage.copy()
    floor.remove(floor.players[position.player.seat])
    finder = BoxFinder(floor, position.player)
    prices = {
        run: run.price + DRIVING * routes.steps[run.start] + rank + NOISE * chance.random()
        for rank, cell in enumerate(needs)
        for run in islice(finder.deliveries(cell), DELIVERIES_TRIED)
        if run.start in routes.steps
    }
    run = min(prices, key=prices.__getitem__, default=None)
    return Plan(run.start, run.way, run.steps, run.pulling) if run else None


def _cells_to_fill(stage: GameStage, start: Cell, goal: Cell) -> list[Cell]:
    """Return the cells where a box would open the way to `goal`: none if it is open already."""
    if not any(isinstance(floor, Pit | Gate) for floor in stage.floors.values()):
        return []
    barrier = _first_barrier(stage, start, goal)
    if not barrier:
        return []
    if isinstance(stage.floors[barrier], Gate):
        return [cell for cell, floor in stage.floors.items() if isinstance(floor, Plate)]
    beside = [cell for cell in barrier.within(2) if isinstance(stage.floors.get(cell), Pit)]
    return sorted(beside, key=barrier.steps_to)


def _first_barrier(stage: GameStage, start: Cell, goal: Cell) -> Cell | None:
    """Return the first pit or shut gate on the route that crosses fewest of them."""
    first: dict[Cell, Cell | None] = {start: None}
    reached, barriers = deque([start]), deque[Cell]()
    while goal not in first and (reached or barriers) and len(first) < MOST_CELLS:
        cell = (reached or barriers).popleft()
        for near in neighbours(cell):
            if near in first:
                continue
            if _is_passable(stage, near):
                first[near] = first[cell]
                reached.append(near)
            elif near in stage.floors:
                first[near] = first[cell] or near
                barriers.append(near)
    return first.get(goal)


def _is_passable(stage: GameStage, cell: Cell) -> bool:
    """A plate that only the forklift holds down will not keep its gates open."""
    if isinstance(stage.floors.get(cell), Gate):
        held = (c for c in stage.loaded if isinstance(stage.floors[c], Plate))
        return any(stage.actors[plate] not in stage.players for plate in held)
    return stage.is_not_wall(cell)
