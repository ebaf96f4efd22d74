"""Judging a level's challenge."""

from collections import Counter
from collections.abc import Callable

from warehouse.levels.level import Level
from warehouse.rules import Cause, GameStage, SwarmingMonster


def is_met(level: Level, stage: GameStage) -> bool:
    """Say whether the game so far meets the level's challenge. With none, it is to lose no life."""
    name, number = level.challenge or ("unhurt", 0)
    if name == "unhurt":
        return not stage.bites and all(player.lives == level.lives for player in stage.players)
    return _LIMITS[name](stage) <= number if name in _LIMITS else _FEATS[name](stage) >= number


def is_limit(level: Level) -> bool:
    """Say whether the challenge is met until it is broken, and not unmet until it is achieved."""
    return not (level.challenge and level.challenge.name in _FEATS)


def deaths(stage: GameStage, cause: Cause) -> int:
    return sum(kill.cause is cause for kill in stage.kills)


def _most_at_once(stage: GameStage, *causes: Cause) -> int:
    ticks = Counter(kill.tick for kill in stage.kills if kill.cause in causes)
    return max(ticks.values(), default=0)


_FEATS: dict[str, Callable[[GameStage], int]] = {
    "pinch": lambda stage: _most_at_once(stage, Cause.PINCHED, Cause.SQUISHED),
    "trap": lambda stage: _most_at_once(stage, Cause.TRAPPED),
    "streak": lambda stage: max(
        (length for _, length in stage.scoring.streak_lengths(stage)), default=0
    ),
    "pit": lambda stage: deaths(stage, Cause.FELL),
    "blast": lambda stage: deaths(stage, Cause.BLASTED),
}
_LIMITS: dict[str, Callable[[GameStage], int]] = {
    "defuse": lambda stage: deaths(stage, Cause.SELF_DESTRUCTED),
    "spare": lambda stage: sum(issubclass(kill.kind, SwarmingMonster) for kill in stage.kills),
}
