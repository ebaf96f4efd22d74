"""Where a forklift can safely drive, and by which way."""

from itertools import islice, pairwise
from math import inf

from warehouse.autopilot.danger import NEVER, Danger
from warehouse.autopilot.position import mined_cells
from warehouse.rules import (
    Cell,
    GameStage,
    Player,
    Push,
    Route,
    is_disguised,
    neighbours,
    routes_from,
)

HORIZON = 4  # In steps. Monsters will have moved before any later one, and the way is replanned.
SLANT, FLOOR, HAZARD = 0.1, 0.5, 8  # What each adds to the cost of a step.
JAMMED = 3  # The steps worth driving on, to come at a box from a side where it can be pushed.
MOST_CELLS = 5000  # That are searched for one way.
_FAR_FROM_ALL = Cell(-NEVER, -NEVER)


class Ground:
    """One moment of a stage, as a careful driver sees it.

    A cell must stay safe for `margin` ticks after the forklift gets there, or if the forklift is
    in danger already, for as long as the cell that it is on.
    """

    def __init__(self, stage: GameStage, player: Player, margin: int) -> None:
        self.stage: GameStage = stage
        self.player: Player = player
        self.here: Cell = stage.cell_of(player)
        self.tick = stage.tick
        self._trial = stage.copy()
        for mimic in filter(is_disguised, self._trial.monsters):  # It fools the mouse too.
            mimic.ticks_to_miss = NEVER
        self._danger = Danger(self._trial, self.here, lag=0)
        self._warnings = Danger(stage, _FAR_FROM_ALL, lag=0)  # Blasts and attacks, but no steps.
        self.mined: set[Cell] = mined_cells(stage)
        self._margin = min(margin, self._danger.ticks_at(self.here))

    def is_safe(self, cell: Cell, step: int = 1) -> bool:
        """Say whether no bite or blast awaits a forklift that gets to a cell on this step."""
        return step > HORIZON or self._danger.ticks_at(cell) > step + self._margin

    def is_hazard(self, cell: Cell) -> bool:
        """Say whether a cell is marked for harm, or would set off a mine."""
        return cell in self.mined or self._warnings.ticks_at(cell) < NEVER

    def allows(self, cell: Cell, ahead: Cell, step: int) -> bool:
        """Say whether to take a step. It may lead out of a hazard, but not into one."""
        if self.stage.at(ahead) or self._shuts_before(cell, ahead):
            return False
        return self.is_safe(ahead, step) and (not self.is_hazard(ahead) or self.is_hazard(cell))

    def is_clear(self, way: list[Cell]) -> bool:
        """Say whether a way can be driven from here."""
        steps = enumerate(pairwise([self.here, *way]), 1)
        is_near = bool(way) and way[0] in neighbours(self.here)
        return is_near and all(self.allows(cell, ahead, step) for step, (cell, ahead) in steps)

    def way_to(self, goal: Cell, gap: int) -> list[Cell]:
        """Return a safe way that pushes nothing and ends `gap` steps from `goal`, if any."""
        routes = islice(routes_from(self.here, self._cost, goal), MOST_CELLS)
        best, least = Route(self.here), inf
        for route in routes:
            away = route.end.steps_to(goal) - gap
            if route.cost + away >= least:
                break
            if not away:
                cost = route.cost + (JAMMED if gap and self._is_jammed(route.end, goal) else 0)
                if cost < least:
                    best, least = route, cost
        return best.cells

    def _is_jammed(self, start: Cell, box: Cell) -> bool:
        push = Push(self.stage, self.player, start.direction_to(box), start)
        return push.obstacle not in (None, self.player) and not push.victims()

    def _cost(self, route: Route, ahead: Cell) -> float:
        if not self.allows(route.end, ahead, route.steps + 1):
            return inf
        is_slant = route.end.x != ahead.x and route.end.y != ahead.y
        extra = FLOOR * (ahead in self.stage.floors) + HAZARD * self.is_hazard(ahead)
        return 1 + SLANT * is_slant + extra

    def _shuts_before(self, cell: Cell, ahead: Cell) -> bool:
        """Say whether a floor would bar the way from `cell`, as a gate does off its plate."""
        if ahead not in self.stage.floors:
            return False
        if not self._trial.actors.get(cell):
            self._trial.place(self._trial.players[self.player.seat], cell)
        return bool(self._trial.at(ahead))
