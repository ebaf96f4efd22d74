"""Finding room for a monster that comes on in the middle of a game."""

from collections.abc import Iterator
from itertools import filterfalse

from warehouse.basics import Cell, flood
from warehouse.core.stage import Stage


def free_cells_near(stage: Stage, cell: Cell) -> Iterator[Cell]:
    """Yield the cells that can be walked on, nearest first, and this side of the walls first."""
    yield from filterfalse(stage.at, flood(cell, stage.is_not_wall))
    yield from filterfalse(stage.at, flood(cell, stage.includes))
