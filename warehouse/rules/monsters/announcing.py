"""Monsters that mark an attack before they make it."""

from collections.abc import Iterator

from warehouse.basics import DIRECTIONS, Announcement, Cell, Direction, EventKind, Traits
from warehouse.core.boxes import Box
from warehouse.core.push import Push
from warehouse.core.stage import Stage
from warehouse.rules.monsters.navigating import ChasingMonster
from warehouse.rules.monsters.status import is_loose


class AnnouncingMonster(ChasingMonster):
    """A hunter that marks an attack on the floor, stands still, and only then makes it.

    The attack is called off if the monster is glued, dazed, surrounded or moved meanwhile.
    """

    first_format = 2

    @property
    def warning_ticks(self) -> int:
        """How long an attack is marked before it is made."""
        return self.delay

    def aim(self, stage: Stage) -> list[Cell]:
        """Return the cells to attack instead of taking a plain step, if any."""
        return []

    def attack(self, stage: Stage, cells: tuple[Cell, ...]) -> None:
        """Make the attack that was announced. By default it is a step, which may be a bite."""
        super().crawl(stage)

    def take_turn(self, stage: Stage) -> None:
        if not is_loose(self):
            self.announcement = None
        if not self.announcement:
            super().take_turn(stage)
        elif self.announcement.ticks_left > 1:
            self.announcement = self.announcement.a_tick_later()
        else:
            cells, self.announcement = self.announcement.cells, None
            stage.report(EventKind.ATTACKED, self, to=cells[0])
            self.attack(stage, cells)

    def crawl(self, stage: Stage) -> None:
        if not self.trapped_for and (cells := self.aim(stage)):
            self.announcement = Announcement(tuple(cells), self.warning_ticks)
            stage.report(EventKind.ANNOUNCED, self)
        else:
            super().crawl(stage)

    def after_leaving(self, stage: Stage, cell: Cell) -> None:
        self.announcement = None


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
