"""The Blob."""

from warehouse.rules.events import Cause, EventKind
from warehouse.rules.monsters.bosses.boss import BossMonster
from warehouse.rules.stage import Stage


class SplittingMonster(BossMonster):
    """Splits in two when it is trapped. Trap one half, and the other comes on faster."""

    symbol, name = "L", "Blob"
    other_half: "SplittingMonster | None" = None

    def burst_out(self, stage: Stage) -> None:
        super().burst_out(stage)
        if not self.other_half and (cell := stage.nearest_free_cell(stage.cell_of(self))):
            half = type(self)(self.heading.opposite, self.delay)
            self.life = half.life = 1
            self.other_half, half.other_half = half, self
            half.daze_ticks_left = self.daze_ticks_left
            stage.add(half, cell)
            stage.report(EventKind.HATCHED, half)

    def die(self, stage: Stage, fate: Cause) -> None:
        if self.other_half:
            self.other_half.quicken()
        super().die(stage, fate)
