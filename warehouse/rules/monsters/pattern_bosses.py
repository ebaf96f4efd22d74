"""The five bosses of the Siege, which a level asks for with `boss-patterns`."""

from itertools import count, takewhile

from warehouse.basics import (
    DIRECTIONS,
    Cause,
    Cell,
    Direction,
    Event,
    EventKind,
    Traits,
    neighbours,
    route,
)
from warehouse.core.actor import Actor
from warehouse.core.boxes import Box
from warehouse.core.monster import Monster
from warehouse.core.stage import Stage
from warehouse.rules.arrivals import free_cells_near
from warehouse.rules.monsters.pattern import PatternMonster
from warehouse.rules.monsters.plain_bosses import (
    BulldozingMonster,
    ChargingMonster,
    Coil,
    NestingMonster,
    SplittingMonster,
    TrailingMonster,
    trail,
)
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
    """Throws boxes where you stand, and eggs once wounded. Shut her in while she pants."""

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


class LungingMonster(PatternMonster):
    """Lunges to where you stood. Its body closes sides of a trap, so bait it into a slot."""

    replaces = TrailingMonster
    traits = Traits(hunts=True, is_boss=True, builds=True)
    delay = 6
    HUNT_TICKS = 20
    WARNING_TICKS = 10
    OPENING_TICKS = 30
    LENGTH = 6
    REACH = 12
    steps_left = 0
    """In the lunge that it has marked."""
    body: tuple[Coil, ...] = ()
    """From the neck to the tail."""

    @property
    def is_sweeping(self) -> bool:
        """Between the two lunges of its last volley, it lashes out all round its body."""
        return self.anger == 2 and self.shots == 1

    def mark(self, stage: Stage, target: Cell) -> list[Cell]:
        """Mark the way to the target, round the boxes if it can, and then where its jaws snap."""
        if self.is_sweeping:
            self.steps_left = 0
            beside = {side for coil in self.body for side in neighbours(stage.cell_of(coil))}
            return sorted(filter(stage.is_open, beside))
        here = stage.cell_of(self)
        path = route(here, target, stage.is_open)
        if not 0 < len(path) <= self.REACH:
            path = route(here, target, lambda c: stage.is_open(c) or isinstance(stage.at(c), Box))
        path = path[: self.REACH]
        self.steps_left = len(path)
        jaws = (side for end in path[-1:] for side in neighbours(end) if side not in path)
        return [*path, *filter(stage.is_open, jaws)]

    def strike(self, stage: Stage, cells: tuple[Cell, ...]) -> None:
        if self.steps_left:
            self.steps_left -= 1
            self.run(stage, cells)
        else:
            self.hit(stage, cells)

    def cost(self, stage: Stage, way: Direction) -> float:
        """It is too wily to crawl into a dead end. Only a lunge is blind."""
        ahead = neighbours(stage.cell_of(self).step(way))
        is_tight = sum(map(stage.is_open, ahead)) < 2
        return super().cost(stage, way) + self.REACH * is_tight

    def after_leaving(self, stage: Stage, cell: Cell) -> None:
        super().after_leaving(stage, cell)
        if self in stage:
            self.body = trail(stage, self.body, cell, self.LENGTH + 2 * self.anger)

    def die(self, stage: Stage, fate: Cause) -> None:
        """It sheds its body at every trap."""
        super().die(stage, fate)
        for coil in self.body:
            coil.die(stage, Cause.SMASHED)
        self.body = ()


class ReboundingMonster(PatternMonster):
    """Charges straight through you to the wall, scattering boxes. Trap it while it is dazed."""

    replaces = ChargingMonster
    HUNT_TICKS = 12
    WARNING_TICKS = 9
    OPENING_TICKS = 30

    def mark(self, stage: Stage, target: Cell) -> list[Cell]:
        """Mark a straight line, at any angle, as far as the next wall."""
        here = stage.cell_of(self)
        steps = here.steps_to(target)
        dx, dy = (target.x - here.x) / steps, (target.y - here.y) / steps
        line = (Cell(here.x + round(n * dx), here.y + round(n * dy)) for n in count(1))
        return list(takewhile(stage.is_not_wall, line))

    def strike(self, stage: Stage, cells: tuple[Cell, ...]) -> None:
        self.run(stage, cells)


class LeapingMonster(PatternMonster):
    """Leaps to where you stood, and sucks in the boxes two cells away. Choose where it lands."""

    replaces = SplittingMonster
    OPENING_TICKS = 30

    def mark(self, stage: Stage, target: Cell) -> list[Cell]:
        """Mark where it will land, and then the splash."""
        return [target, *filter(stage.is_not_wall, neighbours(target))]

    def strike(self, stage: Stage, cells: tuple[Cell, ...]) -> None:
        self.hit(stage, cells)
        self.clear(stage, cells[0], keep_free=cells)
        if landing := next(free_cells_near(stage, cells[0]), None):
            self.throw(stage, self, landing)
            for way in DIRECTIONS:
                box = stage.at(landing.step(way).step(way))
                if isinstance(box, Box) and not stage.at(landing.step(way)):
                    stage.move(box, way.opposite, EventKind.SLID)


class DrivingMonster(PatternMonster):
    """Rolls the boxes along your row from afar, and then stalls. Use what he delivers."""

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
        way = self.heading
        for box in [actor for actor in map(stage.at, reversed(cells)) if isinstance(actor, Box)]:
            for _ in range(self.ROLL_STEPS):
                if box in stage and not stage.in_way_of([box], stage.cell_of(box).step(way)):
                    stage.move(box, way, EventKind.SLID)
