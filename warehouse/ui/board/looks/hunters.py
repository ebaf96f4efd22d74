"""The looks of the hunters, and of the nest that sends them."""

from warehouse import rules
from warehouse.rules import Actor, GameStage, Monster
from warehouse.ui.board.looks.look import Look, M, Sign


class HunterLook(Look[M]):
    """A monster that will bite a forklift that stays beside it."""

    def bites_unannounced(self, monster: M) -> bool:
        return True


class WatcherLook(Look[rules.WatchingMonster]):
    """A hunter, once it is alert."""

    def bites_unannounced(self, monster: rules.WatchingMonster) -> bool:
        return monster.is_alert


class GremlinLook(HunterLook[rules.SwarmingMonster]):
    """One of a crowd, so it has few marks. It crouches before each step instead."""

    ooze, has_arrow, exits_marked, crouches = "#c0219f", False, 1, True

    def ticks_to_step(self, monster: rules.SwarmingMonster, stage: GameStage) -> int:
        return super().ticks_to_step(monster, stage) + monster.delay * monster.is_newborn


class NestLook(Look[rules.SpawningMonster]):
    """It goes nowhere, and swells until it hatches."""

    ooze, has_arrow, swells = "#8a3a9a", False, True

    def size(self, monster: rules.SpawningMonster) -> float:
        return 1.12

    def ticks_to_step(self, monster: rules.SpawningMonster, stage: GameStage) -> int:
        return 0

    def is_parent_of(self, monster: rules.SpawningMonster, child: Actor) -> bool:
        return child in monster.brood

    def warning_ticks(self, monster: rules.SpawningMonster) -> int:
        return monster.SWELL_TICKS

    def signs(self, monster: Monster, cells: int) -> list[Sign]:
        return [Sign.GREMLIN]


class BruteLook(HunterLook[rules.ShovingMonster]):
    """Its shoves hurt nobody."""

    crouches = True

    def size(self, monster: rules.ShovingMonster) -> float:
        return 1.14

    def signs(self, monster: Monster, cells: int) -> list[Sign]:
        return [Sign.SHOVE] * cells
