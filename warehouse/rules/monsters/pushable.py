"""Monsters that a box can shove along."""

from warehouse.core.actor import Actor
from warehouse.core.boxes import Box, StickyBox
from warehouse.core.monster import Monster
from warehouse.core.stage import Stage


def pushes_monsters(pusher: Actor) -> bool:
    """Say whether it can shove or crush a monster that gives way. A sticky box only glues it."""
    return isinstance(pusher, Box | PushableMonster) and not isinstance(pusher, StickyBox)


class PushableMonster(Monster):
    """Can be shoved along by a plain box, so you choose where it is trapped."""

    symbol, name = "P", "Roller"
    delay = 7

    def yields_to(self, pusher: Actor) -> bool:
        return pushes_monsters(pusher) and not self.stuck_to


class SquishableMonster(PushableMonster):
    """Bursts when a plain box presses it against something solid."""

    symbol, name = "S", "Jelly"
    points = 75

    def crush_victims(self, stage: Stage, pusher: Actor) -> list[Actor]:
        return [self] if pushes_monsters(pusher) else []
