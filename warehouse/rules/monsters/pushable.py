"""Monsters that a box can shove along."""

from warehouse.rules.actors.actor import Actor
from warehouse.rules.actors.monster import Monster
from warehouse.rules.stage import Stage


class PushableMonster(Monster):
    """Can be shoved along by a plain box, so you choose where it is trapped."""

    symbol, name = "P", "Roller"
    pushes_monsters = True
    delay = 7

    def yields_to(self, pusher: Actor) -> bool:
        return pusher.pushes_monsters and not self.stuck_to


class SquishableMonster(PushableMonster):
    """Bursts when a plain box presses it against something solid."""

    symbol, name = "S", "Jelly"
    points = 75

    def crush_victims(self, stage: Stage, pusher: Actor) -> list[Actor]:
        return [self] if pusher.pushes_monsters else []
