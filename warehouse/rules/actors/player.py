"""The forklift, and the moves that it can make."""

from __future__ import annotations

from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from warehouse.rules.actors.actor import Actor
from warehouse.rules.events import EventKind, State
from warehouse.rules.geometry import Cell, Direction, flood, neighbours

if TYPE_CHECKING:
    from warehouse.rules.stage import Stage

SEATS = "@&"  # The first and the second player on a map.
LIVES = 3
TELEPORTS = 3
SHIELD_TICKS = 20
SAFE_STEPS = 3  # A safe cell has no monster this near.
TELEPORT_CHOICES = 200


class Move(NamedTuple):
    """What the player in `seat` does in one tick: a step, or with no direction a teleport."""

    direction: Direction | None
    pulling: bool = False
    seat: int = 0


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
        self.has_moved = False

    def __str__(self) -> str:
        return SEATS[self.seat]

    @property
    def can_move(self) -> bool:
        return self.lives > 0 and not self.has_moved

    @property
    def tramples(self) -> bool:
        return not self.shield

    def join(self, stage: Stage) -> None:
        self.seat = len(stage.players)
        self._start = stage.cell_of(self)
        stage.players.append(self)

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
        self.shield = max(0, self.shield - 1)

    def slide(self, stage: Stage, direction: Direction) -> None:
        stage.move(self, direction, EventKind.DROVE)

    def suffer_bite(self, stage: Stage) -> None:
        """Lose a life, unless shielded. The last life of the last player loses the stage."""
        if self.shield:
            return
        stage.report(EventKind.HURT, self)
        stage.remove(self)
        self.lives -= 1
        if self.lives:
            self.shield = SHIELD_TICKS
            self._appear(stage, self._safe_cells(stage, self._start, most=1)[0])
        elif not stage.player_cells():
            stage.state = State.LOST

    def suffer_blast(self, stage: Stage) -> None:
        self.suffer_bite(stage)

    def _drive(self, stage: Stage, direction: Direction, pulling: bool) -> None:
        """Push ahead. To pull is to back away with the forks in the box that follows."""
        load = stage.at(stage.cell_of(self).step(direction.opposite)) if pulling else None
        self.heading = direction
        if stage.push(self, direction) and load and load.yields_to(self):
            self.heading = direction.opposite
            load.slide(stage, direction)

    def _teleport(self, stage: Stage) -> None:
        """Spend a teleport on a random one of the farther safe cells."""
        if not self.teleports:
            return
        if cells := self._safe_cells(stage, stage.cell_of(self), most=TELEPORT_CHOICES):
            self.teleports -= 1
            stage.report(EventKind.TELEPORTED, self)
            self._appear(stage, stage.pick(cells[len(cells) // 2 :]))

    def _appear(self, stage: Stage, cell: Cell) -> None:
        stage.place(self, cell)
        stage.report(EventKind.APPEARED, self)

    @staticmethod
    def _safe_cells(stage: Stage, near: Cell, most: int) -> list[Cell]:
        """Return free cells as clear of monsters as can be, nearest first, never past walls."""
        lairs = {stage.cell_of(monster) for monster in stage.monsters}

        def is_safe(cell: Cell, steps: int) -> bool:
            is_boxed_in = steps and all(map(stage.at, neighbours(cell)))
            return not stage.at(cell) and not is_boxed_in and lairs.isdisjoint(cell.within(steps))

        for steps in reversed(range(SAFE_STEPS + 1)):
            safe = (cell for cell in flood(near, stage.is_not_wall) if is_safe(cell, steps))
            if cells := list(islice(safe, most)):
                return cells
        return []
