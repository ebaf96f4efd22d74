"""Directions and cells. x runs to the right and y runs down."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator
from enum import Enum
from functools import lru_cache
from typing import NamedTuple


class Direction(Enum):
    """One of the eight ways to step, in clockwise order."""

    N = (0, -1)
    NE = (1, -1)
    E = (1, 0)
    SE = (1, 1)
    S = (0, 1)
    SW = (-1, 1)
    W = (-1, 0)
    NW = (-1, -1)

    def __init__(self, dx: int, dy: int) -> None:
        self.dx = dx
        self.dy = dy
        self.place: int = len(type(self).__members__)  # Clockwise from north, which is 0.

    @staticmethod
    def of(dx: int, dy: int) -> Direction:
        return _BY_STEP[dx, dy]

    @property
    def opposite(self) -> Direction:
        return self.turned(4)

    def diagonal_with(self, other: Direction) -> Direction | None:
        """Return the diagonal between an upright and a level direction."""
        step = (self.dx + other.dx, self.dy + other.dy)
        return Direction.of(*step) if abs(step[0]) == abs(step[1]) == 1 else None

    def turned(self, eighths: int) -> Direction:
        """Return the direction that lies so many eighths of a circle clockwise."""
        return DIRECTIONS[(self.place + eighths) % 8]

    def turn_to(self, other: Direction) -> int:
        """Return the clockwise turn to `other`, in eighths of a circle from -4 to 3."""
        return (other.place - self.place + 4) % 8 - 4


DIRECTIONS = tuple(Direction)
_BY_STEP = {direction.value: direction for direction in Direction}


class Cell(NamedTuple):
    """One square of a grid."""

    x: int
    y: int

    def step(self, direction: Direction) -> Cell:
        return neighbours(self)[direction.place]

    def steps_to(self, other: Cell) -> int:
        """Count the steps to `other` across an empty floor, where a diagonal is one step."""
        return max(abs(self.x - other.x), abs(self.y - other.y))

    def direction_to(self, other: Cell) -> Direction:
        """Return the first step of the way to another cell."""
        dx, dy = other.x - self.x, other.y - self.y
        return Direction.of((dx > 0) - (dx < 0), (dy > 0) - (dy < 0))

    def within(self, steps: int) -> Iterator[Cell]:
        """Yield the square of cells at most `steps` away, in reading order."""
        span = range(-steps, steps + 1)
        return (Cell(self.x + dx, self.y + dy) for dy in span for dx in span)


@lru_cache(maxsize=16_384)  # Traps and searches ask for the same cells over and over.
def neighbours(cell: Cell) -> tuple[Cell, ...]:
    """Return the eight cells around `cell`, in the order of DIRECTIONS."""
    return tuple([Cell(cell.x + way.dx, cell.y + way.dy) for way in DIRECTIONS])


def flood(start: Cell, passable: Callable[[Cell], bool]) -> Iterator[Cell]:
    """Yield `start`, then every cell that it reaches through passable ones, nearest first."""
    seen, queue = {start}, deque([start])
    while queue:
        cell = queue.popleft()
        yield cell
        fresh = [near for near in neighbours(cell) if near not in seen and passable(near)]
        seen.update(fresh)
        queue.extend(fresh)
