"""Where things are."""

from collections.abc import Iterator
from copy import copy
from typing import Self, TypeVar

from warehouse.rules.actors.actor import Actor
from warehouse.rules.actors.boxes import Wall
from warehouse.rules.geometry import DIRECTIONS, Cell, Direction, neighbours

A = TypeVar("A", bound=Actor)

FLOOR = "."
EDGE = Wall()  # What stands on every cell outside the grid, so that nothing can leave.


class Grid:
    """Cells that hold at most one actor each. It finds either from the other in constant time."""

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.actors: dict[Cell, Actor] = {}
        self._cells: dict[Actor, Cell] = {}

    def __contains__(self, actor: Actor) -> bool:
        return actor in self._cells

    def includes(self, cell: Cell) -> bool:
        return 0 <= cell.x < self.width and 0 <= cell.y < self.height

    def at(self, cell: Cell) -> Actor | None:
        """Return what fills a cell, or None if it is free."""
        return self.actors.get(cell) or (None if self.includes(cell) else EDGE)

    def cell_of(self, actor: Actor) -> Cell:
        return self._cells[actor]

    def around(self, actor: Actor) -> Iterator[Actor | None]:
        """Yield what fills each of the eight cells beside an actor."""
        return map(self.at, neighbours(self._cells[actor]))

    def is_open(self, cell: Cell) -> bool:
        """Say whether a monster beside this cell could use it as a way out."""
        actor = self.actors.get(cell)
        return actor.is_way_out if actor else self.includes(cell)

    def exits(self, actor: Actor) -> Iterator[Direction]:
        """Yield the directions in which an actor has a way out."""
        here = self._cells[actor]
        return filter(lambda way: self.is_open(here.step(way)), DIRECTIONS)

    def is_not_wall(self, cell: Cell) -> bool:
        """Say whether a cell is free, or holds something that may one day leave it."""
        actor = self.at(cell)
        return actor is None or not actor.is_permanent

    def place(self, actor: Actor, cell: Cell) -> None:
        """Stand an actor on a free cell, leaving the one that it was on."""
        if self.at(cell):
            raise ValueError(f"{cell} is not a free cell of the stage")
        if actor in self:
            self.remove(actor)
        self.actors[cell] = actor
        self._cells[actor] = cell

    def remove(self, actor: Actor) -> None:
        del self.actors[self._cells.pop(actor)]

    def rows(self) -> list[str]:
        """Return the grid as a map of symbols."""
        rows = [[FLOOR] * self.width for _ in range(self.height)]
        for (x, y), actor in self.actors.items():
            rows[y][x] = str(actor)
        return ["".join(row) for row in rows]

    def copy(self) -> Self:
        """Return a grid with the same actors, on which they can move independently."""
        twin = copy(self)
        twin.actors, twin._cells = self.actors.copy(), self._cells.copy()
        return twin

    def _swap_for_copy(self, actor: A) -> A:
        double = copy(actor)
        if cell := self._cells.pop(actor, None):
            self.actors[cell], self._cells[double] = double, cell
        return double
