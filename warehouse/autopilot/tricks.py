"""Moves that only an upgrade makes worth while."""

from collections.abc import Iterable, Iterator
from math import inf

from warehouse.autopilot.danger import SafeSteps
from warehouse.levels.box_budget import breaks_under_box
from warehouse.rules import (
    DIRECTIONS,
    Box,
    Cause,
    Cell,
    Direction,
    GameStage,
    Monster,
    Move,
    Player,
    Push,
    Route,
    is_loose,
    routes_from,
)
from warehouse.rules.upgrades import (
    Airbag,
    Horn,
    PartingGift,
    Rampage,
    TowHook,
    in_line,
    monsters_near,
)

SPARE_TICKS = 6  # Of a rampage, in which to get clear again.
SHARD_STEPS = 3


class Tricks:
    """What a driver does with its upgrades, but for the pushes, which are among its `Strikes`."""

    def __init__(self, stage: GameStage, player: Player, steps: SafeSteps, pace: int) -> None:
        self._stage, self._player, self._steps, self._pace = stage, player, steps, pace
        self._here = stage.cell_of(player)

    def moves(self) -> Iterator[Move]:
        """Yield the moves that would put an upgrade to good use now."""
        monsters = self._stage.monsters
        for upgrade in reversed(self._stage.upgrades):
            match upgrade:
                case Rampage(ticks_left=ticks) if ticks > SPARE_TICKS:
                    prey = (m for m in monsters if not m.traits.is_boss)
                    yield from self._run_down(prey, (ticks - SPARE_TICKS) // self._pace)
                case Airbag(is_packed=True):
                    prey = (m for m in monsters if m.traits.crushed_as is Cause.SHATTERED)
                    yield from self._run_down(prey, SHARD_STEPS)
                case Horn(recharging=0) if self._loose_within(Horn.RANGE - 1):
                    yield from self._bumps()
                case PartingGift() if self._player.teleports and self._wants_glue():
                    yield Move.teleport(self._player.seat)
                case TowHook():
                    yield from self._casts()

    def _casts(self) -> Iterator[Move]:
        """Yield the pulls that would bring a box down on a monster."""
        for way in DIRECTIONS:
            match list(in_line(self._stage, self._here, way.opposite, TowHook.RANGE)):
                case [Monster() as prey, Box(), *_] if self._is_worth_a_cast(prey, way):
                    yield Move(way, pulling=True, seat=self._player.seat)

    def _is_worth_a_cast(self, prey: Monster, way: Direction) -> bool:
        is_clear = not self._stage.at(self._here.step(way)) and self._steps.is_safe(way)
        return is_clear and (prey.traits.is_minion or is_loose(prey))

    def _loose_within(self, steps: int) -> list[Monster]:
        return list(filter(is_loose, monsters_near(self._stage, self._here, steps)))

    def _wants_glue(self) -> bool:
        loose = self._loose_within(PartingGift.RANGE)
        return any(not (breaks_under_box(m) or m.traits.is_rooted) for m in loose)

    def _bumps(self) -> Iterator[Move]:
        for way in DIRECTIONS:
            push = Push(self._stage, self._player, way)
            if push.obstacle and (push.row[1:] or not isinstance(push.obstacle, Monster)):
                yield Move(way, seat=self._player.seat)

    def _run_down(self, monsters: Iterable[Monster], most_steps: int) -> Iterator[Move]:
        """Head for the nearest of some monsters, if it is in reach."""
        prey = set(map(self._stage.cell_of, monsters))

        def cost(route: Route, ahead: Cell) -> float:
            is_open = ahead in prey or not self._stage.at(ahead)
            return 1 if is_open and route.steps < most_steps else inf

        for route in routes_from(self._here, cost):
            if route.end in prey:
                yield Move(self._steps.first_way(route), seat=self._player.seat)
