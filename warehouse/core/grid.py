"""Where things are."""

from collections.abc import Iterator, Sequence
from itertools import product

from warehouse.basics import FLOOR, Cell, neighbours
from warehouse.core.actor import Actor
from warehouse.core.wall import Wall

EDGE = Wall()


class Grid:
    """Cells that hold at most one actor each. It finds either from the other in constant time."""

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.actors: dict[Cell, Actor] = {}
        self.cells: dict[Actor, Cell] = {}
        self._area = frozenset(product(range(width), range(height)))

    def __contains__(self, actor: Actor) -> bool:
        return actor in self.cells

    def includes(self, cell: Cell) -> bool:
        """Say whether a cell is inside the edge."""
        return cell in self._area

    def cell_of(self, actor: Actor) -> Cell:
        """Return where an actor stands."""
        return self.cells[actor]

    def at(self, cell: Cell) -> Actor | None:
        """Return what fills a cell. Beyond the edge that is a wall, so nothing can ever leave."""
        return self.actors.get(cell) if cell in self._area else EDGE

    def in_way_of(self, row: Sequence[Actor], cell: Cell) -> Actor | None:
        """Return what a moving row of actors would meet on a cell."""
        return self.at(cell)

    def around(self, cell: Cell) -> Iterator[Actor]:
        """Yield the actors on the eight cells beside a cell."""
        return filter(None, map(self.at, neighbours(cell)))

    def is_open(self, cell: Cell) -> bool:
        """Say whether a monster beside this cell could use it as a way out."""
        actor = self.at(cell)
        return actor is None or actor.is_way_out

    def is_not_wall(self, cell: Cell) -> bool:
        """Say whether a cell is free, or holds something that may one day leave it."""
        actor = self.at(cell)
        return actor is None or not actor.is_permanent

    def place(self, actor: Actor, cell: Cell) -> None:
        """Stand an actor on an empty cell, leaving the one that it was on."""
        if cell in self.actors or cell not in self._area:
            raise ValueError(f"{cell} is not a free cell of the stage")
        if actor in self.cells:
            del self.actors[self.cells[actor]]
        self.actors[cell] = actor
        self.cells[actor] = cell

    def rows(self) -> list[str]:
        """Return the grid as a map of symbols."""
        return [
            "".join(str(self.actors.get(Cell(x, y), FLOOR)) for x in range(self.width))
            for y in range(self.height)
        ]
