"""The Blob."""

from warehouse.basics import Cause, EventKind
from warehouse.core.stage import Stage
from warehouse.rules.arrivals import free_cells_near
from warehouse.rules.monsters.bosses.boss import BossMonster


class SplittingMonster(BossMonster):
    """Splits in two when it is trapped. Trap one half, and the other comes on faster."""

    symbol, name = "L", "Blob"
    other_half: "SplittingMonster | None" = None

    def burst_out(self, stage: Stage) -> None:
        super().burst_out(stage)
        room = free_cells_near(stage, stage.cell_of(self))
        if not self.other_half and (cell := next(room, None)):
            half = type(self)(self.heading.opposite, self.delay)
            self.life = half.life = 1
            self.other_half, half.other_half = half, self
            half.ticks_to_miss = self.ticks_to_miss
            stage.add(half, cell)
            stage.report(EventKind.HATCHED, half)

    def die(self, stage: Stage, fate: Cause) -> None:
        if self.other_half:
            self.other_half.quicken()
        super().die(stage, fate)
