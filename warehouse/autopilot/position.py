"""A stage that a search has reached: the way there, the routes on, and what counts as progress."""

from __future__ import annotations

from copy import copy
from itertools import groupby
from math import inf

from warehouse.levels.box_budget import lights_itself
from warehouse.levels.moves import Turn
from warehouse.rules import (
    Cause,
    Cell,
    GameStage,
    Monster,
    Move,
    Player,
    Push,
    Route,
    State,
    Traits,
    neighbours,
    routes_from,
    ticks_to_blast,
)
from warehouse.time_slices import Steps

BEYOND_GOAL = 16  # How many more steps are mapped once the goal is in reach.
DETOUR = 8  # The steps worth going round, rather than shove a box or pass a mine.


class Position:
    """A private copy of a stage, and the turns that its first living player has made on it."""

    def __init__(self, stage: GameStage, pace: int) -> None:
        self.stage: GameStage = stage.copy()
        self.turns: list[Turn] = []
        self.pace = pace
        self._seat = next((player.seat for player in stage.players if player.lives), 0)
        self._lives = stage.lives

    @property
    def player(self) -> Player:
        return self.stage.players[self._seat]

    @property
    def cell(self) -> Cell:
        """Where the forklift stands."""
        return self.stage.cell_of(self.player)

    @property
    def is_hurt(self) -> bool:
        """Whether a life has been lost, or the game."""
        return self.stage.lives < self._lives or self.stage.state is State.LOST

    @property
    def bombs_missed(self) -> int:
        """How many monsters have blown themselves up, or have lit a fuse to do so."""
        bombs = (m for m in self.stage.monsters if lights_itself(m) and not m.trapped_for)
        lit = sum(ticks_to_blast(bomb, self.stage) < inf for bomb in bombs)
        return lit + sum(kill.cause is Cause.SELF_DESTRUCTED for kill in self.stage.kills)

    def is_spoilt(self, since: Position, defuses: bool) -> bool:
        """Say whether a life is lost or, for a search that `defuses`, another bomb is missed."""
        return self.is_hurt or (defuses and self.bombs_missed > since.bombs_missed)

    def without_forklift(self) -> GameStage:
        """Return a copy of the stage to plan on, where the forklift blocks and holds nothing."""
        floor = self.stage.copy()
        floor.remove(floor.players[self._seat])
        return floor

    def branch(self) -> Position:
        """Return a position that plays on from here without disturbing this one."""
        twin = copy(self)
        twin.stage, twin.turns = self.stage.copy(), self.turns.copy()
        return twin

    def play(self, move: Move | None) -> None:
        """Make a move and rest for as long as the pace asks, or with no move wait one tick."""
        turns: list[Turn] = [(move,), *[()] * (self.pace - 1)] if move else [()]
        for turn in turns:
            if self.stage.state is State.PLAYING:
                self.stage.step(*turn)
                self.turns.append(turn)


def is_nest(traits: Traits) -> bool:
    return traits.breeds and not traits.is_boss


def is_swarm(traits: Traits) -> bool:
    """Say whether a kind is a nest, or a minion such as nests make."""
    return is_nest(traits) or traits.is_minion


def replaceable(stage: GameStage) -> set[Monster]:
    """Return the monsters that another would make afresh, so that killing them gains nothing."""
    return {young for monster in stage.monsters for young in getattr(monster, "brood", ())}


def has_progressed(before: GameStage, after: GameStage) -> bool:
    """Say whether the game is won, a boss is wounded, or a monster is dead for good."""
    kills = after.kills[len(before.kills) :]
    if after.state is State.WON or any(not is_swarm(kill.kind.traits) for kill in kills):
        return True
    return bool(kills) and _count_lasting(after) < _count_lasting(before)


def _count_lasting(stage: GameStage) -> tuple[int, int]:
    """Count the nests, and then the minions, whose deaths would be final."""
    lasting = {*stage.monsters, *stage.goal.arrivals} - replaceable(stage)
    return sum(is_nest(m.traits) for m in lasting), sum(m.traits.is_minion for m in lasting)


def mined_cells(stage: GameStage) -> set[Cell]:
    """Return the cells on which a forklift would set off a mine."""
    mines = (monster for monster in stage.monsters if monster.traits.trigger_radius)
    return {cell for m in mines for cell in stage.cell_of(m).within(m.traits.trigger_radius)}


class RouteMap:
    """The best drives from the forklift, as things stand. Only the rules can say they are safe."""

    def __init__(self, position: Position) -> None:
        self.to: dict[Cell, Route] = {}
        """The route to each mapped cell, nearest first."""
        self._stage, self._player, self._start = position.stage, position.player, position.cell
        self._mined = mined_cells(position.stage)

    def survey(self, goal: Cell) -> Steps:
        """Map the floor out to a little past `goal`, pausing after each ring of cells."""
        limit = inf
        for cost, ring in groupby(routes_from(self._start, self._cost), lambda route: route.cost):
            if cost >= limit:
                return
            self.to.update((route.end, route) for route in ring)
            if any(cell in self.to for cell in neighbours(goal)):
                limit = min(limit, cost + BEYOND_GOAL)
            yield

    def _cost(self, route: Route, ahead: Cell) -> float:
        if not (actor := self._stage.at(ahead)):
            return DETOUR if ahead in self._mined else 1
        way = route.end.direction_to(ahead)
        is_jammed = actor.is_permanent or Push(self._stage, self._player, way, route.end).obstacle
        return inf if is_jammed else DETOUR
