"""The four kinds of brick."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from warehouse.breakout.events import (
    BrickBroken,
    BrickDamaged,
    BrickEvent,
    BrickExploded,
    BrickResisted,
)
from warehouse.breakout.field import Cell

if TYPE_CHECKING:
    from warehouse.breakout.stack import Stack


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

    def hit(self, stack: Stack, blows: int = 1) -> list[BrickEvent]:
        """Take some blows, and tell what came of them."""
        if not self.is_breakable(stack):
            return [BrickResisted(self)]
        self.hits_left -= blows
        points = blows * (self.base_points + self.tier)
        if self.hits_left:
            return [BrickDamaged(self, points)]
        stack.remove(self)
        return [BrickBroken(self, points), *self.on_break(stack)]

    def on_break(self, stack: Stack) -> list[BrickEvent]:
        """Do whatever follows its breaking."""
        return []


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

    def on_break(self, stack: Stack) -> list[BrickEvent]:
        events: list[BrickEvent] = [BrickExploded(self)]
        for cell in self.cell.around():
            if neighbour := stack.bricks.get(cell):  # looked up late: a chain may have taken it
                events += neighbour.hit(stack, neighbour.hits_left)
        return events


BRICKS: list[type[Brick]] = [CrateBrick, LockedBrick, SteelBrick, ExplosiveBrick]
