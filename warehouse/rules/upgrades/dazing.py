"""Upgrades that stop monsters for a while."""

from warehouse.basics import Cause, Direction, Event, EventKind
from warehouse.core.actor import Actor
from warehouse.core.monster import Monster
from warehouse.rules.floor import Floor
from warehouse.rules.game_stage import GameStage
from warehouse.rules.monsters.status import daze, is_held, is_loose
from warehouse.rules.upgrade import RechargingUpgrade, Upgrade
from warehouse.rules.upgrades.blows import fell, is_kill, monsters_near


class Horn(RechargingUpgrade):
    """Bump into anything to honk, which dazes the monsters within three cells."""

    word, name = "horn", "Air horn"
    RANGE = 3
    DAZE_TICKS = 40
    RECHARGE_TICKS = 100

    def answer(self, stage: GameStage, event: Event) -> None:
        """It is never wasted: with no loose monster to hear it, it keeps quiet."""
        if event.kind is not EventKind.JAMMED or self.recharging:
            return
        hearers = monsters_near(stage, event.cell, self.RANGE)
        if not isinstance(event.actor, Monster) and any(map(is_loose, hearers)):
            self.recharging = self.RECHARGE_TICKS
            self.show(stage, event.actor, event.cell)
            for monster in hearers:
                daze(monster, self.DAZE_TICKS)


class Puddle(Floor):
    """Holds the first monster that steps in it, for a while."""

    name = "Glue"
    never_changes = True
    TICKS = 60

    def __str__(self) -> str:
        return ","

    def on_enter(self, stage: GameStage, actor: Actor, direction: Direction) -> None:
        if isinstance(actor, Monster):
            daze(actor, self.TICKS)
            stage.report(EventKind.STUCK, actor)
            stage.lift(self.cell)


class GluePot(Upgrade):
    """Every pinch or trap splashes puddles of glue, which hold the monsters that step in them."""

    word, name = "glue", "Glue pot"
    never_changes = True
    RANGE = 2
    DROPS = 14

    def answer(self, stage: GameStage, event: Event) -> None:
        if is_kill(event):
            self.show(stage, event.actor, event.cell)
            for _ in range(self.DROPS):
                cell = stage.pick([*event.cell.within(self.RANGE)])
                if not stage.at(cell) and cell not in stage.floors:
                    stage.lay(Puddle(), cell)


class LiveWire(Upgrade):
    """Each kill sparks to the nearest monster: it is dazed, or dies if already glued or dazed."""

    word, name = "spark", "Live wire"
    never_changes = True
    RANGE = 6
    DAZE_TICKS = 40

    def answer(self, stage: GameStage, event: Event) -> None:
        near = monsters_near(stage, event.cell, self.RANGE) if is_kill(event) else []
        if monster := next((other for other in near if other is not event.actor), None):
            self.show(stage, monster, event.cell, stage.cell_of(monster))
            if is_held(monster):
                fell(stage, monster, Cause.TRAPPED)
            else:
                daze(monster, self.DAZE_TICKS)
