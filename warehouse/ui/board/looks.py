"""How each kind of monster is shown. A kind with no look of its own takes its parent's."""

from enum import Enum, auto
from functools import cache
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from warehouse import rules
from warehouse.rules import Monster, Stage

M = TypeVar("M", bound=Monster)
B = TypeVar("B", bound=rules.BossMonster)


class Sign(Enum):
    """What a warning says will happen on a cell."""

    BITE = auto()
    BLOW = auto()
    SHOVE = auto()
    GREMLIN = auto()
    NEST = auto()


class Life(NamedTuple):
    """How many traps it will still take to kill a boss, out of how many, and its wounds."""

    left: int = 0
    full: int = 0
    wounds: int = 0


_NO_BOSS = Life()


class Look(Generic[M]):
    """A monster that fills its cell, has an arrow for its heading, and announces only harm."""

    ooze: ClassVar[str] = "#e0509a"
    """The colour of what it leaves when it is crushed."""
    has_arrow: ClassVar[bool] = True
    exits_marked: ClassVar[int] = 3
    """Its exits are marked when it has this many or fewer."""
    crouches: ClassVar[bool] = False
    swells: ClassVar[bool] = False
    is_side_on: ClassVar[bool] = False
    """Its icon faces right, and is mirrored to go left."""

    def size(self, monster: M) -> float:
        return 1.04

    def life(self, monster: M) -> Life:
        return _NO_BOSS

    def dazed_for(self, monster: M) -> int:
        return 0

    def ticks_to_step(self, monster: M, stage: Stage) -> int:
        return monster.delay - stage.tick % monster.delay

    def bites_unannounced(self, monster: M) -> bool:
        """Say whether it goes for a forklift that is beside it, with no warning of its own."""
        return False

    def warning_ticks(self, monster: M) -> int:
        """Return how long its announcements last."""
        return monster.delay

    def signs(self, monster: M, cells: int) -> list[Sign]:
        """Say what will happen on each of the cells that it has announced."""
        return [Sign.BLOW] * cells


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

    def ticks_to_step(self, monster: rules.SwarmingMonster, stage: Stage) -> int:
        return super().ticks_to_step(monster, stage) + monster.delay * monster.is_newborn


class NestLook(Look[rules.SpawningMonster]):
    """It goes nowhere, and swells until it hatches."""

    ooze, has_arrow, swells = "#8a3a9a", False, True

    def size(self, monster: rules.SpawningMonster) -> float:
        return 1.12

    def ticks_to_step(self, monster: rules.SpawningMonster, stage: Stage) -> int:
        return 0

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


class BossLook(Look[B]):
    """It is larger than its cell, and its wounds show."""

    has_arrow, crouches = False, True

    def size(self, monster: B) -> float:
        return 1.55 if self.life(monster).full > 1 else 1.25

    def life(self, monster: B) -> Life:
        return Life(monster.life, monster.FULL_LIFE, monster.anger)

    def dazed_for(self, monster: B) -> int:
        return monster.dazed_for

    def ticks_to_step(self, monster: B, stage: Stage) -> int:
        wakes = stage.tick + monster.dazed_for
        return monster.dazed_for + monster.delay - wakes % monster.delay

    def warning_ticks(self, monster: B) -> int:
        return monster.warning_ticks

    def signs(self, monster: B, cells: int) -> list[Sign]:
        return [Sign.BITE] * cells


class QueenLook(BossLook[rules.NestingMonster]):
    """She swells as she lays."""

    ooze, swells = "#c0219f", True

    def signs(self, monster: rules.NestingMonster, cells: int) -> list[Sign]:
        return [Sign.NEST if monster.is_laying else Sign.BITE]


class SerpentLook(BossLook[rules.TrailingMonster]):
    """Only its head. See serpent.py for the rest."""

    ooze = "#1c9a62"


class RamLook(BossLook[rules.ChargingMonster]):
    """All of its line hurts."""

    ooze = "#8d86a0"

    def signs(self, monster: rules.ChargingMonster, cells: int) -> list[Sign]:
        return [Sign.BLOW] * cells


class BlobLook(BossLook[rules.SplittingMonster]):
    """Each half is smaller, and has one life."""

    ooze = "#0aa0b0"

    def life(self, monster: rules.SplittingMonster) -> Life:
        return Life(1, 1, monster.anger) if monster.other_half else super().life(monster)


class ForemanLook(BossLook[rules.BulldozingMonster]):
    """His row hurts only at its far end."""

    ooze, is_side_on = "#3a3a42", True

    def signs(self, monster: rules.BulldozingMonster, cells: int) -> list[Sign]:
        return [Sign.SHOVE] * (cells - 1) + [Sign.BLOW if cells > 1 else Sign.BITE]


_LOOKS: dict[type, Look[Any]] = {
    Monster: Look(),
    rules.ChasingMonster: HunterLook(),
    rules.WatchingMonster: WatcherLook(),
    rules.SwarmingMonster: GremlinLook(),
    rules.SpawningMonster: NestLook(),
    rules.ShovingMonster: BruteLook(),
    rules.BossMonster: BossLook(),
    rules.NestingMonster: QueenLook(),
    rules.TrailingMonster: SerpentLook(),
    rules.ChargingMonster: RamLook(),
    rules.SplittingMonster: BlobLook(),
    rules.BulldozingMonster: ForemanLook(),
}


def look_of(monster: Monster) -> Look[Any]:
    kind: type = type(monster)
    return _look_of_kind(kind)


@cache
def _look_of_kind(kind: type) -> Look[Any]:
    return next(_LOOKS[parent] for parent in kind.__mro__ if parent in _LOOKS)
