"""A stage that a search has reached: the way there, the routes on, and what counts as progress."""

from __future__ import annotations

from copy import copy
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

BEYOND_GOAL = 16  # How many more steps are mapped once the goal is in reach.
DETOUR = 8  # The steps worth going round, rather than shove a box or pass a mine.
RouteMap = dict[Cell, Route]
"""The route to each of some cells, nearest first."""


class Position:
    """A private copy of a stage, and the turns that its first living player has made on it."""

    def __init__(self, stage: GameStage, pace: int) -> None:
        self.stage: GameStage = stage.copy()
        self.turns: list[Turn] = []
        self.pace = pace
        self.seat = next((player.seat for player in stage.players if player.lives), 0)
        self._lives = stage.lives

    @property
    def player(self) -> Player:
        return self.stage.players[self.seat]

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

    def without_forklift(self) -> GameStage:
        """Return a copy of the stage to plan on, where the forklift blocks and holds nothing."""
        floor = self.stage.copy()
        floor.remove(floor.players[self.seat])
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


def map_routes(position: Position, goal: Cell) -> RouteMap:
    """Map the best drives out to a little past `goal`. Only the rules can say they are safe."""
    stage, mined = position.stage, mined_cells(position.stage)

    def cost(route: Route, ahead: Cell) -> float:
        if not stage.at(ahead):
            return DETOUR if ahead in mined else 1
        return DETOUR if can_enter(stage, position.player, route.end, ahead) else inf

    routes, limit = RouteMap(), inf
    for route in routes_from(position.cell, cost):
        if route.cost >= limit:
            break
        routes[route.end] = route
        if route.end in neighbours(goal):
            limit = min(limit, route.cost + BEYOND_GOAL)
    return routes


def can_enter(stage: GameStage, player: Player, cell: Cell, ahead: Cell) -> bool:
    """Say whether a forklift on `cell` could drive or push its way into the cell `ahead`."""
    actor = stage.at(ahead)
    if not actor or actor.is_permanent:
        return not actor
    return not Push(stage, player, cell.direction_to(ahead), cell).obstacle
