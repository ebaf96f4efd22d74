"""Upgrades that help to close a trap."""

from collections.abc import Iterator

from warehouse.rules.actors.boxes import Box, StickyBox
from warehouse.rules.actors.monster import Monster
from warehouse.rules.events import Event, EventKind
from warehouse.rules.geometry import DIRECTIONS, Cell, Direction, neighbours
from warehouse.rules.stage import Stage
from warehouse.rules.upgrade import Upgrade
from warehouse.rules.upgrades.blows import monsters_near


class SnapTrap(Upgrade):
    """A box drops into the last gap of any trap, and traps spring at once."""

    word, name = "snap", "Snap trap"
    is_inert = True
    TRAP_TIME = 3

    def fit(self, stage: Stage) -> None:
        stage.trap_time = min(stage.trap_time, self.TRAP_TIME)

    def take_turn(self, stage: Stage) -> None:
        for monster in stage.monsters:
            gaps = list(monster.ways_out(stage))
            if len(gaps) == 1 and not stage.at(gaps[0]):
                stage.add(box := Box(), gaps[0])
                self.show(stage, box, gaps[0])


class Magnet(Upgrade):
    """A nest, or a glued or dazed monster, draws the boxes near it into its own trap."""

    word, name = "magnet", "Magnet"
    TICKS = 15

    def take_turn(self, stage: Stage) -> None:
        if stage.tick % self.TICKS == 0:
            for monster in [m for m in stage.monsters if m.dazed_for or not m.is_portable]:
                self._draw_a_box(stage, stage.cell_of(monster))

    def describe_state(self, stage: Stage) -> object:
        return stage.tick % self.TICKS

    def _draw_a_box(self, stage: Stage, centre: Cell) -> None:
        for box, way in self._loose_boxes(stage, centre):
            self.show(stage, box, stage.cell_of(box), centre)
            stage.move(box, way, EventKind.SLID)
            return

    def _loose_boxes(self, stage: Stage, centre: Cell) -> Iterator[tuple[Box, Direction]]:
        """Yield the boxes that are one step from a gap, and in no monster's trap already."""
        for gap in (cell for cell in neighbours(centre) if not stage.at(cell)):
            for way in DIRECTIONS:
                box = stage.at(cell := gap.step(way.opposite))
                if isinstance(box, Box) and not monsters_near(stage, cell, 1):
                    yield box, way


class PartingGift(Upgrade):
    """When you teleport, a sticky box drops on every monster within two cells."""

    word, name = "gift", "Parting gift"
    is_inert = True
    RANGE = 2

    def answer(self, stage: Stage, event: Event) -> None:
        if event.kind is EventKind.TELEPORTED:
            for monster in monsters_near(stage, event.cell, self.RANGE):
                self._glue(stage, monster, event.cell)

    def _glue(self, stage: Stage, monster: Monster, side: Cell) -> None:
        gaps = [cell for cell in neighbours(stage.cell_of(monster)) if not stage.at(cell)]
        if gap := min(gaps, key=side.steps_to, default=None):
            stage.add(box := StickyBox(), gap)
            self.show(stage, box, gap)
            stage.collide(box, monster)
