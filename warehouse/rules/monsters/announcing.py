"""The base of the brute and the bosses."""

from warehouse.basics import Announcement, Cell, EventKind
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
