"""The forklift that a program drives."""

from warehouse.basics import Direction, Move
from warehouse.core.player import Player
from warehouse.core.stage import Stage

PICKS_A_TICK = 1_000_000


class ComputerPlayer(Player):
    """A player that decides its own moves. A subclass overrides `choose_direction`."""

    def choose_direction(self, stage: Stage) -> Direction | None:
        """Return the way to drive in this tick, or None to wait."""
        return None

    def next_move(self, stage: Stage) -> Move | None:
        """Return this tick's move. Choosing it uses none of the chance that a replay needs."""
        picks_made, stage.picks_made = stage.picks_made, -PICKS_A_TICK * (stage.tick + 1)
        try:
            direction = self.choose_direction(stage) if self.can_move else None
        finally:
            stage.picks_made = picks_made
        return Move(direction, seat=self.seat) if direction else None
