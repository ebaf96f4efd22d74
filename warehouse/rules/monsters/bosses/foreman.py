"""The Foreman."""

from collections.abc import Iterator
from math import inf

from warehouse.basics import DIRECTIONS, Cell, Direction, EventKind, Traits
from warehouse.core.push import Push
from warehouse.core.stage import Stage
from warehouse.rules.monsters.bosses.boss import BossMonster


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
