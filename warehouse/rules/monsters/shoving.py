"""The brute."""

from collections.abc import Iterator

from warehouse.basics import DIRECTIONS, Cell, Direction, EventKind, Traits
from warehouse.core.boxes import Box
from warehouse.core.push import Push
from warehouse.core.stage import Stage
from warehouse.rules.monsters.announcing import AnnouncingMonster


class ShovingMonster(AnnouncingMonster):
    """Hunts you, and shoves single boxes out of its way. Back your trap with more, or glue it."""

    symbol, name = "U", "Brute"
    traits = Traits(hunts=True, longest_shove=1)
    delay = 8
    points = 400

    def can_shove(self, stage: Stage, way: Direction) -> bool:
        """Say whether one plain box lies that way, with a free cell beyond it."""
        push = Push(stage, self, way)
        is_one_box = len(push.row) == 2 and isinstance(push.row[1], Box)
        return is_one_box and not push.obstacle and not self.stuck_to

    def exit_cells(self, stage: Stage) -> Iterator[Cell]:
        yield from super().exit_cells(stage)
        yield from (
            stage.cell_of(self).step(way) for way in DIRECTIONS if self.can_shove(stage, way)
        )

    def aim(self, stage: Stage) -> list[Cell]:
        box = stage.cell_of(self).step(self.heading)
        return [box, box.step(self.heading)] if self.can_shove(stage, self.heading) else []

    def attack(self, stage: Stage, cells: tuple[Cell, ...]) -> None:
        if self.can_shove(stage, self.heading):
            self.came_from = stage.cell_of(self)
            Push(stage, self, self.heading).carry_out(EventKind.CRAWLED)
