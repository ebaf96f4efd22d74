"""The brute."""

from collections.abc import Iterator

from warehouse.rules.actors.boxes import Box
from warehouse.rules.events import EventKind
from warehouse.rules.geometry import DIRECTIONS, Cell, Direction
from warehouse.rules.monsters.announcing import AnnouncingMonster
from warehouse.rules.push import Push
from warehouse.rules.stage import Stage


class ShovingMonster(AnnouncingMonster):
    """Hunts you, and shoves single boxes out of its way. Back your trap with more, or glue it."""

    symbol, name = "U", "Brute"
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
        return Push(stage, self, self.heading).cells if self.can_shove(stage, self.heading) else []

    def attack(self, stage: Stage, cells: tuple[Cell, ...]) -> None:
        if self.can_shove(stage, self.heading):
            self.came_from = stage.cell_of(self)
            stage.push(self, self.heading, EventKind.CRAWLED)
