"""The four kinds of brick, and the stack that they stand in."""

from collections.abc import Iterable
from math import dist
from typing import NamedTuple

from warehouse.breakout.events import Event, EventKind
from warehouse.breakout.field import CELL_HEIGHT, CELL_WIDTH, ROWS, Cell


class BrickKind(NamedTuple):
    """What all the bricks of one kind have in common."""

    name: str
    description: str
    symbols: str  # how a level's picture writes it: one character for each tier
    points: int  # for each hit, plus the tier


CRATE = BrickKind("Crate", "Takes one to four hits. Tougher crates score more.", "0123", 3)
LOCKED = BrickKind("Locked", "Breaks, for a large score, once you have caught a key.", "L", 25)
STEEL = BrickKind("Steel", "Never breaks, and need not be cleared.", "#", 0)
EXPLOSIVE = BrickKind("Explosive", "Takes its neighbours with it.", "*", 5)
BRICKS = (CRATE, LOCKED, STEEL, EXPLOSIVE)


class Brick:
    """Stands in a cell, bounces the ball, and scores for each hit until it breaks."""

    def __init__(self, kind: BrickKind, cell: Cell, tier: int = 0) -> None:
        self.kind, self.cell, self.tier = kind, cell, tier
        self.hits_left = tier + 1
        self.must_go, self.needs_key = kind is not STEEL, kind is LOCKED


class Stack:
    """Knows which bricks still stand and where, and whether the key has opened their locks."""

    def __init__(self, bricks: Iterable[Brick]) -> None:
        self.bricks: dict[Cell, Brick] = {brick.cell: brick for brick in bricks}
        self.unlocked = False
        self.to_go = self.at_first = sum(brick.must_go for brick in self.bricks.values())

    def hit(self, brick: Brick, blows: int = 1) -> list[Event]:
        """Strike a brick, and tell what came of it. A blast may set off others."""
        at, points = brick.cell.centre, blows * (brick.kind.points + brick.tier)
        if not self._can_harm(brick):
            return [Event(EventKind.BRICK_RESISTED, at, brick)]
        brick.hits_left -= blows
        if brick.hits_left:
            return [Event(EventKind.BRICK_DAMAGED, at, brick, points)]
        self.remove(brick)
        events = [Event(EventKind.BRICK_BROKEN, at, brick, points)]
        if brick.kind is EXPLOSIVE:
            events.append(Event(EventKind.BRICK_EXPLODED, at, brick))
            for cell in brick.cell.around(corners=True):
                if neighbour := self.bricks.get(cell):  # looked up late: a chain may have taken it
                    events += self.hit(neighbour, neighbour.hits_left)
        return events

    def remove(self, brick: Brick) -> None:
        del self.bricks[brick.cell]
        self.to_go -= brick.must_go

    @property
    def wants_key(self) -> bool:
        """Whether a key would be of any use."""
        return not self.unlocked and any(brick.needs_key for brick in self.bricks.values())

    def touching(self, x: float, y: float, reach: float) -> Brick | None:
        """Give the brick that a square about this point overlaps: of several, the nearest."""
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
                fresh = [other for other in cell.around(corners=False) if other not in seen]
                seen.update(fresh)
                flood += fresh
        return [self.bricks[cell] for cell in flood if cell in self.bricks]

    def targets(self) -> list[Brick]:
        """Give the bricks that a ball can both get to and harm."""
        return [brick for brick in self.within_reach() if self._can_harm(brick)]

    def _can_harm(self, brick: Brick) -> bool:
        return self.unlocked if brick.needs_key else brick.must_go
