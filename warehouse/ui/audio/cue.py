"""Which music a screen wants, and how much danger there is on a stage."""

from collections.abc import Callable
from itertools import product
from typing import NamedTuple

from warehouse.rules import (
    BossMonster,
    Cell,
    ChasingMonster,
    GameStage,
    Monster,
    State,
    WaveGoal,
    is_loose,
)

NEAR = 6  # Cells. A monster that is further from every forklift is no danger.
HUNTER, OTHER = 0.7, 0.25  # What one monster adds when it is beside a forklift.
ATTACK, WAVE, LAST_LIFE, BOSS_WOUND = 0.4, 0.7, 0.4, 0.25


class Cue(NamedTuple):
    """A track: "title", "boss", "ending" or a zone. Its second layer is as loud as `danger`."""

    track: str
    danger: float = 0


def cue_for(zone: str, stage: GameStage) -> Cue:
    """Return the music of a stage: its zone's, or the bosses' once one has come."""
    has_boss = any(isinstance(monster, BossMonster) for monster in stage.monsters)
    had_boss = any(issubclass(kill.kind, BossMonster) for kill in stage.kills)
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
    """Look at the cells around, of which a large stage has fewer than it has monsters."""
    threat = 0.0
    at: Callable[..., object] = stage.actors.get  # A plain pair finds a Cell, and is cheaper.
    columns = range(forklift.x - NEAR, forklift.x + NEAR + 1)
    rows = range(forklift.y - NEAR, forklift.y + NEAR + 1)
    for x, y in product(columns, rows):
        monster = at((x, y))
        if isinstance(monster, Monster) and is_loose(monster):
            closeness = (NEAR + 1 - forklift.steps_to(Cell(x, y))) / NEAR
            threat += closeness * (HUNTER if isinstance(monster, ChasingMonster) else OTHER)
            threat += ATTACK if monster.announcement else 0
    return threat
