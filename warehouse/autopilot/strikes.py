"""Pushes that kill or glue a monster at a stroke, and where to wait for one."""

from collections.abc import Iterator
from functools import partial
from math import dist
from typing import NamedTuple

from warehouse.levels.weaknesses import breaks_under_box
from warehouse.rules import (
    DIRECTIONS,
    BossMonster,
    Box,
    Cell,
    Direction,
    GameStage,
    Ice,
    Monster,
    Pit,
    Player,
    Push,
    SpawningMonster,
    StickyBox,
    is_loose,
    neighbours,
)
from warehouse.rules.upgrades.pushing import BatteringRam, GreasedForks

LONGEST_RUN = 3  # In pushes.


class Strike(NamedTuple):
    """Some pushes one way from `start`, which end on a monster after `slide` more ticks."""

    start: Cell
    way: Direction
    pushes: int
    slide: int = 0


class Strikes:
    """The strikes at one monster."""

    def __init__(self, stage: GameStage, player: Player, monster: Monster) -> None:
        self._stage, self._player, self._monster = stage, player, monster
        self._cell = stage.cell_of(monster)
        self._is_soft = breaks_under_box(monster)
        self._is_boss = isinstance(monster, BossMonster)
        self._wants_glue = not (
            self._is_soft or monster.stuck_to or isinstance(monster, SpawningMonster)
        )

    def at(self, cell: Cell) -> Iterator[Strike]:
        """Yield the strikes that would land if the monster stood on `cell`."""
        for way in DIRECTIONS:
            if self._monster.crush_victims(self._stage, self._player):
                yield Strike(cell.step(way.opposite), way, 1)
            elif strike := self._upgraded(cell, way) or self._along(cell, way):
                yield strike

    def ambushes(self) -> Iterator[Strike]:
        """Yield the single pushes that a hunter would walk into, on its way to their start."""
        exits = list(filter(self._is_free, neighbours(self._cell)))
        for cell in exits:
            for strike in self.at(cell):
                nearest = min(exits, key=partial(dist, strike.start))
                if strike.pushes == 1 and nearest == cell != strike.start:
                    yield strike

    def _along(self, target: Cell, way: Direction) -> Strike | None:
        """Look back from the target for a box, and then for the end of its row."""
        back, pushes, slide = way.opposite, 1, 0
        cell = target.step(back)
        while self._is_free(cell) and pushes <= LONGEST_RUN:
            if isinstance(self._stage.floors.get(cell), Ice):
                slide += 1
            else:
                pushes, slide = pushes + slide + 1, 0
            cell = cell.step(back)
        box = self._stage.at(cell)
        if not isinstance(box, Box) or not self._harms(box, target, way):
            return None
        while isinstance(self._stage.at(cell), Box):
            cell = cell.step(back)
        return Strike(cell, way, pushes, slide) if self._is_free(cell) else None

    def _upgraded(self, target: Cell, way: Direction) -> Strike | None:
        """Look back from the target for a row to ram it with, or a box to slide at it."""
        if not self._stage.upgrades:
            return None
        cell, gap, boxes = target.step(way.opposite), 0, 0
        while self._is_free(cell) and gap < GreasedForks.RANGE:
            cell, gap = cell.step(way.opposite), gap + 1
        while isinstance(self._stage.at(cell), Box):
            cell, boxes = cell.step(way.opposite), boxes + 1
        for upgrade in self._stage.upgrades if boxes and self._is_free(cell) else ():
            match upgrade:
                case GreasedForks() if gap > 1 and (self._is_soft or is_loose(self._monster)):
                    return Strike(cell, way, 1)
                case BatteringRam() if boxes >= upgrade.BOXES and not self._is_boss:
                    return Strike(cell, way, gap + 1)
        return None

    def _harms(self, box: Box, target: Cell, way: Direction) -> bool:
        if isinstance(box, StickyBox):
            return self._wants_glue
        beyond = target.step(way)
        if isinstance(self._stage.floors.get(beyond), Pit):
            return self._monster.yields_to(box)
        if not self._is_soft or self._is_free(beyond):
            return False
        if self._monster.yields_to(box):
            return bool(Push(self._stage, self._monster, way, target).obstacle)
        if target == self._cell and self._stage.cell_of(box).step(way) == target:
            return bool(Push(self._stage, box, way).victims())
        return not isinstance(self._stage.at(beyond), Monster)

    def _is_free(self, cell: Cell) -> bool:
        return self._stage.at(cell) in (None, self._player, self._monster)
