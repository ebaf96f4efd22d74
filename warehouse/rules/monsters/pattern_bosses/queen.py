"""The Queen, and her eggs."""

from warehouse.basics import DIRECTIONS, Cause, Cell, Event, EventKind, Traits
from warehouse.core.actor import Actor
from warehouse.core.boxes import Box
from warehouse.core.monster import Monster
from warehouse.core.stage import Stage
from warehouse.rules.monsters.bosses.queen import NestingMonster
from warehouse.rules.monsters.pattern_bosses.pattern import PatternMonster
from warehouse.rules.monsters.swarming import SwarmingMonster


class HatchingMonster(Monster):
    """Hatches a gremlin in five seconds, unless you drive over it or push a box into it."""

    name = "Queen's egg"
    traits = Traits(is_minion=True, is_rooted=True, crushed_as=Cause.SHATTERED)
    points = 0
    HATCH_TICKS = 50
    age = 0

    def __str__(self) -> str:
        return "q"

    def crush_victims(self, stage: Stage, pusher: Actor) -> list[Actor]:
        return [self]

    def take_turn(self, stage: Stage) -> None:
        self.age += 1
        if self.age == self.HATCH_TICKS:
            cell, gremlin = stage.cell_of(self), SwarmingMonster()
            gremlin.points, gremlin.is_newborn = 0, True
            stage.remove(self)
            stage.add(gremlin, cell)
            stage.report(EventKind.HATCHED, gremlin)


class ThrowingMonster(PatternMonster):
    """Throws crates where you stand, and eggs once wounded. Shut her in while she pants."""

    replaces = NestingMonster
    traits = Traits(hunts=True, is_boss=True, builds=True)
    delay = 9
    OPENING_TICKS = 20
    MOST_YOUNG = 2

    def is_laying(self, stage: Stage) -> bool:
        """The second throw of a volley is an egg, unless she has young enough."""
        return self.shots == 1 and len(stage.monsters) <= self.MOST_YOUNG

    def mark(self, stage: Stage, target: Cell) -> list[Cell]:
        """Mark a cross with the target first: upright and slanting by turns, to catch a dodge."""
        arms = [target.step(way) for way in DIRECTIONS[self.shots % 2 :: 2]]
        return [target, *filter(stage.is_not_wall, arms)]

    def strike(self, stage: Stage, cells: tuple[Cell, ...]) -> None:
        self.hit(stage, cells)
        if not stage.at(cells[0]):
            load = HatchingMonster() if self.is_laying(stage) else Box()
            stage.add(load, cells[0])
            stage.events.append(Event(EventKind.THROWN, load, stage.cell_of(self), cells[0]))
