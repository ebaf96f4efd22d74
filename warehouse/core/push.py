"""The push."""

from itertools import pairwise, takewhile

from warehouse.basics import Cell, Direction, EventKind
from warehouse.core.actor import Actor
from warehouse.core.stage import Stage


class Push:
    """A row of actors, and what pushing it would do. Nothing changes until `carry_out`.

    The row grows from the pusher for as long as each actor gives way to the one behind it. If it
    ends at a free cell, all of it slides one cell, front first. If not, it is jammed.
    """

    def __init__(
        self, stage: Stage, pusher: Actor, direction: Direction, start: Cell | None = None
    ) -> None:
        """Find the row in front of the pusher, or the one that would be if it stood at `start`."""
        self._stage = stage
        self.direction: Direction = direction
        self.row: list[Actor] = [pusher]
        self.end: Cell = (start or stage.cell_of(pusher)).step(direction)  # Just beyond the row.
        ahead = stage.in_way_of(self.row, self.end)
        while ahead and ahead.yields_to(self.row[-1]) and self.row[-1].passes_push_to(ahead):
            self.row.append(ahead)
            self.end = self.end.step(direction)
            ahead = stage.in_way_of(self.row, self.end)
        self.obstacle: Actor | None = ahead

    def carry_out(self, how: EventKind) -> bool:
        """Make the push, and say whether the pusher moved. `how` is the way that it moves."""
        if not self.obstacle:
            return self._slide(self.row, how)
        self._stage.report(EventKind.JAMMED, self.row[0], to=self.end)
        self._stage.collide(self.row[-1], self.obstacle)
        if victims := self.victims():
            return self._crush(victims, how)
        for ahead, behind in self._pressed():
            ahead.bite(self._stage, behind)  # So a forklift that drives into a monster is bitten.
        return False

    def _slide(self, row: list[Actor], how: EventKind) -> bool:
        """Move a row one cell, front first, and say whether its pusher went."""
        pusher, *loads = row
        for load in reversed(loads):
            self._stage.move(load, self.direction, EventKind.PUSHED)
        has_moved = self._stage.move(pusher, self.direction, how)
        for load in loads:
            if load in self._stage:
                load.after_push(self._stage)
        return has_moved

    def _pressed(self) -> list[tuple[Actor, Actor]]:
        """Pair each actor in a jam with the one behind it, starting from the obstacle."""
        return list(pairwise([self.obstacle, *reversed(self.row)])) if self.obstacle else []

    def victims(self) -> list[Actor]:
        """Return whoever a jam would crush, nearest the obstacle. Only optional kinds can be."""
        for ahead, behind in self._pressed():
            if victims := ahead.crush_victims(self._stage, behind):
                return victims
        return []

    def _crush(self, victims: list[Actor], how: EventKind) -> bool:
        """Kill the victims, and slide the part of the row that is behind them into the gap."""
        for victim in victims:
            victim.die(self._stage, victim.traits.crushed_as)
        behind = list(takewhile(lambda actor: actor not in victims, self.row))
        return self._slide(behind, how) if behind else False
