"""The forklift, and the moves that it can make."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from warehouse.rules.actors.actor import Actor
from warehouse.rules.events import Cause, EventKind
from warehouse.rules.geometry import Cell, Direction
from warehouse.rules.safe_cells import safe_cells
from warehouse.rules.symbols import SEATS

if TYPE_CHECKING:
    from warehouse.rules.stage import Stage

LIVES = 3
TELEPORTS = 3
SHIELD_TICKS = 20
TELEPORT_CHOICES = 200


class Move(NamedTuple):
    """What one player does in a tick: a step, or a teleport. `seat` says which player."""

    direction: Direction | None
    pulling: bool = False
    seat: int = 0

    @classmethod
    def teleport(cls, seat: int = 0) -> Move:
        return cls(None, seat=seat)


class Player(Actor):
    """A forklift that pushes boxes, and loses a life to a bite or a blast."""

    name = "Forklift"
    is_way_out = True

    def __init__(
        self, lives: int = LIVES, teleports: int = TELEPORTS, may_pull: bool = False
    ) -> None:
        self.lives = lives
        self.teleports = teleports
        self.may_pull = may_pull
        self.heading: Direction = Direction.N
        self.shield = 0
        """The ticks for which nothing can harm it."""
        self.has_moved = False

    def __str__(self) -> str:
        return SEATS[self.seat]

    @property
    def can_move(self) -> bool:
        return self.lives > 0 and not self.has_moved

    def join(self, stage: Stage) -> None:
        self.seat = len(stage.players)
        self._start = stage.cell_of(self)
        stage.players.append(self)

    def undo_join(self, stage: Stage) -> None:
        """Stay among the players, so that no one's seat changes."""

    def make(self, stage: Stage, move: Move) -> None:
        """Carry out a move, if it is the first in this tick."""
        if not self.can_move:
            return
        self.has_moved = True
        if move.direction:
            self._drive(stage, move.direction, move.pulling and self.may_pull)
        else:
            self._teleport(stage)

    def take_turn(self, stage: Stage) -> None:
        self.has_moved = False
        if self.shield:
            self.shield -= 1

    def suffer_bite(self, stage: Stage) -> None:
        """Die of contact with a monster, unless shielded, and come back if a life is left."""
        if self.shield or not self.lives:
            return
        cell = stage.cell_of(self)
        stage.report(EventKind.HURT, self)
        self.lives -= 1
        stage.remove(self)
        if self.lives:
            self.shield = SHIELD_TICKS
            safe = safe_cells(stage, self._start, most=1)
            self._appear(stage, safe[0] if safe else cell)

    def suffer_blast(self, stage: Stage) -> None:
        self.suffer_bite(stage)

    def die(self, stage: Stage, fate: Cause) -> None:
        self.lives = 0
        super().die(stage, fate)

    def describe_state(self, stage: Stage) -> object:
        return self.lives, self.teleports, self.shield, self.has_moved

    def _drive(self, stage: Stage, direction: Direction, pulling: bool) -> None:
        """Push ahead. To pull is to back away with the forks in the box that follows."""
        load = stage.at(stage.cell_of(self).step(direction.opposite)) if pulling else None
        self.heading = direction
        if stage.push(self, direction, EventKind.DROVE) and load and load.yields_to(self):
            self.heading = direction.opposite
            stage.move(load, direction, EventKind.PUSHED)

    def _teleport(self, stage: Stage) -> None:
        """Spend a teleport on a random one of the farther safe cells."""
        if self.teleports and (cells := safe_cells(stage, stage.cell_of(self), TELEPORT_CHOICES)):
            self.teleports -= 1
            stage.report(EventKind.TELEPORTED, self)
            self._appear(stage, stage.pick(cells[len(cells) // 2 :]))

    def _appear(self, stage: Stage, cell: Cell) -> None:
        stage.place(self, cell)
        stage.report(EventKind.APPEARED, self)
