"""Walls and boxes. They hold no state, so copies of a Stage share them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from warehouse.rules.actors.actor import Actor
from warehouse.rules.events import EventKind
from warehouse.rules.geometry import Direction

if TYPE_CHECKING:
    from warehouse.rules.stage import Stage


class Wall(Actor):
    """Never moves, and stands up to any blast."""

    symbol, name = "#", "Wall"
    is_permanent = True


class Box(Actor):
    """Slides when pushed, and passes the push on."""

    symbol, name = "$", "Box"
    pushes_monsters = True

    def yields_to(self, pusher: Actor) -> bool:
        return True

    def suffer_blast(self, stage: Stage) -> None:
        self.die(stage, EventKind.BLASTED)


class StickyBox(Box):
    """Holds any monster that hits it, or that it is pushed into, until it is moved away."""

    symbol, name = "%", "Sticky box"
    pushes_monsters = False

    def yields_to(self, pusher: Actor) -> bool:
        return not pusher.sticks_to_goo

    def touch(self, stage: Stage, other: Actor) -> None:
        other.stick_to(stage, self)

    def slide(self, stage: Stage, direction: Direction) -> None:
        super().slide(stage, direction)
        self._let_go(stage)

    def die(self, stage: Stage, fate: EventKind) -> None:
        super().die(stage, fate)
        self._let_go(stage)

    def _let_go(self, stage: Stage) -> None:
        """Release the monsters that this box is no longer beside."""
        for monster in stage.monsters:
            monster.come_unstuck(stage)
