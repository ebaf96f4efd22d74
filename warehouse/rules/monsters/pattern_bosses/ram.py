"""The Ram."""

from itertools import count, takewhile

from warehouse.basics import Cell
from warehouse.core.stage import Stage
from warehouse.rules.monsters.bosses.ram import ChargingMonster
from warehouse.rules.monsters.pattern_bosses.pattern import PatternMonster


class ReboundingMonster(PatternMonster):
    """Charges straight through you to the wall, scattering boxes. Trap it while it is dazed."""

    replaces = ChargingMonster
    HUNT_TICKS = 12
    WARNING_TICKS = 9
    OPENING_TICKS = 30

    def mark(self, stage: Stage, target: Cell) -> list[Cell]:
        """Mark a straight line, at any angle, as far as the next wall."""
        here = stage.cell_of(self)
        steps = here.steps_to(target)
        dx, dy = (target.x - here.x) / steps, (target.y - here.y) / steps
        line = (Cell(here.x + round(n * dx), here.y + round(n * dy)) for n in count(1))
        return list(takewhile(stage.is_not_wall, line))

    def strike(self, stage: Stage, cells: tuple[Cell, ...]) -> None:
        self.run(stage, cells)
