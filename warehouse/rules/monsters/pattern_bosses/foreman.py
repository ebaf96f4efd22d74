"""The Foreman."""

from warehouse.basics import Cell, Direction, EventKind
from warehouse.core.boxes import Box
from warehouse.core.stage import Stage
from warehouse.rules.monsters.bosses.foreman import BulldozingMonster
from warehouse.rules.monsters.pattern_bosses.pattern import PatternMonster


class DrivingMonster(PatternMonster):
    """Drives the whole row that you stand in at you, and then stalls. Use what it delivers."""

    replaces = BulldozingMonster
    WARNING_TICKS = 10
    HUNT_TICKS = 30
    OPENING_TICKS = 45
    ROLL_STEPS = 3

    def mark(self, stage: Stage, target: Cell) -> list[Cell]:
        """Mark a row, or by turns a column, from wall to wall, and face the way that it will go."""
        here = stage.cell_of(self)
        if self.shots % 2:
            self.heading = Direction.S if target.y >= here.y else Direction.N
        else:
            self.heading = Direction.E if target.x >= here.x else Direction.W
        while stage.is_not_wall(target.step(self.heading.opposite)):
            target = target.step(self.heading.opposite)
        line = [target]
        while stage.is_not_wall(ahead := line[-1].step(self.heading)):
            line.append(ahead)
        return line

    def strike(self, stage: Stage, cells: tuple[Cell, ...]) -> None:
        """Roll every box of the line along, front first."""
        self.hit(stage, cells)
        for box in [actor for actor in map(stage.at, reversed(cells)) if isinstance(actor, Box)]:
            for _ in range(self.ROLL_STEPS):
                if box in stage and not stage.in_way_of(
                    [box], stage.cell_of(box).step(self.heading)
                ):
                    stage.move(box, self.heading, EventKind.SLID)
