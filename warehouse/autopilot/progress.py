"""Telling the kills that bring the win nearer from those that do not."""

from warehouse.levels.box_budget import monsters_to_come
from warehouse.rules import Monster, NestingMonster, SpawningMonster, Stage, SwarmingMonster

MADE_KINDS = (SpawningMonster, SwarmingMonster)  # Each makes the next.


def replaceable(stage: Stage) -> set[Monster]:
    """Return the monsters that another would make afresh, so that killing them gains nothing."""
    broods = (m.brood for m in stage.monsters if isinstance(m, SpawningMonster))
    nests = (m.nests for m in stage.monsters if isinstance(m, NestingMonster))
    return {monster for family in (*broods, *nests) for monster in family}


def has_progressed(before: Stage, after: Stage) -> bool:
    """Say whether a boss has been wounded, or a monster killed that will not be replaced."""
    kills = after.kills[len(before.kills) :]
    if any(not issubclass(kill.kind, MADE_KINDS) for kill in kills):
        return True
    return bool(kills) and _count_lasting(after) < _count_lasting(before)


def _count_lasting(stage: Stage) -> list[int]:
    """Count the nests, and then the gremlins, whose deaths would be final."""
    lasting = {*stage.monsters, *monsters_to_come(stage)} - replaceable(stage)
    return [sum(isinstance(monster, kind) for monster in lasting) for kind in MADE_KINDS]
