"""Warehouse Wars: push rows of boxes to trap the monsters.

The names in `__all__` are public, and are described in docs/public.md. All else is internal.
"""

import sys

if sys.version_info < (3, 11):  # noqa: UP036 (a bare checkout may be run by any Python)
    sys.exit("Warehouse Wars needs Python 3.11 or later.")

from warehouse.levels import Level, LevelError, read_level
from warehouse.rules import (
    Actor,
    Box,
    Cell,
    ChasingMonster,
    Direction,
    DisguisedMonster,
    EvolvingMonster,
    ExplodingMonster,
    FleeingMonster,
    FragileMonster,
    KeyboardPlayer,
    Monster,
    Move,
    NavigatingMonster,
    Player,
    ProximityBombMonster,
    PushableMonster,
    RandomMonster,
    SquishableMonster,
    Stage,
    StickyBox,
    TimeBombMonster,
    Wall,
    WatchingMonster,
)

__all__ = [
    "Actor", "Box", "Cell", "ChasingMonster", "Direction", "DisguisedMonster", "EvolvingMonster",
    "ExplodingMonster", "FleeingMonster", "FragileMonster", "KeyboardPlayer", "Level",
    "LevelError", "Monster", "Move", "NavigatingMonster", "Player", "ProximityBombMonster",
    "PushableMonster", "RandomMonster", "SquishableMonster", "Stage", "StickyBox",
    "TimeBombMonster", "Wall", "WatchingMonster", "play", "read_level",
]  # fmt: skip


def play(level: Level) -> None:
    """Open the window on a level, and return when it closes."""
    from warehouse.ui.launch import (
        play_level,
    )  # Late, so that the rules can be used without pygame.

    play_level(level)
