"""Where things are."""

from __future__ import annotations

from collections.abc import Iterator
from copy import copy
from itertools import chain
from typing import TYPE_CHECKING, Any, Self, TypeVar

from warehouse.rules.actors.actor import Actor
from warehouse.rules.actors.wall import Wall
from warehouse.rules.copying import duplicate
from warehouse.rules.geometry import Cell, flood, neighbours
from warehouse.rules.symbols import FLOOR

if TYPE_CHECKING:
    from warehouse.rules.floor import Floor

A = TypeVar("A", bound=Actor)

EDGE = Wall()  # What stands on every cell outside the grid, so that nothing can leave.


class Grid:
    """Cells that hold at most one actor each. It finds either from the other in constant time."""

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.actors: dict[Cell, Actor] = {}
        self.floors: dict[Cell, Floor] = {}
        self.loaded: set[Cell] = set()
        """The cells that have both a special floor and an actor."""
        self.active_floors: set[Cell] = set()
        """The cells whose floors take turns."""
        self._cells: dict[Actor, Cell] = {}

    def __contains__(self, actor: Actor) -> bool:
        return actor in self._cells

    def includes(self, cell: Cell) -> bool:
        """Say whether a cell is inside the edge."""
        return 0 <= cell.x < self.width and 0 <= cell.y < self.height

    def cell_of(self, actor: Actor) -> Cell:
        return self._cells[actor]

    def at(self, cell: Cell, load: Actor | None = None) -> Actor | None:
        """Return what fills a cell, or None if it is free.

        A floor that bars the way counts as a wall: to a walker, or else to a pushed `load`.
        """
        if cell in self.actors:
            return self.actors[cell]
        if cell in self.floors:
            return None if self.floors[cell].admits(self, load) else EDGE
        return None if self.includes(cell) else EDGE

    def around(self, cell: Cell) -> Iterator[Actor | None]:
        """Yield what fills each of the eight cells beside a cell."""
        return map(self.at, neighbours(cell))

    def is_open(self, cell: Cell) -> bool:
        """Say whether a monster beside this cell could use it as a way out."""
        actor = self.at(cell)
        return actor is None or actor.is_way_out

    def has_bare_cell_beside(self, actor: Actor) -> bool:
        """Say whether any cell beside an actor is quite empty. Every tick asks, so it is quick."""
        for cell in neighbours(self._cells[actor]):
            if cell not in self.actors and cell not in self.floors and self.includes(cell):
                return True
        return False

    def nearest_free_cell(self, cell: Cell) -> Cell | None:
        """Return the nearest cell that can be walked on: on this side of the walls, if any is."""
        nearby = chain(flood(cell, self.is_not_wall), flood(cell, self.includes))
        return next((near for near in nearby if not self.at(near)), None)

    def is_not_wall(self, cell: Cell) -> bool:
        """Say whether a cell is free, or holds something that may one day leave it."""
        actor = self.at(cell)
        return actor is None or not actor.is_permanent

    def place(self, actor: Actor, cell: Cell) -> None:
        """Stand an actor on an empty cell, leaving the one that it was on."""
        if cell in self.actors or not self.includes(cell):
            raise ValueError(f"{cell} is not a free cell of the stage")
        if (left := self._cells.get(actor)) is not None:
            del self.actors[left]
        self.actors[cell] = actor
        self._cells[actor] = cell
        if self.floors:
            self.loaded.discard(left)
            if cell in self.floors:
                self.loaded.add(cell)

    def lay(self, floor: Floor, cell: Cell) -> None:
        """Give a cell a special floor, in place of any that it had."""
        self.strip(cell)
        self.floors[cell] = floor
        floor.cell = cell
        if cell in self.actors:
            self.loaded.add(cell)
        if not floor.never_changes:
            self.active_floors.add(cell)

    def strip(self, cell: Cell) -> None:
        """Leave a cell with bare floor."""
        self.floors.pop(cell, None)
        self.loaded.discard(cell)
        self.active_floors.discard(cell)

    def _lift(self, actor: Actor) -> Cell:
        """Take an actor off its cell, and return the cell."""
        cell = self._cells.pop(actor)
        del self.actors[cell]
        self.loaded.discard(cell)
        return cell

    def rows(self) -> list[str]:
        """Return the grid as a map of symbols. An actor hides the floor beneath it."""
        rows = [[FLOOR] * self.width for _ in range(self.height)]
        for (x, y), piece in (self.floors | self.actors).items():
            rows[y][x] = str(piece)
        return ["".join(row) for row in rows]

    def copy(self) -> Self:
        """Return a grid with the same pieces, on which they can move independently."""
        twin = copy(self)
        twin.actors = self.actors.copy()
        twin._cells = self._cells.copy()
        twin.floors = self.floors.copy()
        twin.loaded = self.loaded.copy()
        twin.active_floors = self.active_floors.copy()
        return twin

    def _swap_for_copy(self, actor: A, memo: dict[int, Any]) -> A:
        """Put a copy of an actor in its place, and return the copy."""
        double = duplicate(actor, memo)
        if cell := self._cells.pop(actor, None):
            self.actors[cell] = double
            self._cells[double] = cell
        return double
