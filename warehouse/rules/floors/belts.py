"""Conveyor belts."""

from typing import ClassVar

from warehouse.basics import Direction
from warehouse.core.actor import Actor
from warehouse.core.stage import Stage
from warehouse.rules.floor import Floor
from warehouse.rules.game_stage import GameStage
from warehouse.rules.monsters.status import is_anchored


class Belt(Floor):
    """Carries boxes, forklifts and loose monsters along, two cells a second."""

    first_format = 2
    TICKS = 5
    direction: ClassVar[Direction]

    def drift(self, stage: GameStage, actor: Actor) -> Direction | None:
        is_due = stage.tick % self.TICKS == 0
        return self.direction if is_due and not is_anchored(actor) else None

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
