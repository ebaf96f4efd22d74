"""How a stage is won and lost."""

from __future__ import annotations

from typing import TYPE_CHECKING

from warehouse.basics import Piece
from warehouse.core.monster import Monster
from warehouse.core.stage import Stage

if TYPE_CHECKING:
    from warehouse.rules.game_stage import GameStage


class Goal(Piece):
    """Kill every monster before the last life is lost. A subclass is another way to win."""

    never_changes = True

    @property
    def arrivals(self) -> list[Monster]:
        """The monsters that have yet to come on."""
        return []

    @property
    def monsters_to_come(self) -> int:
        return len(self.arrivals)

    def take_turn(self, stage: GameStage) -> None:
        """Live through one tick."""

    def is_won(self, stage: GameStage) -> bool:
        """Asked at the end of each tick."""
        return Stage.is_won(stage) and not self.arrivals

    def is_lost(self, stage: GameStage) -> bool:
        """Asked in each tick, and whenever an actor leaves, so that the game is over at once."""
        return Stage.is_lost(stage)
