"""The monster that a forklift can run over."""

from warehouse.rules.actors.actor import Actor
from warehouse.rules.actors.monster import Monster
from warehouse.rules.actors.player import Player
from warehouse.rules.events import Cause
from warehouse.rules.stage import Stage


class FragileMonster(Monster):
    """Shatters when you drive into it, but it is quick, and bites if it strikes first."""

    symbol, name = "F", "Shard"
    delay = 4
    points = 50
    crushed_as = Cause.SHATTERED

    def crush_victims(self, stage: Stage, pusher: Actor) -> list[Actor]:
        return [self] if isinstance(pusher, Player) and not pusher.shield else []
