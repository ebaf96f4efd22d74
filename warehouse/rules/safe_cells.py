"""Where a forklift may come back, or teleport to."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import filterfalse, islice, tee
from typing import TYPE_CHECKING

from warehouse.rules.geometry import Cell, flood

if TYPE_CHECKING:
    from warehouse.rules.stage import Stage

SAFE_STEPS = 3  # A safe cell has no monster this near.


def safe_cells(stage: Stage, near: Cell, most: int) -> list[Cell]:
    """Return free cells as clear of monsters as can be, nearest first, never past walls."""
    monster_cells = {stage.cell_of(monster) for monster in stage.monsters}

    def is_safe(cell: Cell, steps: int) -> bool:
        is_clear = monster_cells.isdisjoint(cell.within(steps))
        return is_clear and not (steps and all(stage.around(cell)))

    free: Iterator[Cell] = filterfalse(stage.at, flood(near, stage.is_not_wall))
    for steps in reversed(range(SAFE_STEPS + 1)):
        free, searched = tee(free)  # So that the floor is flooded only once.
        safe = (cell for cell in searched if is_safe(cell, steps))
        if cells := list(islice(safe, most)):
            return cells
    return []
