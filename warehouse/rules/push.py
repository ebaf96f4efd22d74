"""The push."""

from __future__ import annotations

from itertools import pairwise
from typing import TYPE_CHECKING

from warehouse.rules.actors.actor import Actor
from warehouse.rules.actors.boxes import Box
from warehouse.rules.events import EventKind
from warehouse.rules.geometry import Cell, Direction

if TYPE_CHECKING:
    from warehouse.rules.stage import Stage


class Push:
    """A row of actors, and what pushing it would do. Asking changes nothing, so anyone may ask.

    The row grows from the pusher while each actor gives way to the one behind. If it ends at a
    free cell it slides. If it jams, the actor nearest the jam that can be crushed is crushed, and
    only what is behind that one slides.
    """

    def __init__(
        self, stage: Stage, pusher: Actor, direction: Direction, start: Cell | None = None
    ) -> None:
        """`start` asks what would happen if the pusher stood there."""
        self._stage = stage
        self.direction = direction
        self.row: list[Actor] = [pusher]
        self.end: Cell = (start or stage.cell_of(pusher)).step(direction)
        """The cell beyond the row."""
        ahead = stage.at(self.end, load=pusher if isinstance(pusher, Box) else None)
        while ahead and ahead.yields_to(self.row[-1]) and self.row[-1].passes_push_to(ahead):
            self.row.append(ahead)
            self.end = self.end.step(direction)
            ahead = stage.at(self.end, load=ahead)
        self.obstacle: Actor | None = ahead

    @property
    def cells(self) -> list[Cell]:
        """The cells that the row would move into, nearest first."""
        return [*map(self._stage.cell_of, self.row[1:]), self.end]

    def victims(self) -> list[Actor]:
        """Return who would be crushed."""
        jam = [self.obstacle, *reversed(self.row)] if self.obstacle else []
        for pressed, behind in pairwise(jam):
            if victims := pressed.crush_victims(self._stage, behind):
                return victims
        return []

    def carry_out(self, how: EventKind) -> bool:
        """Make the push, and say whether the pusher moved. `how` is the way that it moves."""
        row = self._jam(self.obstacle) if self.obstacle else self.row.copy()
        while len(row) > 1:
            self._stage.move(row.pop(), self.direction, EventKind.PUSHED)
        return self._stage.move(row[0], self.direction, how) if row else False

    def _jam(self, obstacle: Actor) -> list[Actor]:
        """Press the row against the obstacle, and return the part that can then advance."""
        self._stage.report(EventKind.JAMMED, self.row[0], to=self.end)
        self._stage.collide(self.row[-1], obstacle)
        row, pressed = self.row.copy(), obstacle
        while row and not pressed.squeeze(self._stage, row[-1]):
            pressed = row.pop()
        return row
