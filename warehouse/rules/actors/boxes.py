"""The plain box and the sticky box."""

from __future__ import annotations

from typing import TYPE_CHECKING

from warehouse.rules.actors.actor import Actor
from warehouse.rules.actors.monster import Monster
from warehouse.rules.events import Cause, EventKind
from warehouse.rules.geometry import Cell

if TYPE_CHECKING:
    from warehouse.rules.stage import Stage


class Box(Actor):
    """Slides when pushed, and passes the push on."""

    symbol, name = "$", "Box"
    never_changes = True
    pushes_monsters = True

    def yields_to(self, pusher: Actor) -> bool:
        return True

    def suffer_blast(self, stage: Stage) -> None:
        self.die(stage, Cause.BLASTED)


class StickyBox(Box):
    """Holds any monster that hits it, or that it is pushed into, until it is moved away."""

    symbol, name = "%", "Sticky box"
    never_changes = True
    pushes_monsters = False

    def yields_to(self, pusher: Actor) -> bool:
        return not isinstance(pusher, Monster)

    def touch(self, stage: Stage, other: Actor) -> None:
        """Hold a monster, whichever of the two ran into the other."""
        if isinstance(other, Monster) and self not in other.stuck_to:
            other.stuck_to |= {self}
            stage.report(EventKind.STUCK, other)

    def after_leaving(self, stage: Stage, cell: Cell) -> None:
        """Let go of the monsters that this box is no longer beside."""
        for other in stage.around(cell):
            if isinstance(other, Monster):
                other.come_unstuck(stage)
