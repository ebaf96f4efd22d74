"""The four kinds of brick, and the stack that they stand in."""

from __future__ import annotations

from collections.abc import Iterable
from math import dist
from typing import ClassVar

from warehouse.breakout.events import Event, EventKind
from warehouse.breakout.field import CELL_HEIGHT, CELL_WIDTH, ROWS, Cell


class Brick:
    """Stands in a cell, bounces the ball, and scores for each hit until it breaks."""

    name: ClassVar[str]
    description: ClassVar[str]
    symbols: ClassVar[str]  # how a level's picture writes it: one character for each tier
    must_go: ClassVar[bool] = True
    needs_key: ClassVar[bool] = False
    base_points: ClassVar[int] = 0

    def __init__(self, cell: Cell, tier: int = 0) -> None:
        self.cell = cell
        self.tier = tier
        self.hits_left = tier + 1

    def is_breakable(self, stack: Stack) -> bool:
        """Say whether a blow would harm it now."""
        return True

    def hit(self, stack: Stack, blows: int = 1) -> list[Event]:
        """Take some blows, and tell what came of them."""
        if not self.is_breakable(stack):
            return [self._event(EventKind.BRICK_RESISTED)]
        self.hits_left -= blows
        points = blows * (self.base_points + self.tier)
        if self.hits_left:
            return [self._event(EventKind.BRICK_DAMAGED, points)]
        stack.remove(self)
        return [self._event(EventKind.BRICK_BROKEN, points), *self.on_break(stack)]

    def on_break(self, stack: Stack) -> list[Event]:
        """Do whatever follows its breaking."""
        return []

    def _event(self, kind: EventKind, points: int = 0) -> Event:
        return Event(kind, self.cell.centre, self, points)


class CrateBrick(Brick):
    """The common brick, and the only one that comes in tiers."""

    name = "Crate"
    description = "Takes one to four hits. Tougher crates score more."
    symbols = "0123"
    base_points = 3


class LockedBrick(Brick):
    """A prize that waits for the key."""

    name = "Locked"
    description = "Breaks, for a large score, once you have caught a key."
    symbols = "L"
    needs_key = True
    base_points = 25

    def is_breakable(self, stack: Stack) -> bool:
        return stack.unlocked


class SteelBrick(Brick):
    """An obstacle to shoot around."""

    name = "Steel"
    description = "Never breaks, and need not be cleared."
    symbols = "#"
    must_go = False

    def is_breakable(self, stack: Stack) -> bool:
        return False


class ExplosiveBrick(Brick):
    """Finishes off every breakable brick around it, which may set off others."""

    name = "Explosive"
    description = "Takes its neighbours with it."
    symbols = "*"
    base_points = 5

    def on_break(self, stack: Stack) -> list[Event]:
        events = [self._event(EventKind.BRICK_EXPLODED)]
        for cell in self.cell.around():
            if neighbour := stack.bricks.get(cell):  # looked up late: a chain may have taken it
                events += neighbour.hit(stack, neighbour.hits_left)
        return events


BRICKS: list[type[Brick]] = [CrateBrick, LockedBrick, SteelBrick, ExplosiveBrick]


class Stack:
    """Knows which bricks still stand and where, and whether the key has opened their locks."""

    def __init__(self, bricks: Iterable[Brick]) -> None:
        self.bricks: dict[Cell, Brick] = {brick.cell: brick for brick in bricks}
        self.unlocked = False
        self.to_go = self.at_first = sum(brick.must_go for brick in self.bricks.values())

    def remove(self, brick: Brick) -> None:
        del self.bricks[brick.cell]
        self.to_go -= brick.must_go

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
        """Give the bricks that a ball can get to, by a flood fill from below."""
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
