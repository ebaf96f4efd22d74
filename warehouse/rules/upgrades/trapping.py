"""Upgrades that help to close a trap."""

from collections.abc import Iterator

from warehouse.basics import DIRECTIONS, Cell, Event, EventKind, neighbours
from warehouse.core.actor import Actor
from warehouse.core.boxes import Box, StickyBox
from warehouse.core.monster import Monster
from warehouse.core.stage import Stage
from warehouse.rules.floors.gates import weights_on_plates
from warehouse.rules.game_stage import GameStage
from warehouse.rules.monsters.status import is_anchored
from warehouse.rules.upgrade import RechargingUpgrade, Upgrade
from warehouse.rules.upgrades.blows import in_line, monsters_near


class SnapTrap(RechargingUpgrade):
    """Traps spring at once, and every 20 seconds a box can drop into one's last gap."""

    word, name = "snap", "Snap trap"
    TRAP_TIME = 3
    RECHARGE_TICKS = 200

    def fit(self, stage: GameStage) -> None:
        stage.trap_time = min(stage.trap_time, self.TRAP_TIME)

    def take_turn(self, stage: GameStage) -> None:
        super().take_turn(stage)
        if self.recharging:
            return
        for monster in stage.monsters:
            gaps = list(monster.exit_cells(stage))
            if len(gaps) == 1 and not stage.at(gaps[0]):
                stage.add(box := Box(), gaps[0])
                self.show(stage, box, gaps[0])
                self.recharging = self.RECHARGE_TICKS
                return


class Magnet(Upgrade):
    """A nest, or a glued or dazed monster, draws the boxes near it into its own trap."""

    word, name = "magnet", "Magnet"
    TICKS = 15
    RANGE = 2

    def take_turn(self, stage: GameStage) -> None:
        if stage.tick % self.TICKS == 0:
            for monster in [m for m in stage.monsters if m.ticks_to_miss or is_anchored(m)]:
                self._draw_a_box(stage, stage.cell_of(monster))

    def describe_state(self, stage: Stage) -> object:
        return stage.tick % self.TICKS

    def _draw_a_box(self, stage: GameStage, centre: Cell) -> None:
        if found := next(self._loose_boxes(stage, centre), None):
            box, gap = found
            start = stage.cell_of(box)
            self.show(stage, box, start, centre)
            for _ in range(start.steps_to(gap)):
                stage.move(box, start.direction_to(gap), EventKind.SLID)

    def _loose_boxes(self, stage: GameStage, centre: Cell) -> Iterator[tuple[Actor, Cell]]:
        """Yield the boxes that have a clear run at a gap, and are in no trap and on no plate."""
        weights = set(weights_on_plates(stage))
        for gap in (cell for cell in neighbours(centre) if not stage.at(cell)):
            for way in DIRECTIONS:
                box = next(in_line(stage, gap, way, self.RANGE), None)
                is_spare = isinstance(box, Box) and box not in weights
                if box and is_spare and not monsters_near(stage, stage.cell_of(box), 1):
                    yield box, gap


class PartingGift(Upgrade):
    """Three more teleports, and each drops a sticky box on every monster within three cells."""

    word, name = "gift", "Parting gift"
    never_changes = True
    RANGE = 3
    MORE_TELEPORTS = 3

    def fit(self, stage: GameStage) -> None:
        for player in stage.players:
            player.teleports += self.MORE_TELEPORTS

    def answer(self, stage: GameStage, event: Event) -> None:
        if event.kind is EventKind.TELEPORTED:
            for monster in monsters_near(stage, event.cell, self.RANGE):
                self._glue(stage, monster, event.cell)

    def _glue(self, stage: GameStage, monster: Monster, side: Cell) -> None:
        gaps = [cell for cell in neighbours(stage.cell_of(monster)) if not stage.at(cell)]
        if gap := min(gaps, key=side.steps_to, default=None):
            stage.add(box := StickyBox(), gap)
            self.show(stage, box, gap)
            stage.collide(box, monster)
