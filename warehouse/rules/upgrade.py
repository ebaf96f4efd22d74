"""The base of every upgrade."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import islice
from typing import TYPE_CHECKING, ClassVar

from warehouse.rules.actors.actor import Actor
from warehouse.rules.events import Event, EventKind, State
from warehouse.rules.geometry import Cell
from warehouse.rules.piece import Piece

if TYPE_CHECKING:
    from warehouse.rules.stage import Stage


class Upgrade(Piece):
    """One more rule, in the forklifts' favour. Players are shown its docstring's first line."""

    word: ClassVar[str]
    """What stands for it in a level's `upgrades` header."""

    @classmethod
    def description(cls) -> str:
        return (cls.__doc__ or "").partition("\n")[0]

    @property
    def charge(self) -> float:
        """How full it is, from 0 to 1, if it is of a kind that runs out."""
        return 0

    def fit(self, stage: Stage) -> None:
        """Change a stage that is about to begin."""

    def answer(self, stage: Stage, event: Event) -> None:
        """React to something that has just happened."""

    def show(self, stage: Stage, actor: Actor, cell: Cell, to: Cell | None = None) -> None:
        """Report that this upgrade has acted."""
        stage.events.append(Use(EventKind.USED, actor, cell, to, upgrade=type(self)))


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


def run_upgrades(stage: Stage, news: int) -> None:
    """Give the upgrades their turns, and then the tick's events."""
    for upgrade in stage.upgrades:
        upgrade.take_turn(stage)
    tell_upgrades(stage, news)


def tell_upgrades(stage: Stage, news: int) -> None:
    """Have them answer each event from index `news` on: one another's too, so that they combine."""
    for event in islice(stage.events, news, None) if stage.upgrades else ():
        for upgrade in stage.upgrades:
            if stage.state is State.PLAYING:
                upgrade.answer(stage, event)
