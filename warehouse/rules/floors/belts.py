"""Conveyor belts."""

from typing import ClassVar

from warehouse.rules.actors.actor import Actor
from warehouse.rules.floor import Floor
from warehouse.rules.geometry import Direction
from warehouse.rules.stage import Stage


class Belt(Floor):
    """Carries boxes, forklifts and loose monsters along, two cells a second."""

    TICKS = 5
    direction: ClassVar[Direction]

    def drift(self, stage: Stage, actor: Actor) -> Direction | None:
        return self.direction if stage.tick % self.TICKS == 0 and actor.rides_belts else None

    def describe_state(self, stage: Stage) -> object:
        return stage.tick % self.TICKS


class NorthBelt(Belt):
    """Carries boxes, forklifts and loose monsters up, two cells a second."""

    symbol, name = "^", "Belt, up"
    direction = Direction.N
    never_changes = True


class EastBelt(Belt):
    """Carries boxes, forklifts and loose monsters right, two cells a second."""

    symbol, name = ">", "Belt, right"
    direction = Direction.E
    never_changes = True


class SouthBelt(Belt):
    """Carries boxes, forklifts and loose monsters down, two cells a second."""

    symbol, name = "v", "Belt, down"
    direction = Direction.S
    never_changes = True


class WestBelt(Belt):
    """Carries boxes, forklifts and loose monsters left, two cells a second."""

    symbol, name = "<", "Belt, left"
    direction = Direction.W
    never_changes = True
