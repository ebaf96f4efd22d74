"""The short plans that the search strings together."""

from collections.abc import Generator, Iterator
from typing import NamedTuple

from warehouse.autopilot.position import Position
from warehouse.autopilot.routes import Routes
from warehouse.autopilot.trap_estimate import horizon
from warehouse.rules import Cell, Direction, Monster, Move, Push


class Plan(NamedTuple):
    """Drive to `start`, go some steps one way, and rest."""

    start: Cell
    way: Direction = Direction.N
    steps: int = 0
    pulling: bool = False
    cue: Cell | None = None
    """The last step waits for the monster to reach this cell."""
    follow_through: int = 0
    """Further steps, which shove the monster on until it meets something solid."""
    rest: int = 0

    def moves(self, position: Position, routes: Routes, monster: Monster) -> Iterator[Move | None]:
        """Yield each move, or None to wait a tick. The caller plays it on `position` at once."""
        if (yield from self._drive(position, routes)):
            yield from self._push(position, monster)
            yield from [None] * self.rest
        while monster.trapped_for and monster in position.stage:
            yield None

    def _drive(self, position: Position, routes: Routes) -> Generator[Move, None, bool]:
        """Say whether the start was reached. The way may have closed since it was mapped."""
        for way in routes.to(self.start):
            ahead = position.cell.step(way)
            push = Push(position.stage, position.player, way)
            if not push.obstacle or len(push.row) > 1:
                yield Move(way, seat=position.player.seat)
            if position.cell != ahead:
                return False
        return True

    def _push(self, position: Position, monster: Monster) -> Iterator[Move | None]:
        for step in range(1, self.steps + self.follow_through + 1):
            if self.cue and step == self.steps:
                yield from self._await_cue(position, monster)
            before = position.cell
            yield Move(self.way, self.pulling, position.player.seat)
            if position.cell == before:
                return

    def _await_cue(self, position: Position, monster: Monster) -> Iterator[None]:
        for _ in range(horizon(monster)):
            if monster not in position.stage or position.stage.cell_of(monster) == self.cue:
                return
            yield None
