"""Points and stars."""

from collections import Counter
from typing import NamedTuple

from warehouse.levels.level import Level
from warehouse.rules import Cause, Stage, State
from warehouse.rules.key_timer import TICK_MS

GROUP_BONUS = 200
TICKS_A_SECOND = 1000 // TICK_MS
BONUS_SECONDS = 300
POINTS_A_SECOND = 5


class ScoreSheet(NamedTuple):
    """A score, by where its points came from."""

    monsters: int
    groups: int
    time: int

    @property
    def total(self) -> int:
        return sum(self)


def tally(stage: Stage) -> ScoreSheet:
    """Score each kill, each extra monster in one trap, and the seconds that a win had to spare."""
    kills = [kill for kill in stage.kills if kill.cause is not Cause.SELF_DESTRUCTED]
    traps = Counter(kill.tick for kill in kills if kill.cause is Cause.TRAPPED)
    spare = (
        BONUS_SECONDS - stage.tick // TICKS_A_SECOND if stage.state is State.WON and kills else 0
    )
    return ScoreSheet(
        monsters=sum(kill.points for kill in kills),
        groups=GROUP_BONUS * sum(count - 1 for count in traps.values()),
        time=POINTS_A_SECOND * max(0, spare),
    )


def stars(level: Level, stage: Stage) -> tuple[bool, bool, bool]:
    """Say which stars a game earned: for winning, for losing no life, and for making par."""
    won = stage.state is State.WON
    unhurt = all(player.lives == level.lives for player in stage.players)
    return won, won and unhurt, won and stage.tick <= (level.par or stage.tick)
