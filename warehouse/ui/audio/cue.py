"""Which music a screen wants, and how much danger there is on a stage."""

from typing import NamedTuple

from warehouse.rules import BossMonster, ChasingMonster, Monster, Stage, State, WaveGoal

NEAR = 6  # Cells. A monster that is further from every forklift is no danger.
HUNTER, OTHER = 0.7, 0.25  # What one monster adds when it is beside a forklift.
ATTACK, WAVE, LAST_LIFE, BOSS_WOUND = 0.4, 0.7, 0.4, 0.25


class Cue(NamedTuple):
    """A track: "title", "boss", "ending" or a zone. Its second layer is as loud as `danger`."""

    track: str
    danger: float = 0


def cue_for(zone: str, stage: Stage) -> Cue:
    """Return the music of a stage: its zone's, or the bosses' once one has come."""
    has_boss = any(isinstance(monster, BossMonster) for monster in stage.monsters)
    had_boss = any(issubclass(kill.kind, BossMonster) for kill in stage.kills)
    return Cue("boss" if has_boss or had_boss else zone, danger_of(stage))


def danger_of(stage: Stage) -> float:
    """Return from 0, when all is calm, to 1."""
    if stage.state is not State.PLAYING:
        return 0
    danger = sum(_threat(stage, monster) for monster in stage.monsters)
    if isinstance(stage.goal, WaveGoal) and stage.goal.coming:
        danger += WAVE
    if stage.lives == 1:
        danger += LAST_LIFE
    return min(danger, 1)


def _threat(stage: Stage, monster: Monster) -> float:
    threat = BOSS_WOUND * monster.anger if isinstance(monster, BossMonster) else 0
    steps = min(map(stage.cell_of(monster).steps_to, stage.player_cells()), default=NEAR + 1)
    if steps <= NEAR and not (monster.stuck_to or monster.trapped_for):
        closeness = (NEAR + 1 - steps) / NEAR
        threat += closeness * (HUNTER if isinstance(monster, ChasingMonster) else OTHER)
        threat += ATTACK if monster.announcement else 0
    return threat
