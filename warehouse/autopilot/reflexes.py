"""What a driver does about monsters that are close: strike at once, or lie in wait."""

from collections.abc import Iterator
from functools import partial
from math import dist, inf
from typing import NamedTuple

from warehouse.autopilot.danger import Danger, SafeSteps, Skill
from warehouse.levels.box_budget import breaks_under_box
from warehouse.rules import (
    DIRECTIONS,
    Box,
    Cell,
    Direction,
    GameStage,
    Ice,
    Monster,
    Pit,
    Player,
    Push,
    StickyBox,
    is_loose,
    neighbours,
)
from warehouse.rules.upgrades import BatteringRam, GreasedForks

LONGEST_RUN = 3  # In pushes.

CLOSE = 5  # In steps. A box that slides on ice reaches further.
MOST_WATCHED = 4
MOST_AMBUSHED = 2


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
                case BatteringRam() if boxes >= upgrade.BOXES and not self._monster.traits.is_boss:
                    return Strike(cell, way, gap + 1)
        return None

    def _harms(self, box: Box, target: Cell, way: Direction) -> bool:
        if isinstance(box, StickyBox):
            return not (self._is_soft or self._monster.stuck_to or self._monster.traits.is_rooted)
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


class Reflexes:
    """The choices of one moment: a strike that is in time, a place to wait for one, or flight."""

    def __init__(self, stage: GameStage, player: Player, skill: Skill) -> None:
        self._stage, self._player, self._pace = stage, player, skill.pace
        self.here = stage.cell_of(player)
        self._danger = Danger(stage, self.here, skill.lag)
        self.steps = SafeSteps(stage, player, self._danger, skill)
        near = [m for m in stage.monsters if self._steps_to(m) <= CLOSE or stage.floors]
        self._near = sorted(near, key=self._steps_to)[:MOST_WATCHED]

    @property
    def must_move(self) -> bool:
        return self._danger.ticks_at(self.here) <= self._pace

    def strike(self) -> Strike | None:
        """Return the quickest strike that lands before its monster steps."""
        return min(filter(self._can_start, self._strikes()), key=self._ticks, default=None)

    def ambush(self) -> Strike | None:
        """Return the nearest place to wait for a strike, as a strike of no pushes."""
        strike = min(self._ambushes(), key=self._ticks, default=None)
        return strike._replace(pushes=0) if strike else None

    def _strikes(self) -> Iterator[Strike]:
        for monster in self._near:
            in_hand = self._danger.ticks_to_step(monster)
            if in_hand > 0 and not monster.trapped_for:
                strikes = Strikes(self._stage, self._player, monster)
                cell = self._stage.cell_of(monster)
                yield from (strike for strike in strikes.at(cell) if self._ticks(strike) < in_hand)

    def _can_start(self, strike: Strike) -> bool:
        """A blow that lands at once needs no safe cell: it removes the threat."""
        if strike.start == self.here and strike.pushes == 1:
            return True
        return self.steps.is_safe(self.steps.way_to(strike.start) or strike.way)

    def _ambushes(self) -> Iterator[Strike]:
        hunters = [m for m in self._near if m.traits.hunts and not m.stuck_to]
        for hunter in hunters[:MOST_AMBUSHED]:
            steps_in = self._danger.ticks_to_step(hunter)
            for strike in Strikes(self._stage, self._player, hunter).ambushes():
                if (
                    self._ticks(strike) < steps_in + hunter.delay
                    and strike.start.steps_to(self._stage.cell_of(hunter)) > 1
                    and self.steps.is_safe(self.steps.way_to(strike.start))
                ):
                    yield strike

    def _ticks(self, strike: Strike) -> float:
        """Return how soon a strike could land."""
        route = self.steps.to.get(strike.start)
        moves = (route.steps if route else inf) + strike.pushes
        return (moves - 1) * self._pace + (strike.slide + 1 if strike.slide else 0)

    def _steps_to(self, monster: Monster) -> int:
        return self._stage.cell_of(monster).steps_to(self.here)
