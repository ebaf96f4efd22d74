"""The playing field and its luck. x runs right and y down, and every position is a centre."""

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

    def beside(self) -> list["Cell"]:
        """Give the cells that share a side with this one."""
        return self._offset_by((0, -1), (1, 0), (0, 1), (-1, 0))

    def around(self) -> list["Cell"]:
        """Give the cells that share a side or a corner with this one."""
        return self.beside() + self._offset_by((-1, -1), (1, -1), (1, 1), (-1, 1))

    def _offset_by(self, *offsets: tuple[int, int]) -> list["Cell"]:
        """Keep to the grid and the open row under it, by which a ball gets about."""
        cells = (Cell(self.column + across, self.row + down) for across, down in offsets)
        return [cell for cell in cells if 0 <= cell.column < COLUMNS and 0 <= cell.row <= ROWS]


def clamp(value: float, least: float, most: float) -> float:
    """Give the nearest number to `value` that lies within the bounds."""
    return least if value < least else most if value > most else value


class Chance:
    """Seeded luck. It draws only on `random()`, which alone is the same in every Python."""

    def __init__(self, seed: int | str) -> None:
        self._random = Random(seed).random

    def happens(self, probability: float) -> bool:
        return self._random() < probability

    def between(self, least: float, most: float) -> float:
        return least + (most - least) * self._random()

    def pick(self, choices: Sequence[T]) -> T:
        return choices[int(self._random() * len(choices))]
