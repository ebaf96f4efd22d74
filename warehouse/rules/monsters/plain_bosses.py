"""The five bosses of levels that do not ask for `boss-patterns`."""

from collections.abc import Iterator
from math import inf

from warehouse.basics import DIRECTIONS, Announcement, Cause, Cell, Direction, EventKind, Traits
from warehouse.core.actor import Actor
from warehouse.core.boxes import Box
from warehouse.core.monster import Monster
from warehouse.core.push import Push
from warehouse.core.stage import Stage
from warehouse.rules.arrivals import free_cells_near
from warehouse.rules.monsters.boss import BossMonster
from warehouse.rules.monsters.swarming import SpawningMonster


class NestingMonster(BossMonster):
    """Walks, and lays nests behind her. They all die with her."""

    symbol, name = "Q", "Queen"
    traits = Traits(hunts=True, is_boss=True, breeds=True)
    delay = 10
    STEPS_A_NEST = 6
    LAYING_TICKS = 25
    brood: tuple[Monster, ...] = ()
    steps = STEPS_A_NEST - 2  # Her first nest comes before anyone can glue her.

    @property
    def is_laying(self) -> bool:
        return self.steps >= self.STEPS_A_NEST

    @property
    def warning_ticks(self) -> int:
        return self.LAYING_TICKS if self.is_laying else super().warning_ticks

    def aim(self, stage: Stage) -> list[Cell]:
        """She keeps one nest, and one more for each wound."""
        self.brood = tuple(nest for nest in self.brood if nest in stage)
        behind = stage.cell_of(self).step(self.heading.opposite)
        self.steps = self.steps + 1 if len(self.brood) <= self.anger else 0
        if self.is_laying and stage.at(behind):
            self.steps = self.STEPS_A_NEST - 1
        return [behind] if self.is_laying else super().aim(stage)

    def attack(self, stage: Stage, cells: tuple[Cell, ...]) -> None:
        if not self.is_laying:
            super().attack(stage, cells)
        elif not stage.at(cells[0]):
            nest = SpawningMonster(self.heading, self.delay)
            nest.points = 0  # Or there would be no end to what she is worth.
            self.steps = 0
            self.brood += (nest,)
            stage.add(nest, cells[0])
            stage.report(EventKind.HATCHED, nest)

    def die(self, stage: Stage, fate: Cause) -> None:
        super().die(stage, fate)
        for nest in self.brood:
            if not self.life and nest in stage:
                nest.die(stage, fate)


class Coil(Actor):
    """One cell of the Serpent's body. It is harmless, and in the way."""

    name = "Serpent's body"
    traits = Traits(is_rooted=True)
    never_changes = True

    def __str__(self) -> str:
        return "z"


def trail(stage: Stage, body: tuple[Coil, ...], neck: Cell, longest: int) -> tuple[Coil, ...]:
    """Return a body that has followed its head, which has just left the cell `neck`."""
    body = (Coil(), *body)
    stage.add(body[0], neck)
    for tail in body[longest:]:
        stage.remove(tail)
    return body[:longest]


class TrailingMonster(BossMonster):
    """Trails a body. Only its head must be shut in, and its own body closes sides."""

    symbol, name = "Z", "Serpent"
    traits = Traits(hunts=True, is_boss=True, builds=True)
    delay = 6
    FIRST_LENGTH = 6
    GROWTH = 3
    body: tuple[Coil, ...] = ()
    """From the neck to the tail."""

    def after_leaving(self, stage: Stage, cell: Cell) -> None:
        super().after_leaving(stage, cell)
        if self in stage:
            self.body = trail(stage, self.body, cell, self.FIRST_LENGTH + self.GROWTH * self.anger)

    def die(self, stage: Stage, fate: Cause) -> None:
        """It sheds its body at every trap."""
        for coil in self.body:
            coil.die(stage, Cause.SMASHED)
        self.body = ()
        super().die(stage, fate)


