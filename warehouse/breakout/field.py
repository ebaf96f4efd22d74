"""The playing field. x runs right and y down, and every position is a centre."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple, TypeVar

COLUMNS, ROWS = 13, 12  # the grid that bricks may stand in, from the top left corner
CELL_WIDTH, CELL_HEIGHT = 60, 30
WIDTH, HEIGHT = COLUMNS * CELL_WIDTH, 600
STEP = 1 / 120  # seconds; so short that nothing crosses anything else within one
T = TypeVar("T")


class Cell(NamedTuple):
    """A place for one brick."""

    column: int
    row: int

    @property
    def centre(self) -> tuple[float, float]:
        return (self.column + 0.5) * CELL_WIDTH, (self.row + 0.5) * CELL_HEIGHT

    def around(self, corners: bool) -> list["Cell"]:
        """Give the cells beside this one, in the grid or in the open row under it."""
        sides = [(0, -1), (1, 0), (0, 1), (-1, 0)]
        offsets = [*sides, (-1, -1), (1, -1), (1, 1), (-1, 1)] if corners else sides
        cells = (Cell(self.column + across, self.row + down) for across, down in offsets)
        return [cell for cell in cells if 0 <= cell.column < COLUMNS and 0 <= cell.row <= ROWS]


def clamp(value: float, least: float, most: float) -> float:
    """Give the nearest number to `value` that lies within the bounds."""
    return least if value < least else most if value > most else value


def pick(chance: Random, choices: Sequence[T]) -> T:
    """Choose at random. Unlike `Random.choice`, a seed gives the same in every Python."""
    return choices[int(chance.random() * len(choices))]
