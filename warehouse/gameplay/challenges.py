"""Judging a level's challenge."""

from collections import Counter
from collections.abc import Callable
from math import inf

from warehouse.levels.level import Level, monster_kinds
from warehouse.rules import Cause, GameStage, Pit, State


def is_met(level: Level, stage: GameStage) -> bool:
    """Say whether the game so far meets the level's challenge. With none, it is to lose no life."""
    name, number = level.challenge or ("unhurt", 0)
    if name == "unhurt":
        return not stage.bites and all(player.lives == level.lives for player in stage.players)
    return _LIMITS[name](stage) <= number if name in _LIMITS else _FEATS[name](stage) >= number


def is_limit(level: Level) -> bool:
    """Say whether the challenge is met until it is broken, and not unmet until it is achieved."""
    return not (level.challenge and level.challenge.name in _FEATS)


def is_lost(level: Level, stage: GameStage) -> bool:
    """Say whether the challenge can no longer be met, however the game goes on."""
    name, number = level.challenge or ("unhurt", 0)
    if name == "spare" and not level.boss_patterns:  # Those that are alive have still to die.
        return _minions_killed(stage) + sum(m.traits.is_minion for m in stage.monsters) > number
    if is_met(level, stage):
        return False
    return is_limit(level) or _best_possible(name, level, stage) < number


def deaths(stage: GameStage, cause: Cause) -> int:
    return sum(kill.cause is cause for kill in stage.kills)


def _best_possible(feat: str, level: Level, stage: GameStage) -> float:
    """Return an upper bound on the figure that a feat could still reach."""
    if stage.state is not State.PLAYING:
        return 0
    traits = [monster.traits for monster in stage.monsters]
    if stage.goal.monsters_to_come:
        kinds = monster_kinds(level.kinds)
        traits += [kinds[symbol].traits for wave in level.waves for symbol in wave.symbols]
    if feat == "pit" and not any(isinstance(floor, Pit) for floor in stage.floors.values()):
        return 0
    if feat == "blast" and not any(each.blast_radius or each.is_boss for each in traits):
        return 0
    if any(each.breeds or each.is_boss for each in traits):
        return inf
    hatchlings = sum(each.blast_radius > 0 for each in traits)  # Any of these may be an egg.
    kills_left = stage.monsters_left + hatchlings
    if feat == "streak":
        *_, latest = [0, *(length for _, length in stage.scoring.streak_lengths(stage))]
        return kills_left + (latest if stage.streak.ticks_left else 0)
    return kills_left + (_FEATS[feat](stage) if feat in ("pit", "blast") else 0)


def _most_at_once(stage: GameStage, *causes: Cause) -> int:
    ticks = Counter(kill.tick for kill in stage.kills if kill.cause in causes)
    return max(ticks.values(), default=0)


def _minions_killed(stage: GameStage) -> int:
    return sum(kill.kind.traits.is_minion for kill in stage.kills)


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
    "spare": _minions_killed,
}
