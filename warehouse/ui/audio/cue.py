"""Which music a screen wants, and how much danger there is on a stage."""

from typing import NamedTuple

from warehouse.rules import BossMonster, Cell, GameStage, State, WaveGoal, is_loose

NEAR = 6  # Cells. A monster that is further from every forklift is no danger.
HUNTER, OTHER = 0.7, 0.25  # What one monster adds when it is beside a forklift.
ATTACK, WAVE, LAST_LIFE, BOSS_WOUND = 0.4, 0.7, 0.4, 0.25


class Cue(NamedTuple):
    """A track: "title", "boss", "ending" or a zone. Its second layer is as loud as `danger`."""

    track: str
    danger: float = 0


def cue_for(zone: str, stage: GameStage) -> Cue:
    """Return the music of a stage: its zone's, or the bosses' once one has come."""
    has_boss = any(monster.traits.is_boss for monster in stage.monsters)
    had_boss = any(kill.kind.traits.is_boss for kill in stage.kills)
    return Cue("boss" if has_boss or had_boss else zone, danger_of(stage))


def danger_of(stage: GameStage) -> float:
    """Return from 0, when all is calm, to 1."""
    if stage.state is not State.PLAYING:
        return 0
    danger = max((_threat_to(cell, stage) for cell in stage.player_cells()), default=0)
    danger += BOSS_WOUND * sum(m.anger for m in stage.monsters if isinstance(m, BossMonster))
    if isinstance(stage.goal, WaveGoal) and stage.goal.coming:
        danger += WAVE
    if stage.lives == 1:
        danger += LAST_LIFE
    return min(danger, 1)


def _threat_to(forklift: Cell, stage: GameStage) -> float:
    threat = 0.0
    for monster in filter(is_loose, stage.monsters):
        if (steps := forklift.steps_to(stage.cell_of(monster))) <= NEAR:
            weight = HUNTER if monster.traits.hunts else OTHER
            threat += weight * (NEAR + 1 - steps) / NEAR + (ATTACK if monster.announcement else 0)
    return threat
