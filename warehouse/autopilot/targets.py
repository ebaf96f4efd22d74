"""Which kills bring the win nearer, and which monster to work on."""

from collections import Counter
from math import inf

from warehouse.levels.box_budget import monsters_to_come
from warehouse.rules import (
    Cell,
    ChasingMonster,
    ExplodingMonster,
    GameStage,
    Monster,
    NestingMonster,
    SpawningMonster,
    SwarmingMonster,
    TimeBombMonster,
)

MADE_KINDS = (SpawningMonster, SwarmingMonster)  # Each makes the next.
PATIENCE = 8  # The plans that bring a trap no nearer, before another monster is tried.

# How many steps further off a monster may be, and still come first. The first fit counts.
URGENCY = {
    TimeBombMonster: 30,
    SpawningMonster: 25,
    SwarmingMonster: -60,
    ChasingMonster: 15,
    ExplodingMonster: -20,
}
SAME_AS_BEFORE = 10
REPLACEABLE = -30
GIVEN_UP = -20
SURROUNDED = -200


def replaceable(stage: GameStage) -> set[Monster]:
    """Return the monsters that another would make afresh, so that killing them gains nothing."""
    broods = (m.brood for m in stage.monsters if isinstance(m, SpawningMonster))
    nests = (m.brood for m in stage.monsters if isinstance(m, NestingMonster))
    return {monster for family in (*broods, *nests) for monster in family}


def has_progressed(before: GameStage, after: GameStage) -> bool:
    """Say whether a boss has been wounded, or a monster killed that will not be replaced."""
    kills = after.kills[len(before.kills) :]
    if any(not issubclass(kill.kind, MADE_KINDS) for kill in kills):
        return True
    return bool(kills) and _count_lasting(after) < _count_lasting(before)


def _count_lasting(stage: GameStage) -> list[int]:
    """Count the nests, and then the gremlins, whose deaths would be final."""
    lasting = {*stage.monsters, *monsters_to_come(stage)} - replaceable(stage)
    return [sum(isinstance(monster, kind) for monster in lasting) for kind in MADE_KINDS]


class Targets:
    """Picks the most urgent monster, and keeps to it for as long as that gets anywhere."""

    def __init__(self) -> None:
        self._index = -1
        self._record, self._stale = inf, 0
        self._given_up = Counter[int]()

    def pick(self, stage: GameStage, here: Cell) -> int:
        """Return the index of the monster to work on."""
        if self._stale > PATIENCE:
            self._given_up[self._index] += 1
            self._index = -1
        made = replaceable(stage)
        appeals = [
            _urgency(monster)
            + REPLACEABLE * (monster in made)
            + SAME_AS_BEFORE * (index == self._index)
            + GIVEN_UP * self._given_up[index]
            - stage.cell_of(monster).steps_to(here)
            for index, monster in enumerate(stage.monsters)
        ]
        if (index := appeals.index(max(appeals))) != self._index:
            self._index, self._record, self._stale = index, inf, 0
        return index

    def note(self, score: float) -> None:
        """Take note of how well the latest plan ends. Lower is better."""
        self._stale = 0 if score < self._record else self._stale + 1
        self._record = min(score, self._record)


def _urgency(monster: Monster) -> int:
    if monster.trapped_for:
        return SURROUNDED
    return next((steps for kind, steps in URGENCY.items() if isinstance(monster, kind)), 0)
