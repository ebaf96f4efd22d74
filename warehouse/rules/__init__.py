"""The rules of the game. No pygame, no files and no clock.

Read `actor`, `grid`, `stage`, `monster` and `player` first: the other modules are small variations.
"""

from warehouse.rules.actor import KINDS, Actor
from warehouse.rules.clever import (
    ChasingMonster,
    FleeingMonster,
    NavigatingMonster,
    WatchingMonster,
)
from warehouse.rules.events import Event, Happening, State
from warehouse.rules.explosive import (
    EvolvingMonster,
    ExplodingMonster,
    ExplosiveMonster,
    ProximityBombMonster,
    TimeBombMonster,
)
from warehouse.rules.geometry import DIRECTIONS, Cell, Direction
from warehouse.rules.grid import FLOOR
from warehouse.rules.keyboard import KeyboardPlayer
from warehouse.rules.monster import Monster
from warehouse.rules.player import SEATS, Move, Player
from warehouse.rules.scenery import Box, StickyBox, Wall
from warehouse.rules.soft import FragileMonster, PushableMonster, SquishableMonster
from warehouse.rules.stage import Stage
from warehouse.rules.tricky import DisguisedMonster, RandomMonster

__all__ = [
    "DIRECTIONS", "FLOOR", "KINDS", "SEATS", "Actor", "Box", "Cell", "ChasingMonster", "Direction",
    "DisguisedMonster", "Event", "EvolvingMonster", "ExplodingMonster", "ExplosiveMonster",
    "FleeingMonster", "FragileMonster", "Happening", "KeyboardPlayer", "Monster", "Move",
    "NavigatingMonster", "Player", "ProximityBombMonster", "PushableMonster", "RandomMonster",
    "SquishableMonster", "Stage", "State", "StickyBox", "TimeBombMonster", "Wall",
    "WatchingMonster",
]  # fmt: skip
