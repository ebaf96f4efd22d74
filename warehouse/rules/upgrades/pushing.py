"""Upgrades that give the forklift more to do with a box."""

from warehouse.rules.actors.actor import Actor
from warehouse.rules.actors.boxes import Box
from warehouse.rules.actors.monster import Monster
from warehouse.rules.actors.player import Player
from warehouse.rules.events import Cause, Event, EventKind
from warehouse.rules.geometry import Cell, Direction
from warehouse.rules.push import Push
from warehouse.rules.stage import Stage
from warehouse.rules.upgrade import Upgrade
from warehouse.rules.upgrades.blows import daze, fell


class TowHook(Upgrade):
    """Hold the pull key and back away, to drag a box after you."""

    word, name = "hook", "Tow hook"
    is_inert = True

    def fit(self, stage: Stage) -> None:
        for player in stage.players:
            player.may_pull = True

    def answer(self, stage: Stage, event: Event) -> None:
        if event.kind is EventKind.PUSHED and event.to:
            way = event.cell.direction_to(event.to)
            ahead = stage.at(event.to.step(way))
            if isinstance(ahead, Player) and ahead.heading is way.opposite:
                self.show(stage, event.actor, event.to, stage.cell_of(ahead))


class GreasedForks(Upgrade):
    """Push a box at a monster up to five cells off, and it slides there and dazes it."""

    word, name = "slide", "Greased forks"
    is_inert = True
    RANGE, DAZE_TICKS = 5, 20

    def answer(self, stage: Stage, event: Event) -> None:
        if event.kind is EventKind.PUSHED and event.to and stage.at(event.cell) in stage.players:
            way = event.cell.direction_to(event.to)
            row = _boxes_ahead(stage, event.cell, way)
            if row and (target := self._target(stage, stage.cell_of(row[-1]), way)):
                self._slide(stage, row[-1], way, target)

    def _target(self, stage: Stage, cell: Cell, way: Direction) -> Monster | None:
        """Return the monster that is in line, across at least one free cell."""
        for gap in range(self.RANGE):
            if ahead := stage.at(cell := cell.step(way)):
                return ahead if gap and isinstance(ahead, Monster) else None
        return None

    def _slide(self, stage: Stage, box: Box, way: Direction, target: Monster) -> None:
        self.show(stage, box, stage.cell_of(box), stage.cell_of(target))
        while stage.move(box, way, EventKind.SLID):
            pass
        daze(target, self.DAZE_TICKS)
        Push(stage, box, way).carry_out(EventKind.SLID)


class BatteringRam(Upgrade):
    """A row of three boxes crushes any monster that has a box or a wall behind it."""

    word, name = "ram", "Battering ram"
    is_inert = True
    BOXES = 3

    def answer(self, stage: Stage, event: Event) -> None:
        if event.kind is EventKind.JAMMED and event.to and stage.at(event.cell) in stage.players:
            way = event.cell.direction_to(event.to)
            row = _boxes_ahead(stage, event.cell, way)
            cell = stage.cell_of(row[-1]).step(way) if row else event.to
            victim = stage.at(cell)
            if isinstance(victim, Monster) and self.crushes(len(row), stage.at(cell.step(way))):
                self.show(stage, victim, event.cell, cell)
                fell(stage, victim, Cause.PINCHED)

    def crushes(self, boxes: int, behind: Actor | None) -> bool:
        is_backed = behind is not None and (isinstance(behind, Box) or behind.is_permanent)
        return boxes >= self.BOXES and is_backed


def _boxes_ahead(stage: Stage, cell: Cell, way: Direction) -> list[Box]:
    row = []
    while isinstance(box := stage.at(cell := cell.step(way)), Box):
        row.append(box)
    return row
