"""The Queen."""

from warehouse.basics import Cause, Cell, EventKind, Traits
from warehouse.core.monster import Monster
from warehouse.core.stage import Stage
from warehouse.rules.monsters.bosses.boss import BossMonster
from warehouse.rules.monsters.swarming import SpawningMonster


class NestingMonster(BossMonster):
    """Walks, and lays nests behind her. They all die with her."""

    symbol, name = "Q", "Queen"
    traits = Traits(hunts=True, is_boss=True, breeds=True)
    delay = 10
    STEPS_A_NEST = 6
    LAYING_TICKS = 25
    brood: tuple[Monster, ...] = ()
    steps = STEPS_A_NEST - 2  # Her first nest comes before anyone can glue her.

    @property
    def is_laying(self) -> bool:
        return self.steps >= self.STEPS_A_NEST

    @property
    def warning_ticks(self) -> int:
        return self.LAYING_TICKS if self.is_laying else super().warning_ticks

    def aim(self, stage: Stage) -> list[Cell]:
        """She keeps one nest, and one more for each wound."""
        self.brood = tuple(nest for nest in self.brood if nest in stage)
        behind = stage.cell_of(self).step(self.heading.opposite)
        self.steps = self.steps + 1 if len(self.brood) <= self.anger else 0
        if self.is_laying and stage.at(behind):
            self.steps = self.STEPS_A_NEST - 1
        return [behind] if self.is_laying else super().aim(stage)

    def attack(self, stage: Stage, cells: tuple[Cell, ...]) -> None:
        if not self.is_laying:
            super().attack(stage, cells)
        elif not stage.at(cells[0]):
            nest = SpawningMonster(self.heading, self.delay)
            nest.points = 0  # Or there would be no end to what she is worth.
            self.steps = 0
            self.brood += (nest,)
            stage.add(nest, cells[0])
            stage.report(EventKind.HATCHED, nest)

    def die(self, stage: Stage, fate: Cause) -> None:
        super().die(stage, fate)
        for nest in self.brood:
            if not self.life and nest in stage:
                nest.die(stage, fate)
