"""Warehouse Wars: push rows of boxes to trap the monsters.

The names in `__all__` are public, and are described in docs/public.md. All else is internal.
"""

import sys

if sys.version_info < (3, 11):  # noqa: UP036 (a bare checkout may be run by any Python)
    sys.exit("Warehouse Wars needs Python 3.11 or later.")

from os import PathLike
from pathlib import Path

from warehouse.levels import Level, LevelError, read_level
from warehouse.levels.catalog import load_level
from warehouse.rules import (
    Actor,
    AnnouncingMonster,
    Belt,
    BossMonster,
    Box,
    BulldozingMonster,
    Cause,
    Cell,
    ChargingMonster,
    ChasingMonster,
    ComputerPlayer,
    Direction,
    DisguisedMonster,
    DrivingMonster,
    EvolvingMonster,
    ExplodingMonster,
    FleeingMonster,
    Floor,
    FragileMonster,
    GameStage,
    Gate,
    Goal,
    Ice,
    KeyboardPlayer,
    LeapingMonster,
    LungingMonster,
    Monster,
    Move,
    NavigatingMonster,
    NestingMonster,
    PatternMonster,
    Pit,
    Player,
    ProximityBombMonster,
    Push,
    PushableMonster,
    RandomMonster,
    ReboundingMonster,
    ShovingMonster,
    SpawningMonster,
    SplittingMonster,
    SquishableMonster,
    Stage,
    StickyBox,
    Streak,
    SwarmingMonster,
    ThrowingMonster,
    TimeBombMonster,
    TrailingMonster,
    Wall,
    WatchingMonster,
    WaveGoal,
    Wreck,
    blast,
)

__all__ = [
    "Actor", "AnnouncingMonster", "Belt", "BossMonster", "Box", "BulldozingMonster", "Cause",
    "Cell", "ChargingMonster", "ChasingMonster", "ComputerPlayer", "Direction", "DisguisedMonster",
    "DrivingMonster", "EvolvingMonster", "ExplodingMonster", "FleeingMonster", "Floor",
    "FragileMonster", "GameStage", "Gate", "Goal", "Ice", "KeyboardPlayer", "LeapingMonster",
    "Level", "LevelError", "LungingMonster", "Monster", "Move", "NavigatingMonster",
    "NestingMonster", "PatternMonster", "Pit", "Player", "ProximityBombMonster", "Push",
    "PushableMonster", "RandomMonster", "ReboundingMonster", "ShovingMonster", "SpawningMonster",
    "SplittingMonster", "SquishableMonster", "Stage", "StickyBox", "Streak", "SwarmingMonster",
    "ThrowingMonster", "TimeBombMonster", "TrailingMonster", "Wall", "WatchingMonster", "WaveGoal",
    "Wreck", "blast", "edit", "load_level", "play", "read_level",
]  # fmt: skip


def play(level: Level, driver: type[ComputerPlayer] | None = None) -> None:
    """Open the window on a level, and return when it closes. A `driver` plays it for you."""
    from warehouse.ui.launch import play_level  # Late, so that the rest works without pygame.

    play_level(level, driver)


def edit(file: str | PathLike[str] | None = None) -> None:
    """Open the editor on a level file, which need not exist yet, and return when it closes."""
    from warehouse.ui import launch

    launch.edit(Path(file) if file else None)
