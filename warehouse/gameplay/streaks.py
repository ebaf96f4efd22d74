"""The multiplier of format 2, which kills that come close together build and a bite ends."""

from collections.abc import Iterator
from typing import NamedTuple

from warehouse.rules import BossMonster, Cause, SpawningMonster, Stage
from warehouse.rules.events import Kill

STREAK_TICKS = 80
TOP_MULTIPLIER = 5
BOUNTIES = (SpawningMonster, BossMonster)
"""These build a streak but are not multiplied, or it would pay to keep them alive."""


class Streak(NamedTuple):
    """What the next kill would be multiplied by, and for how much longer."""

    multiplier: int = 1
    ticks_left: int = 0


def scoring_kills(stage: Stage) -> list[Kill]:
    return [kill for kill in stage.kills if kill.points and kill.cause is not Cause.SELF_DESTRUCTED]


def multiplied_kills(stage: Stage) -> Iterator[tuple[Kill, int]]:
    """Yield each kill that scores, with what its points are multiplied by."""
    for kill, multiplier in _streaks(stage):
        yield kill, 1 if issubclass(kill.kind, BOUNTIES) else multiplier


def streak_of(stage: Stage) -> Streak:
    """Return the streak as it stands. A format-1 stage never has one."""
    if is_daring(stage):
        for kill, multiplier in list(_streaks(stage))[-1:]:
            if _goes_on(kill, stage.tick, stage.lives):
                ticks_left = kill.tick + STREAK_TICKS - stage.tick
                return Streak(min(multiplier + 1, TOP_MULTIPLIER), ticks_left)
    return Streak()


def is_daring(stage: Stage) -> bool:
    """Say whether a stage is scored as format 2 is."""
    return stage.options.get("format", 1) > 1


def _streaks(stage: Stage) -> Iterator[tuple[Kill, int]]:
    last, multiplier = None, 1
    for kill in scoring_kills(stage):
        goes_on = last and _goes_on(last, kill.tick, kill.lives)
        last, multiplier = kill, min(multiplier + 1, TOP_MULTIPLIER) if goes_on else 1
        yield kill, multiplier


def _goes_on(last: Kill, tick: int, lives: int) -> bool:
    return tick - last.tick < STREAK_TICKS and lives == last.lives