class ChargingMonster(BossMonster):
    """Paints a line and charges down it, smashing boxes. A wall dazes it: trap it then."""

    symbol, name = "Y", "Ram"
    WALL_DAZE = 80
    CALMEST_WARNING = 15

    @property
    def warning_ticks(self) -> int:
        return self.CALMEST_WARNING - 3 * self.anger

    def steer(self, stage: Stage) -> Direction:
        return self._way_to_charge(stage) or super().steer(stage)

    def aim(self, stage: Stage) -> list[Cell]:
        return self._line(stage, self.heading) if self._way_to_charge(stage) else []

    def attack(self, stage: Stage, cells: tuple[Cell, ...]) -> None:
        """Run one cell of the line, and go on at the next tick."""
        if isinstance(box := stage.at(cells[0]), Box):
            box.die(stage, Cause.SMASHED)
        is_stopped = stage.at(cells[0])
        super().attack(stage, cells[:1])
        if is_stopped:
            self.ticks_to_miss = self.BURST_DAZE
        elif cells[1:]:
            self.announcement = Announcement(cells[1:], ticks_left=1)
        else:
            self.ticks_to_miss = self.WALL_DAZE - 10 * self.anger
            stage.report(EventKind.DAZED, self)

    def _way_to_charge(self, stage: Stage) -> Direction | None:
        """Return the way to a forklift that is in line with it, with no wall between."""
        here = stage.cell_of(self)
        for target in stage.player_cells():
            dx, dy = abs(target.x - here.x), abs(target.y - here.y)
            way = here.direction_to(target)
            if (dx == dy or not dx or not dy) and target in self._line(stage, way):
                return way
        return None

    def _line(self, stage: Stage, way: Direction) -> list[Cell]:
        """Return the cells from here to the next wall."""
        line, cell = [], stage.cell_of(self)
        while stage.is_not_wall(cell := cell.step(way)):
            line.append(cell)
        return line


class SplittingMonster(BossMonster):
    """Splits in two when it is trapped. Trap one half, and the other comes on faster."""

    symbol, name = "L", "Blob"
    other_half: "SplittingMonster | None" = None

    def burst_out(self, stage: Stage) -> None:
        super().burst_out(stage)
        room = free_cells_near(stage, stage.cell_of(self))
        if not self.other_half and (cell := next(room, None)):
            half = type(self)(self.heading.opposite, self.delay)
            self.life = half.life = 1
            self.other_half, half.other_half = half, self
            half.ticks_to_miss = self.ticks_to_miss
            stage.add(half, cell)
            stage.report(EventKind.HATCHED, half)

    def die(self, stage: Stage, fate: Cause) -> None:
        if self.other_half:
            self.other_half.quicken()
        super().die(stage, fate)


class BulldozingMonster(BossMonster):
    """Pushes whole rows as you do, to box you in. A row that he drives into you costs a life."""

    symbol, name = "K", "Foreman"
    traits = Traits(hunts=True, is_boss=True, longest_shove=inf)
    BOXING_IN = 2  # The steps by which he would rather close a side of a forklift than close in.

    def exit_cells(self, stage: Stage) -> Iterator[Cell]:
        yield from super().exit_cells(stage)
        yield from (stage.cell_of(p.row[1]) for p in self._pushes(stage) if not p.obstacle)

    def steer(self, stage: Stage) -> Direction:
        blows = (push.direction for push in self._pushes(stage) if push.obstacle in stage.players)
        return next(blows, None) or super().steer(stage)

    def cost(self, stage: Stage, way: Direction) -> float:
        push = Push(stage, self, way)
        boxes_in = push.row[1:] and any(push.end.steps_to(c) == 1 for c in stage.player_cells())
        return super().cost(stage, way) - (self.BOXING_IN if boxes_in else 0)

    def aim(self, stage: Stage) -> list[Cell]:
        push = Push(stage, self, self.heading)
        return [*map(stage.cell_of, push.row[1:]), push.end] if push.row[1:] else super().aim(stage)

    def attack(self, stage: Stage, cells: tuple[Cell, ...]) -> None:
        """Push, but hurt no one beyond the cells that were marked."""
        push = Push(stage, self, self.heading)
        if not push.row[1:]:
            here = stage.cell_of(self)
            super().attack(stage, tuple(cell for cell in cells if here.steps_to(cell) == 1))
        elif push.obstacle and push.obstacle in stage.players and push.end in cells:
            self.bite(stage, push.obstacle)
        else:
            self.came_from = stage.cell_of(self)
            push.carry_out(EventKind.CRAWLED)

    def _pushes(self, stage: Stage) -> list[Push]:
        """Return the pushes that have a row to them."""
        pushes = [] if self.stuck_to else [Push(stage, self, way) for way in DIRECTIONS]
        return [push for push in pushes if push.row[1:]]
