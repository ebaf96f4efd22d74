"""How a stage is won and lost."""

from __future__ import annotations

from typing import TYPE_CHECKING

from warehouse.rules.piece import Piece

if TYPE_CHECKING:
    from warehouse.rules.stage import Stage


class Goal(Piece):
    """Kill every monster before the last life is lost. A subclass is another way to win."""

    never_changes = True

    @property
    def monsters_to_come(self) -> int:
        return 0

    def is_won(self, stage: Stage) -> bool:
        """Asked at the end of each tick. A stage that never had a monster is a sandbox."""
        return stage.has_had_monsters and not stage.monsters and not self.monsters_to_come

    def is_lost(self, stage: Stage) -> bool:
        """Asked whenever an actor leaves the stage, so that the game is over at once."""
        return bool(stage.players) and not stage.lives
