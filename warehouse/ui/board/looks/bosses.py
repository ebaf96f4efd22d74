"""The looks of the bosses."""

from typing import TypeVar

from warehouse import rules
from warehouse.rules import Actor
from warehouse.ui.board.looks.look import Life, Look, Sign

B = TypeVar("B", bound=rules.BossMonster)


class BossLook(Look[B]):
    """It is larger than its cell, and its wounds show."""

    has_arrow, crouches = False, True

    def size(self, monster: B) -> float:
        return 1.55 if self.life(monster).full > 1 else 1.25

    def life(self, monster: B) -> Life:
        return Life(monster.life, monster.FULL_LIFE, monster.anger)

    def warning_ticks(self, monster: B) -> int:
        return monster.warning_ticks

    def signs(self, monster: B, cells: int) -> list[Sign]:
        return [Sign.BITE] * cells


class QueenLook(BossLook[rules.NestingMonster]):
    """She swells as she lays."""

    ooze, swells = "#c0219f", True

    def is_parent_of(self, monster: rules.NestingMonster, child: Actor) -> bool:
        return child in monster.brood

    def signs(self, monster: rules.NestingMonster, cells: int) -> list[Sign]:
        return [Sign.NEST if monster.is_laying else Sign.BITE]


class SerpentLook(BossLook[rules.TrailingMonster]):
    """Only its head. See serpent.py for the rest."""

    ooze = "#3350d8"


class RamLook(BossLook[rules.ChargingMonster]):
    """All of its line hurts."""

    ooze = "#8d86a0"

    def signs(self, monster: rules.ChargingMonster, cells: int) -> list[Sign]:
        return [Sign.BLOW] * cells


class BlobLook(BossLook[rules.SplittingMonster]):
    """Each half is smaller, and has one life."""

    ooze = "#0aa0b0"

    def is_parent_of(self, monster: rules.SplittingMonster, child: Actor) -> bool:
        return child is monster.other_half

    def life(self, monster: rules.SplittingMonster) -> Life:
        return Life(1, 1, monster.anger) if monster.other_half else super().life(monster)


class ForemanLook(BossLook[rules.BulldozingMonster]):
    """His row hurts only at its far end."""

    ooze, is_side_on = "#3a3a42", True

    def signs(self, monster: rules.BulldozingMonster, cells: int) -> list[Sign]:
        return [Sign.SHOVE] * (cells - 1) + [Sign.BLOW if cells > 1 else Sign.BITE]
