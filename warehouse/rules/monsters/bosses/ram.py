"""The Ram."""

from warehouse.basics import Announcement, Cause, Cell, Direction, EventKind
from warehouse.core.boxes import Box
from warehouse.core.stage import Stage
from warehouse.rules.monsters.bosses.boss import BossMonster


class ChargingMonster(BossMonster):
    """Paints a line and charges down it, smashing boxes. A wall dazes it: trap it then."""

    symbol, name = "Y", "Ram"
    WALL_DAZE = 80
    CALMEST_WARNING = 15

    @property
    def warning_ticks(self) -> int:
        return self.CALMEST_WARNING - 3 * self.anger

    def steer(self, stage: Stage) -> Direction:
        return self._way_to_charge(stage) or super().steer(stage)

    def aim(self, stage: Stage) -> list[Cell]:
        return self._line(stage, self.heading) if self._way_to_charge(stage) else []

    def attack(self, stage: Stage, cells: tuple[Cell, ...]) -> None:
        """Run one cell of the line, and go on at the next tick."""
        if isinstance(box := stage.at(cells[0]), Box):
            box.die(stage, Cause.SMASHED)
        is_stopped = stage.at(cells[0])
        super().attack(stage, cells[:1])
        if is_stopped:
            self.ticks_to_miss = self.BURST_DAZE
        elif cells[1:]:
            self.announcement = Announcement(cells[1:], ticks_left=1)
        else:
            self.ticks_to_miss = self.WALL_DAZE - 10 * self.anger
            stage.report(EventKind.DAZED, self)

    def _way_to_charge(self, stage: Stage) -> Direction | None:
        """Return the way to a forklift that is in line with it, with no wall between."""
        here = stage.cell_of(self)
        for target in stage.player_cells():
            dx, dy = abs(target.x - here.x), abs(target.y - here.y)
            way = here.direction_to(target)
            if (dx == dy or not dx or not dy) and target in self._line(stage, way):
                return way
        return None

    def _line(self, stage: Stage, way: Direction) -> list[Cell]:
        """Return the cells from here to the next wall."""
        line, cell = [], stage.cell_of(self)
        while stage.is_not_wall(cell := cell.step(way)):
            line.append(cell)
        return line
