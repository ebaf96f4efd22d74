"""The Blob."""

from warehouse.basics import DIRECTIONS, Cell, EventKind, neighbours
from warehouse.core.boxes import Box
from warehouse.core.stage import Stage
from warehouse.rules.arrivals import free_cells_near
from warehouse.rules.monsters.bosses.blob import SplittingMonster
from warehouse.rules.monsters.pattern_bosses.pattern import PatternMonster


class LeapingMonster(PatternMonster):
    """Leaps on to where you stand, sucks in the boxes two cells away, and lies flat."""

    replaces = SplittingMonster
    delay = 8
    HUNT_TICKS = 35
    WARNING_TICKS = 13
    OPENING_TICKS = 45

    def mark(self, stage: Stage, target: Cell) -> list[Cell]:
        """Mark where it will land, and then the splash."""
        return [target, *filter(stage.is_not_wall, neighbours(target))]

    def strike(self, stage: Stage, cells: tuple[Cell, ...]) -> None:
        self.hit(stage, cells)
        self.clear(stage, cells[0], keep_free=cells)
        if landing := next(free_cells_near(stage, cells[0]), None):
            self.throw(stage, self, landing)
            for way in DIRECTIONS:
                box = stage.at(landing.step(way).step(way))
                if isinstance(box, Box) and not stage.at(landing.step(way)):
                    stage.move(box, way.opposite, EventKind.SLID)
