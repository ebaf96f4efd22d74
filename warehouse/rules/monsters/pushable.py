"""Monsters that give way to force."""

from warehouse.rules.actors.actor import Actor
from warehouse.rules.actors.monster import Monster
from warehouse.rules.events import EventKind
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
    boxes_to_kill = 1

    def squeeze(self, stage: Stage, pusher: Actor) -> bool:
        if not pusher.pushes_monsters:
            return super().squeeze(stage, pusher)
        self.die(stage, EventKind.SQUISHED)
        return True


class FragileMonster(Monster):
    """Shatters when you drive into it, but it is quick, and bites if it strikes first."""

    symbol, name = "F", "Shard"
    delay = 4
    points = 50
    boxes_to_kill = 0

    def squeeze(self, stage: Stage, pusher: Actor) -> bool:
        if not pusher.tramples:
            return super().squeeze(stage, pusher)
        self.die(stage, EventKind.SHATTERED)
        return True
