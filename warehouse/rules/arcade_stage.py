"""What level format 2 adds to the plain stage."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Self

from warehouse.rules.actors.actor import Actor
from warehouse.rules.actors.player import Move, Player
from warehouse.rules.copying import duplicate
from warehouse.rules.events import State
from warehouse.rules.stage import Stage
from warehouse.rules.upgrade import Upgrade
from warehouse.rules.wreck import Wreck


class ArcadeStage(Stage):
    """A stage with upgrades, wrecks to rescue, and streaks that a bite ends."""

    upgrades: Sequence[Upgrade] = ()
    bites: tuple[int, ...] = ()
    """For each life that was lost, the number of kills before it."""
    wrecked_seats: tuple[int, ...] = ()
    """Whose each wreck so far has been."""

    def fit(self, upgrades: Iterable[Upgrade]) -> None:
        """Give the forklifts their upgrades, once everyone is on the stage."""
        self.upgrades = list(upgrades)
        for upgrade in self.upgrades:
            upgrade.fit(self)

    def remove(self, actor: Actor) -> None:
        """A forklift that is out of lives leaves a wreck, if its partner plays on."""
        cell = self.cell_of(actor)
        super().remove(actor)
        if isinstance(actor, Player):
            self.bites += (len(self.kills),)
            if self.lives and not actor.lives:
                self.add(Wreck(actor.seat, self.wrecked_seats.count(actor.seat)), cell)
                self.wrecked_seats += (actor.seat,)

    def play(self, move: Move) -> None:
        first_event = len(self.pending_events)
        for upgrade in self.upgrades:
            upgrade.before_move(move)
        super().play(move)
        self._tell_upgrades(first_event)

    def _take_turns(self) -> None:
        first_event = len(self.pending_events)
        super()._take_turns()
        if self.state is State.PLAYING:
            for upgrade in self.upgrades:
                upgrade.take_turn(self)
            self._tell_upgrades(first_event)

    def _tell_upgrades(self, first_event: int) -> None:
        """Have them answer each new event: one another's too, so that they combine."""
        for event in islice(self.pending_events, first_event, None):
            for upgrade in self.upgrades:
                if self.state is State.PLAYING:
                    upgrade.answer(self, event)

    def copy(self) -> Self:
        twin = super().copy()
        twin.upgrades = [duplicate(upgrade, {}) for upgrade in self.upgrades]
        return twin


def upgrades_of(stage: Stage) -> Sequence[Upgrade]:
    return stage.upgrades if isinstance(stage, ArcadeStage) else ()


def bites_of(stage: Stage) -> tuple[int, ...]:
    return stage.bites if isinstance(stage, ArcadeStage) else ()
