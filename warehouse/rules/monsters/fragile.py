"""The monster that a forklift can run over."""

from warehouse.basics import Cause, Traits
from warehouse.core.actor import Actor
from warehouse.core.monster import Monster
from warehouse.core.player import Player
from warehouse.core.stage import Stage


class FragileMonster(Monster):
    """Shatters when you drive into it, but it is quick, and bites if it strikes first."""

    symbol, name = "F", "Shard"
    delay = 4
    points = 50
    traits = Traits(crushed_as=Cause.SHATTERED)

    def crush_victims(self, stage: Stage, pusher: Actor) -> list[Actor]:
        return [self] if isinstance(pusher, Player) and not pusher.shield else []
