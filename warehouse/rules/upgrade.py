"""The base of every upgrade."""

from dataclasses import dataclass
from typing import ClassVar

from warehouse.rules.actors.actor import Actor
from warehouse.rules.actors.player import Move
from warehouse.rules.events import Event, EventKind
from warehouse.rules.geometry import Cell
from warehouse.rules.piece import Piece
from warehouse.rules.stage import Stage


class Upgrade(Piece):
    """One more rule, in the forklifts' favour."""

    word: ClassVar[str]
    """What stands for it in a level's `upgrades` header."""

    @property
    def charge(self) -> float:
        """How full it is, from 0 to 1, if it is of a kind that runs out."""
        return 0

    def fit(self, stage: Stage) -> None:
        """Change a stage that is about to begin."""

    def before_move(self, move: Move) -> None:
        """Hear of a move that a forklift is about to make."""

    def answer(self, stage: Stage, event: Event) -> None:
        """React to something that has just happened."""

    def show(self, stage: Stage, actor: Actor, cell: Cell, to: Cell | None = None) -> None:
        """Report that this upgrade has acted."""
        stage.pending_events.append(Use(EventKind.USED, actor, cell, to, upgrade=type(self)))


class RechargingUpgrade(Upgrade):
    """An upgrade that must rest after each use."""

    RECHARGE_TICKS: ClassVar[int]
    recharging = 0

    @property
    def charge(self) -> float:
        return 1 - self.recharging / self.RECHARGE_TICKS

    def take_turn(self, stage: Stage) -> None:
        self.recharging = max(0, self.recharging - 1)

    def describe_state(self, stage: Stage) -> object:
        return self.recharging


@dataclass(slots=True, kw_only=True)
class Use(Event):
    """An upgrade acted on `cell`, or from there `to` another."""

    upgrade: type[Upgrade]
