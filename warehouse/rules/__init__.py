"""The rules of the game. No pygame, no files and no clock.

Read `actor`, `stage`, `monster` and `player` first: the other modules are small variations.
"""

from .actor import KINDS, Actor
from .clever import ChasingMonster, FleeingMonster, NavigatingMonster, WatchingMonster
from .events import Event, Happening, State
from .explosive import (
    EvolvingMonster,
    ExplodingMonster,
    ExplosiveMonster,
    ProximityBombMonster,
    TimeBombMonster,
)
from .geometry import DIRECTIONS, Cell, Direction
from .keyboard import KeyboardPlayer
from .monster import Monster
from .player import SEATS, Move, Player
from .scenery import Box, StickyBox, Wall
from .soft import FragileMonster, PushableMonster, SquishableMonster
from .stage import FLOOR, Stage
from .tricky import DisguisedMonster, RandomMonster

__all__ = [
    "DIRECTIONS", "FLOOR", "KINDS", "SEATS", "Actor", "Box", "Cell", "ChasingMonster", "Direction",
    "DisguisedMonster", "Event", "EvolvingMonster", "ExplodingMonster", "ExplosiveMonster",
    "FleeingMonster", "FragileMonster", "Happening", "KeyboardPlayer", "Monster", "Move",
    "NavigatingMonster", "Player", "ProximityBombMonster", "PushableMonster", "RandomMonster",
    "SquishableMonster", "Stage", "State", "StickyBox", "TimeBombMonster", "Wall",
    "WatchingMonster",
]  # fmt: skip
