"""How each kind of monster is shown. A kind with no look of its own takes its parent's."""

from functools import cache
from typing import Any

from warehouse import rules
from warehouse.rules import Monster
from warehouse.ui.board.looks import bosses, hunters
from warehouse.ui.board.looks.look import Look, Sign

__all__ = ["Look", "Sign", "look_of"]

_LOOKS: dict[type, Look[Any]] = {
    Monster: Look(),
    rules.ChasingMonster: hunters.HunterLook(),
    rules.WatchingMonster: hunters.WatcherLook(),
    rules.SwarmingMonster: hunters.GremlinLook(),
    rules.SpawningMonster: hunters.NestLook(),
    rules.ShovingMonster: hunters.BruteLook(),
    rules.BossMonster: bosses.BossLook(),
    rules.NestingMonster: bosses.QueenLook(),
    rules.TrailingMonster: bosses.SerpentLook(),
    rules.ChargingMonster: bosses.RamLook(),
    rules.SplittingMonster: bosses.BlobLook(),
    rules.BulldozingMonster: bosses.ForemanLook(),
}


def look_of(monster: Monster) -> Look[Any]:
    kind: type = type(monster)
    return _look_of_kind(kind)


@cache
def _look_of_kind(kind: type) -> Look[Any]:
    return next(_LOOKS[parent] for parent in kind.__mro__ if parent in _LOOKS)
