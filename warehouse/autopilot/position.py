"""A stage that the search has reached, and the way there."""

from __future__ import annotations

from copy import copy

from warehouse.levels.moves import Turn
from warehouse.rules import (
    Cause,
    Cell,
    FusedMonster,
    GameStage,
    Move,
    Player,
    State,
)


class Position:
    """A private copy of a stage, and the turns that its first living player has made on it."""

    def __init__(self, stage: GameStage, pace: int) -> None:
        self.stage: GameStage = stage.copy()
        self.turns: list[Turn] = []
        self.pace = pace
        self._seat = next((player.seat for player in stage.players if player.lives), 0)
        self._lives = stage.lives

    @property
    def player(self) -> Player:
        return self.stage.players[self._seat]

    @property
    def cell(self) -> Cell:
        """Where the forklift stands."""
        return self.stage.cell_of(self.player)

    @property
    def is_hurt(self) -> bool:
        return self.stage.lives < self._lives

    @property
    def bombs_missed(self) -> int:
        """How many monsters have blown themselves up, or have lit a fuse to do so."""
        fuses = [m.fuse for m in self.stage.monsters if isinstance(m, FusedMonster) and m.fuse]
        fates = [kill.cause for kill in self.stage.kills] + [fuse.fate for fuse in fuses]
        return fates.count(Cause.SELF_DESTRUCTED)

    def is_spoilt(self, since: Position, defuses: bool) -> bool:
        """Say whether a life is lost or, for a search that `defuses`, another bomb is missed."""
        return self.is_hurt or (defuses and self.bombs_missed > since.bombs_missed)

    def branch(self) -> Position:
        """Return a position that plays on from here without disturbing this one."""
        twin = copy(self)
        twin.stage, twin.turns = self.stage.copy(), self.turns.copy()
        return twin

    def play(self, move: Move | None) -> None:
        """Make a move and rest for as long as the pace asks, or with no move wait one tick."""
        turns: list[Turn] = [(move,), *[()] * (self.pace - 1)] if move else [()]
        for turn in turns:
            if self.stage.state is State.PLAYING:
                self.stage.step(*turn)
                self.turns.append(turn)
