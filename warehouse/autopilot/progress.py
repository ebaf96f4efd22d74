"""How much of a stage is still to be done."""

from warehouse.rules import (
    BossMonster,
    EvolvingMonster,
    Monster,
    NestingMonster,
    SpawningMonster,
    Stage,
    WaveGoal,
)

NEST = SpawningMonster.MOST_ALIVE + 1  # More than the gremlins that outlive it.
BOSS_LIFE = BossMonster.FULL_LIFE * NEST


def replaceable(stage: Stage) -> set[Monster]:
    """Return the monsters that another would make afresh, so that killing them gains nothing."""
    broods = (m.brood for m in stage.monsters if isinstance(m, SpawningMonster))
    nests = (m.nests for m in stage.monsters if isinstance(m, NestingMonster))
    return {monster for family in (*broods, *nests) for monster in family}


def work_left(stage: Stage) -> int:
    """Return a number that falls with each kill or wound that brings the win nearer."""
    made = replaceable(stage)
    monsters = [monster for monster in stage.monsters if monster not in made]
    if isinstance(stage.goal, WaveGoal):
        waves = [*stage.goal.waiting, *stage.goal.coming]
        monsters += [monster for wave in waves for monster, _ in wave.arrivals]
    return sum(map(_work, monsters))


def _work(monster: Monster) -> int:
    if isinstance(monster, BossMonster):
        return BOSS_LIFE * monster.life
    if isinstance(monster, SpawningMonster):
        return NEST
    return 2 if isinstance(monster, EvolvingMonster) else 1
