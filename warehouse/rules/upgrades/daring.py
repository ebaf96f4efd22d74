"""Upgrades for those who drive close."""

from dataclasses import replace

from warehouse.basics import SHIELD_TICKS, Cause, Event, EventKind
from warehouse.core.monster import Monster
from warehouse.rules.game_stage import GameStage
from warehouse.rules.monsters.fragile import FragileMonster
from warehouse.rules.monsters.status import daze
from warehouse.rules.upgrade import Upgrade
from warehouse.rules.upgrades.blows import biter, fell, is_kill


class Rampage(Upgrade):
    """For five seconds after a trap springs, you flatten any monster that you touch."""

    word, name = "rampage", "Rampage"
    TICKS = 50
    ticks_left = 0

    @property
    def charge(self) -> float:
        return self.ticks_left / self.TICKS

    def take_turn(self, stage: GameStage) -> None:
        self._rage_for(stage, max(0, self.ticks_left - 1))

    def answer(self, stage: GameStage, event: Event) -> None:
        if event.cause is Cause.TRAPPED or event.kind is EventKind.WOUNDED:
            self._rage_for(stage, self.TICKS)
            for player in stage.players:
                if player in stage:
                    self.show(stage, player, stage.cell_of(player))
        elif self.ticks_left and (monster := biter(stage, event)):
            fell(stage, monster, Cause.SQUISHED)

    def _rage_for(self, stage: GameStage, ticks: int) -> None:
        self.ticks_left = ticks
        for player in stage.players:
            player.shield = max(player.shield, min(ticks, SHIELD_TICKS))


class Airbag(Upgrade):
    """The first bite or blast of each stage costs no life, and dazes the biter."""

    word, name = "airbag", "Airbag"
    DAZE_TICKS = 60
    is_packed = True

    @property
    def charge(self) -> float:
        return self.is_packed

    def fit(self, stage: GameStage) -> None:
        self.take_turn(stage)

    def take_turn(self, stage: GameStage) -> None:
        if self.is_packed:
            for player in stage.players:
                player.shield = SHIELD_TICKS

    def answer(self, stage: GameStage, event: Event) -> None:
        if not self.is_packed:
            return
        if event.kind is EventKind.EXPLODED:
            self._take_blast(stage, event)
        elif isinstance(monster := biter(stage, event), FragileMonster):
            # Or the shield would stop you running it over.
            monster.die(stage, monster.traits.crushed_as)
        elif monster:
            self.is_packed = False
            daze(monster, self.DAZE_TICKS)
            self.show(stage, monster, event.to or event.cell)

    def _take_blast(self, stage: GameStage, blast: Event) -> None:
        for cell in stage.player_cells():
            if cell.steps_to(blast.cell) <= blast.actor.traits.blast_radius:
                self.is_packed = False
                self.show(stage, stage.actors[cell], cell)


class DangerMoney(Upgrade):
    """Monsters are quicker, but your multiplier starts at two, even for nests and bosses."""

    word, name = "danger", "Danger money"
    never_changes = True
    LEAST_MULTIPLIER = 2
    QUICKEST = 3

    def fit(self, stage: GameStage) -> None:
        stage.scoring = replace(stage.scoring, least_multiplier=self.LEAST_MULTIPLIER)
        for monster in stage.monsters:
            self._quicken(monster)

    def answer(self, stage: GameStage, event: Event) -> None:
        if event.kind is EventKind.ARRIVED and isinstance(event.actor, Monster):
            self._quicken(event.actor)
        elif is_kill(event):
            self.show(stage, event.actor, event.cell)

    def _quicken(self, monster: Monster) -> None:
        if monster.delay > self.QUICKEST:
            monster.delay -= 1
