"""The multiplier of format 2, which kills that come close together build and a bite ends."""

from collections.abc import Iterator
from typing import NamedTuple

from warehouse.rules import BossMonster, Cause, SpawningMonster, Stage
from warehouse.rules.events import Kill

STREAK_TICKS = 80
TOP_MULTIPLIER = 5
BOUNTIES = (SpawningMonster, BossMonster)
"""These build a streak but gain nothing from it, or it would pay to keep them alive."""


class Streak(NamedTuple):
    """What the next kill would be multiplied by, and for how much longer."""

    multiplier: int = 1
    ticks_left: int = 0


def scoring_kills(stage: Stage) -> list[Kill]:
    return [kill for kill in stage.kills if kill.points and kill.cause is not Cause.SELF_DESTRUCTED]


def streak_lengths(stage: Stage) -> Iterator[tuple[Kill, int]]:
    """Yield each kill that scores, with its place in its streak."""
    last, length = None, 0
    for kill in scoring_kills(stage):
        length = length + 1 if last and _goes_on(last, kill.tick, kill.bites) else 1
        last = kill
        yield kill, length


def multiplied_kills(stage: Stage) -> Iterator[tuple[Kill, int]]:
    """Yield each kill that scores, with what its points are multiplied by."""
    for kill, length in streak_lengths(stage):
        yield kill, _multiplier(stage, 1 if issubclass(kill.kind, BOUNTIES) else length)


def streak_of(stage: Stage) -> Streak:
    """Return the streak as it stands. A format-1 stage never has one."""
    if is_daring(stage) and (kills := list(streak_lengths(stage))):
        last, length = kills[-1]
        if _goes_on(last, stage.tick, stage.bites):
            return Streak(_multiplier(stage, length + 1), last.tick + STREAK_TICKS - stage.tick)
    return Streak(_multiplier(stage, 1))


def is_daring(stage: Stage) -> bool:
    """Say whether a stage is scored as format 2 is."""
    return stage.options.get("format", 1) > 1


def _multiplier(stage: Stage, length: int) -> int:
    """Return what a kill is multiplied by, at that place in its streak."""
    return min(stage.options.get("least-multiplier", 1) + length - 1, TOP_MULTIPLIER)


def _goes_on(last: Kill, tick: int, bites: int) -> bool:
    return tick - last.tick < STREAK_TICKS and bites == last.bites
