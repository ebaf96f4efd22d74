"""The rules of the game. No pygame, no files and no clock.

Read the first five modules, and the rest are small variations:

    actor       Actor, and the hooks through which actors meet
    grid        Grid: where things are
    stage       Stage: the push, the tick and the trap
    monster     Monster
    player      Player and Move
    keyboard    KeyboardPlayer, which leaves chords and repeat to `timer`
    scenery     Wall, Box and StickyBox
    soft        the pushable, squishable and fragile monsters
    tricky      the random and disguised monsters
    clever      the navigating, fleeing, chasing and watching monsters
    explosive   the exploding and evolving monsters, and the two bombs
    geometry    Cell and Direction
    events      what a Stage reports
"""

from warehouse.rules.actors.actor import KINDS, Actor
from warehouse.rules.actors.boxes import Box, StickyBox, Wall
from warehouse.rules.actors.keyboard_player import KeyboardPlayer
from warehouse.rules.actors.monster import Monster
from warehouse.rules.actors.player import SEATS, Move, Player
from warehouse.rules.events import Event, EventKind, State
from warehouse.rules.geometry import DIRECTIONS, Cell, Direction
from warehouse.rules.grid import FLOOR
from warehouse.rules.monsters.explosive import (
    EvolvingMonster,
    ExplodingMonster,
    FusedMonster,
    ProximityBombMonster,
    TimeBombMonster,
)
from warehouse.rules.monsters.navigating import (
    ChasingMonster,
    FleeingMonster,
    NavigatingMonster,
    WatchingMonster,
)
from warehouse.rules.monsters.pushable import FragileMonster, PushableMonster, SquishableMonster
from warehouse.rules.monsters.unpredictable import DisguisedMonster, RandomMonster
from warehouse.rules.stage import Stage

__all__ = [
    "DIRECTIONS",
    "FLOOR",
    "KINDS",
    "SEATS",
    "Actor",
    "Box",
    "Cell",
    "ChasingMonster",
    "Direction",
    "DisguisedMonster",
    "Event",
    "EventKind",
    "EvolvingMonster",
    "ExplodingMonster",
    "FleeingMonster",
    "FragileMonster",
    "FusedMonster",
    "KeyboardPlayer",
    "Monster",
    "Move",
    "NavigatingMonster",
    "Player",
    "ProximityBombMonster",
    "PushableMonster",
    "RandomMonster",
    "SquishableMonster",
    "Stage",
    "State",
    "StickyBox",
    "TimeBombMonster",
    "Wall",
    "WatchingMonster",
]  # fmt: skip
