"""The rules of the game. No pygame, no files and no clock.

The required features are in these, which are best read in this order:

    actors/     Actor and its hooks; Wall, Box, StickyBox, Monster, Player, KeyboardPlayer
    grid        where things are, and the edge
    push        the push
    stage       the tick and the trap
    goal        winning, and game over

The rest is optional: monsters/, floors/ and upgrades/ hold the other kinds, each a small class,
and arcade_stage adds upgrades and rescues to the stage.
"""

from warehouse.rules.actors.actor import Actor
from warehouse.rules.actors.boxes import Box, StickyBox
from warehouse.rules.actors.keyboard_player import KeyboardPlayer
from warehouse.rules.actors.monster import Monster
from warehouse.rules.actors.player import Move, Player
from warehouse.rules.actors.wall import Wall
from warehouse.rules.arcade_stage import ArcadeStage, bites_of, upgrades_of
from warehouse.rules.events import Cause, Event, EventKind, State
from warehouse.rules.floor import Floor
from warehouse.rules.floors.belts import Belt
from warehouse.rules.floors.gates import Gate, Plate
from warehouse.rules.floors.ice import Ice
from warehouse.rules.floors.pit import Pit
from warehouse.rules.geometry import DIRECTIONS, Cell, Direction
from warehouse.rules.goal import Goal
from warehouse.rules.monsters.announcing import announcement_of
from warehouse.rules.monsters.bosses.blob import SplittingMonster
from warehouse.rules.monsters.bosses.boss import BossMonster
from warehouse.rules.monsters.bosses.foreman import BulldozingMonster
from warehouse.rules.monsters.bosses.queen import NestingMonster
from warehouse.rules.monsters.bosses.ram import ChargingMonster
from warehouse.rules.monsters.bosses.serpent import Coil, TrailingMonster
from warehouse.rules.monsters.explosive import (
    BombMonster,
    EvolvingMonster,
    ExplodingMonster,
    FusedMonster,
    ProximityBombMonster,
    TimeBombMonster,
)
from warehouse.rules.monsters.fragile import FragileMonster
from warehouse.rules.monsters.held import is_loose
from warehouse.rules.monsters.navigating import (
    ChasingMonster,
    FleeingMonster,
    NavigatingMonster,
    WatchingMonster,
)
from warehouse.rules.monsters.pushable import PushableMonster, SquishableMonster
from warehouse.rules.monsters.shoving import ShovingMonster
from warehouse.rules.monsters.swarming import SpawningMonster, SwarmingMonster
from warehouse.rules.monsters.unpredictable import DisguisedMonster, RandomMonster
from warehouse.rules.piece import Piece
from warehouse.rules.push import Push
from warehouse.rules.stage import Stage
from warehouse.rules.symbols import FLOOR, KINDS, SEATS
from warehouse.rules.ticks import TICK_MS
from warehouse.rules.upgrade import Upgrade, Use
from warehouse.rules.upgrades import UPGRADES
from warehouse.rules.waves import Door, Wave, WaveGoal
from warehouse.rules.wreck import Wreck

__all__ = [
    "DIRECTIONS", "FLOOR", "KINDS", "SEATS", "TICK_MS", "UPGRADES", "Actor",
    "ArcadeStage", "Belt", "BombMonster", "BossMonster", "Box", "BulldozingMonster", "Cause",
    "Cell", "ChargingMonster", "ChasingMonster", "Coil", "Direction", "DisguisedMonster", "Door",
    "Event", "EventKind", "EvolvingMonster", "ExplodingMonster", "FleeingMonster", "Floor",
    "FragileMonster", "FusedMonster", "Gate", "Goal", "Ice", "KeyboardPlayer", "Monster", "Move",
    "NavigatingMonster", "NestingMonster", "Piece", "Pit", "Plate", "Player",
    "ProximityBombMonster", "Push", "PushableMonster", "RandomMonster", "ShovingMonster",
    "SpawningMonster", "SplittingMonster", "SquishableMonster", "Stage", "State", "StickyBox",
    "SwarmingMonster", "TimeBombMonster", "TrailingMonster", "Upgrade", "Use", "Wall",
    "WatchingMonster", "Wave", "WaveGoal", "Wreck", "announcement_of", "bites_of", "is_loose",
    "upgrades_of",
]  # fmt: skip
