"""Monsters that blow up."""

from typing import NamedTuple

from warehouse.basics import Cause, EventKind, Traits
from warehouse.core.monster import Monster
from warehouse.core.stage import Stage
from warehouse.rules.blast import blast
from warehouse.rules.monsters.navigating import ChasingMonster


class Fuse(NamedTuple):
    """The tick on which a lit monster goes off, and how its death will count."""

    due: int
    fate: Cause


class FusedMonster(Monster):
    """The base of the monsters that have a fuse.

    Once lit it stands still, so that players can see which cells to leave. A blast only lights
    its neighbours, so a chain reaction goes one link at a time and always ends.
    """

    traits = Traits(blast_radius=1)
    CHAIN_TICKS = 8
    fuse: Fuse | None = None

    def light(self, stage: Stage, ticks: int, fate: Cause = Cause.SELF_DESTRUCTED) -> None:
        """Start the fuse, unless it is already burning."""
        if not self.fuse:
            self.fuse = Fuse(stage.tick + ticks, fate)
            stage.report(EventKind.LIT, self)

    def take_turn(self, stage: Stage) -> None:
        if not self.fuse:
            super().take_turn(stage)
        elif stage.tick >= self.fuse.due:
            self.die(stage, self.fuse.fate)

    def suffer_blast(self, stage: Stage) -> None:
        self.light(stage, self.CHAIN_TICKS, Cause.BLASTED)

    def explodes_if(self, fate: Cause) -> bool:
        """Say whether this way of dying sets it off."""
        return True

    def die(self, stage: Stage, fate: Cause) -> None:
        if self.explodes_if(fate):
            blast(stage, self, self.traits.blast_radius)
        super().die(stage, fate)


class ExplodingMonster(FusedMonster):
    """Explodes when it dies, and takes the boxes of its trap with it. Save it for last."""

    symbol, name = "X", "Dynamite"
    points = 150


class EvolvingMonster(ExplodingMonster):
    """Explodes when it dies, and a chaser hatches in its place. Be ready for it."""

    symbol, name = "E", "Egg"
    delay = 7

    def die(self, stage: Stage, fate: Cause) -> None:
        cell = stage.cell_of(self)
        super().die(stage, fate)
        chaser = ChasingMonster(self.heading, self.delay)
        stage.add(chaser, cell)
        stage.report(EventKind.APPEARED, chaser)


class BombMonster(FusedMonster):
    """The base of the monsters that light their own fuse. A trap defuses them."""

    traits = Traits(blast_radius=2)
    delay = 8
    points = 300

    def explodes_if(self, fate: Cause) -> bool:
        return fate is not Cause.TRAPPED


class TimeBombMonster(BombMonster):
    """Blows a wide hole in your boxes when its clock runs out, unless you trap it first."""

    symbol, name = "T", "Time bomb"
    traits = Traits(blast_radius=2, has_timer=True)
    FUSE_TICKS = 20
    USUAL_TIME = 300

    def ticks_on_clock(self, stage: Stage) -> int:
        return stage.options.get("bomb-time", self.USUAL_TIME) - stage.tick

    def take_turn(self, stage: Stage) -> None:
        if self.ticks_on_clock(stage) <= self.FUSE_TICKS:
            self.light(stage, self.FUSE_TICKS)
        super().take_turn(stage)


class ProximityBombMonster(BombMonster):
    """Lights its fuse when you come within two cells. Trap it from afar, with long rows."""

    symbol, name = "B", "Mine"
    traits = Traits(blast_radius=2, trigger_radius=2)
    FUSE_TICKS = 10

    def take_turn(self, stage: Stage) -> None:
        gaps = map(stage.cell_of(self).steps_to, stage.player_cells())
        if any(gap <= self.traits.trigger_radius for gap in gaps):
            self.light(stage, self.FUSE_TICKS)
        super().take_turn(stage)
