"""Which parts of a stage are walled off from one another."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from warehouse.basics.geometry import Cell, flood

if TYPE_CHECKING:
    from warehouse.core.stage import Stage


def is_not_wall(stage: Stage, cell: Cell) -> bool:
    """Say whether a cell is free, or holds something that may one day leave it."""
    actor = stage.at(cell)
    return actor is None or not actor.is_permanent


def room_of(stage: Stage, cell: Cell) -> Iterator[Cell]:
    """Yield the cells that no wall parts from this one, nearest first."""
    return flood(cell, stage.is_not_wall)
