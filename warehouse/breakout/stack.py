"""The bricks of the level in play."""

from collections.abc import Iterable
from math import dist

from warehouse.breakout.bricks import Brick
from warehouse.breakout.field import CELL_HEIGHT, CELL_WIDTH, ROWS, Cell


class Stack:
    """Knows which bricks still stand and where, and whether the key has opened their locks."""

    def __init__(self, bricks: Iterable[Brick]) -> None:
        self.bricks: dict[Cell, Brick] = {brick.cell: brick for brick in bricks}
        self.unlocked = False
        self._within_reach: list[Brick] = []  # kept until a brick goes: a view asks every frame
        self.to_go = self.at_first = sum(brick.must_go for brick in self.bricks.values())

    def remove(self, brick: Brick) -> None:
        del self.bricks[brick.cell]
        self.to_go -= brick.must_go
        self._within_reach = []

    @property
    def wants_key(self) -> bool:
        """Whether a key would be of any use."""
        return not self.unlocked and any(brick.needs_key for brick in self.bricks.values())

    def touching(self, x: float, y: float, reach: float) -> Brick | None:
        """Give the brick that a square about this point overlaps: of several, the nearest."""
        if y - reach >= ROWS * CELL_HEIGHT:
            return None
        left, right = int((x - reach) // CELL_WIDTH), int((x + reach) // CELL_WIDTH)
        top, bottom = int((y - reach) // CELL_HEIGHT), int((y + reach) // CELL_HEIGHT)
        corners = ((left, top), (right, top), (left, bottom), (right, bottom))
        if self.bricks.keys().isdisjoint(corners):
            return None
        cells = [Cell(*corner) for corner in corners if corner in self.bricks]
        return self.bricks[min(cells, key=lambda cell: dist(cell.centre, (x, y)))]

    def within_reach(self) -> list[Brick]:
        """Give the bricks that a ball can get to."""
        self._within_reach = self._within_reach or self._flood()
        return self._within_reach

    def _flood(self) -> list[Brick]:
        """Flood the empty cells from below, and give the bricks that get wet."""
        flood = [Cell(0, ROWS)]
        seen = set(flood)
        for cell in flood:  # grows as it is walked
            if cell not in self.bricks:
                fresh = [other for other in cell.beside() if other not in seen]
                seen.update(fresh)
                flood += fresh
        return [self.bricks[cell] for cell in flood if cell in self.bricks]

    def targets(self) -> list[Brick]:
        """Give the bricks that a ball can both get to and harm."""
        return [brick for brick in self.within_reach() if brick.is_breakable(self)]
