"""Upgrades that give the forklift more to do with a box."""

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
        box = event.actor
        if event.kind is EventKind.PUSHED and event.to and stage.at(event.to) is box:
            way = event.cell.direction_to(event.to)
            is_players = isinstance(stage.at(event.cell), Player) and isinstance(box, Box)
            if is_players and (target := self.target(stage, event.to, way)):
                self.show(stage, box, event.to, stage.cell_of(target))
                while box in stage and stage.move(box, way, EventKind.SLID):
                    pass
                daze(target, self.DAZE_TICKS)
                Push(stage, box, way).carry_out(EventKind.SLID)

    @classmethod
    def target(cls, stage: Stage, cell: Cell, way: Direction) -> Monster | None:
        """Return the monster at which a box would slide, across at least one free cell."""
        for gap in range(cls.RANGE):
            if ahead := stage.at(cell := cell.step(way)):
                return ahead if gap and isinstance(ahead, Monster) else None
        return None


class BatteringRam(Upgrade):
    """A row of three boxes crushes any monster that has a box or a wall behind it."""

    word, name = "ram", "Battering ram"
    is_inert = True
    BOXES = 3

    def answer(self, stage: Stage, event: Event) -> None:
        is_jam = event.kind is EventKind.JAMMED and isinstance(event.actor, Player)
        if is_jam and event.to and stage.at(event.cell) is event.actor:
            way = event.cell.direction_to(event.to)
            if victim := self.victim(stage, event.cell, way):
                self.show(stage, event.actor, event.cell, stage.cell_of(victim))
                fell(stage, victim, Cause.PINCHED)

    @classmethod
    def victim(cls, stage: Stage, cell: Cell, way: Direction) -> Monster | None:
        """Return the monster that a push from a cell would crush."""
        boxes = 0
        while isinstance(ahead := stage.at(cell := cell.step(way)), Box):
            boxes += 1
        behind = stage.at(cell.step(way))
        is_backed = behind and (isinstance(behind, Box) or behind.is_permanent)
        return ahead if boxes >= cls.BOXES and is_backed and isinstance(ahead, Monster) else None
