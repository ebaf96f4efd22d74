"""Moves that only an upgrade makes worth while."""

from collections.abc import Iterator
from itertools import product

from warehouse.autopilot.safe_steps import SafeSteps
from warehouse.levels.weaknesses import breaks_under_box
from warehouse.rules import (
    DIRECTIONS,
    BossMonster,
    Box,
    Cell,
    Direction,
    FragileMonster,
    GameStage,
    Monster,
    Move,
    Player,
    Push,
    SpawningMonster,
    SwarmingMonster,
    is_loose,
)
from warehouse.rules.upgrades.blows import in_line, monsters_near
from warehouse.rules.upgrades.daring import Airbag, Rampage
from warehouse.rules.upgrades.dazing import Horn
from warehouse.rules.upgrades.pushing import TowHook
from warehouse.rules.upgrades.trapping import PartingGift

SPARE_TICKS = 6  # Of a rampage, in which to get clear again.
SHARD_STEPS = 3


class Tricks:
    """What a driver does with its upgrades, but for the pushes, which are among its `Strikes`."""

    def __init__(self, stage: GameStage, player: Player, steps: SafeSteps, pace: int) -> None:
        self._stage, self._player, self._steps, self._pace = stage, player, steps, pace
        self._here = stage.cell_of(player)

    def moves(self) -> Iterator[Move]:
        """Yield the moves that would put an upgrade to good use now."""
        for upgrade in reversed(self._stage.upgrades):
            match upgrade:
                case Rampage(ticks_left=ticks) if ticks > SPARE_TICKS:
                    yield from self._run_down(Monster, (ticks - SPARE_TICKS) // self._pace)
                case Airbag(is_packed=True):
                    yield from self._run_down(FragileMonster, SHARD_STEPS)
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
        return is_clear and (isinstance(prey, SwarmingMonster) or is_loose(prey))

    def _loose_within(self, steps: int) -> list[Monster]:
        return list(filter(is_loose, monsters_near(self._stage, self._here, steps)))

    def _wants_glue(self) -> bool:
        loose = self._loose_within(PartingGift.RANGE)
        return any(not (breaks_under_box(m) or isinstance(m, SpawningMonster)) for m in loose)

    def _bumps(self) -> Iterator[Move]:
        for way in DIRECTIONS:
            push = Push(self._stage, self._player, way)
            if push.obstacle and (push.row[1:] or not isinstance(push.obstacle, Monster)):
                yield Move(way, seat=self._player.seat)

    def _run_down(self, prey: type[Monster], most_steps: int) -> Iterator[Move]:
        """Head for the nearest monster of a kind, if it is in reach and no boss."""
        first_ways: dict[Cell, Direction | None] = {self._here: None}
        ring = [self._here]
        for _ in range(most_steps):
            ring, inner = [], ring
            for cell, way in product(inner, DIRECTIONS):
                if (ahead := cell.step(way)) not in first_ways:
                    first_ways[ahead], actor = first_ways[cell] or way, self._stage.at(ahead)
                    if isinstance(actor, prey) and not isinstance(actor, BossMonster):
                        yield Move(first_ways[ahead], seat=self._player.seat)
                    ring += [] if actor else [ahead]
