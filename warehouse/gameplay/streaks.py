"""The multiplier of format 2, which kills that come close together build and a bite ends."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from warehouse.rules import ArcadeStage, BossMonster, Cause, SpawningMonster, Stage, bites_of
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
    return list(filter(_scores, stage.kills))


def streak_lengths(stage: Stage) -> Iterator[tuple[Kill, int]]:
    """Yield each kill that scores, with its place in its streak."""
    for kills in _between_bites(stage):
        yield from _lengths(kills)


def multiplied_kills(stage: Stage) -> Iterator[tuple[Kill, int]]:
    """Yield each kill that scores, with what its points are multiplied by."""
    for kill, length in streak_lengths(stage):
        yield kill, _multiplier(stage, 1 if issubclass(kill.kind, BOUNTIES) else length)


def streak_of(stage: Stage) -> Streak:
    """Return the streak as it stands. A format-1 stage never has one."""
    if is_daring(stage) and (kills := list(_lengths(_between_bites(stage)[-1]))):
        last, length = kills[-1]
        ticks_left = last.tick + STREAK_TICKS - stage.tick
        if ticks_left > 0:
            return Streak(_multiplier(stage, length + 1), ticks_left)
    return Streak(_multiplier(stage, 1))


def is_daring(stage: Stage) -> bool:
    """Say whether a stage is scored as format 2 is."""
    return isinstance(stage, ArcadeStage)


def _multiplier(stage: Stage, length: int) -> int:
    """Return what a kill is multiplied by, at that place in its streak."""
    return min(stage.options.get("least-multiplier", 1) + length - 1, TOP_MULTIPLIER)


def _scores(kill: Kill) -> bool:
    return bool(kill.points) and kill.cause is not Cause.SELF_DESTRUCTED


def _between_bites(stage: Stage) -> list[list[Kill]]:
    """Return the kills, cut into a list for each stretch of play with no bite."""
    cuts = [0, *bites_of(stage), len(stage.kills)]
    return [stage.kills[start:end] for start, end in pairwise(cuts)]


def _lengths(kills: list[Kill]) -> Iterator[tuple[Kill, int]]:
    last, length = None, 0
    for kill in filter(_scores, kills):
        length = length + 1 if last and kill.tick - last.tick < STREAK_TICKS else 1
        last = kill
        yield kill, length
