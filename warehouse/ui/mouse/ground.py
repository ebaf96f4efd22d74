"""Where a forklift can safely drive."""

from itertools import pairwise

from warehouse.autopilot.danger import NEVER, Danger
from warehouse.autopilot.routes import mined_cells
from warehouse.rules import Cell, GameStage, Gate, Plate, Player, neighbours

HORIZON = 4  # In steps. Monsters will have moved before any later one, and the way is replanned.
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
        self._tick = stage.tick
        self._danger = Danger(stage, self.here, lag=0)
        self._warnings = Danger(stage, _FAR_FROM_ALL, lag=0)  # Blasts and attacks, but no steps.
        self.mined: set[Cell] = mined_cells(stage)
        self._margin = min(margin, self._danger.ticks_at(self.here))
        self._are_gates_held = any(map(self._is_plate, stage.loaded - {self.here}))

    def is_current(self, stage: GameStage) -> bool:
        is_same_tick = stage is self.stage and stage.tick == self._tick
        return is_same_tick and stage.at(self.here) is self.player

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

    def _shuts_before(self, cell: Cell, ahead: Cell) -> bool:
        """Say whether a gate is open only until the forklift drives off its plate."""
        is_gate = isinstance(self.stage.floors.get(ahead), Gate)
        return is_gate and not (self._are_gates_held or self._is_plate(cell))

    def _is_plate(self, cell: Cell) -> bool:
        return isinstance(self.stage.floors.get(cell), Plate)
