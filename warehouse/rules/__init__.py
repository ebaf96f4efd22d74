"""The rules of the game. No pygame, no files and no clock.

The required features are in these, which are best read in this order:

    actors/     Actor and its hooks; Wall, Box, StickyBox, Monster, Player, KeyboardPlayer
    grid        where things are, and the edge
    push        the push
    stage       the tick and the trap
    goal        winning, and game over

monsters/ and floors/ hold the other kinds, each a small class.
"""

from warehouse.rules.actors.actor import Actor
from warehouse.rules.actors.boxes import Box, StickyBox
from warehouse.rules.actors.keyboard_player import KeyboardPlayer
from warehouse.rules.actors.monster import Monster
from warehouse.rules.actors.player import Move, Player
from warehouse.rules.actors.wall import Wall
from warehouse.rules.events import Cause, Event, EventKind, State
from warehouse.rules.floors.floor import Floor
from warehouse.rules.geometry import DIRECTIONS, Cell, Direction
from warehouse.rules.goal import Goal
from warehouse.rules.monsters.explosive import (
    BombMonster,
    EvolvingMonster,
    ExplodingMonster,
    FusedMonster,
    ProximityBombMonster,
    TimeBombMonster,
)
from warehouse.rules.monsters.fragile import FragileMonster
from warehouse.rules.monsters.navigating import (
    ChasingMonster,
    FleeingMonster,
    NavigatingMonster,
    WatchingMonster,
)
from warehouse.rules.monsters.pushable import PushableMonster, SquishableMonster
from warehouse.rules.monsters.unpredictable import DisguisedMonster, RandomMonster
from warehouse.rules.piece import Piece
from warehouse.rules.push import Push
from warehouse.rules.stage import Stage
from warehouse.rules.symbols import FLOOR, KINDS, SEATS

__all__ = [
    "DIRECTIONS", "FLOOR", "KINDS", "SEATS", "Actor", "BombMonster", "Box", "Cause", "Cell",
    "ChasingMonster", "Direction", "DisguisedMonster", "Event", "EventKind", "EvolvingMonster",
    "ExplodingMonster", "FleeingMonster", "Floor", "FragileMonster", "FusedMonster", "Goal",
    "KeyboardPlayer", "Monster", "Move", "NavigatingMonster", "Piece", "Player",
    "ProximityBombMonster", "Push", "PushableMonster", "RandomMonster", "SquishableMonster",
    "Stage", "State", "StickyBox", "TimeBombMonster", "Wall", "WatchingMonster",
]  # fmt: skip
