"""The base of every upgrade."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from warehouse.basics import Cell, Event, EventKind, Move, Piece
from warehouse.core.actor import Actor
from warehouse.core.stage import Stage

if TYPE_CHECKING:
    from warehouse.rules.game_stage import GameStage


class Upgrade(Piece):
    """One more rule, in the forklifts' favour."""

    word: ClassVar[str]
    """What stands for it in a level's `upgrades` header."""

    @property
    def charge(self) -> float:
        """How full it is, from 0 to 1, if it is of a kind that runs out."""
        return 0

    def fit(self, stage: GameStage) -> None:
        """Change a stage that is about to begin."""

    def take_turn(self, stage: GameStage) -> None:
        """Live through one tick."""

    def before_move(self, move: Move) -> None:
        """Hear of a move that a forklift is about to make."""

    def answer(self, stage: GameStage, event: Event) -> None:
        """React to something that has just happened."""

    def show(self, stage: GameStage, actor: Actor, cell: Cell, to: Cell | None = None) -> None:
        """Report that this upgrade has acted."""
        stage.events.append(Use(EventKind.USED, actor, cell, to, upgrade=type(self)))


class RechargingUpgrade(Upgrade):
    """An upgrade that must rest after each use."""

    RECHARGE_TICKS: ClassVar[int]
    recharging = 0

    @property
    def charge(self) -> float:
        return 1 - self.recharging / self.RECHARGE_TICKS

    def take_turn(self, stage: GameStage) -> None:
        self.recharging = max(0, self.recharging - 1)

    def describe_state(self, stage: Stage) -> object:
        return self.recharging


@dataclass(slots=True, kw_only=True)
class Use(Event):
    """An upgrade acted on `cell`, or from there `to` another."""

    upgrade: type[Upgrade]
