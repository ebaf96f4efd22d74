"""Finding room for a monster or a box that comes on in the middle of a game."""

from collections.abc import Iterator
from itertools import filterfalse

from warehouse.basics import Cell, flood
from warehouse.core.stage import Stage


def free_cells_near(stage: Stage, cell: Cell) -> Iterator[Cell]:
    """Yield free cells, nearest first: on this side of the walls, and then on a forklift's side.

    None is in a sealed pocket elsewhere, where a monster could never be trapped.
    """
    yield from filterfalse(stage.at, flood(cell, stage.is_not_wall))
    in_play = {each for start in stage.player_cells() for each in stage.room_of(start)}
    yield from filterfalse(stage.at, filter(in_play.__contains__, flood(cell, stage.includes)))
