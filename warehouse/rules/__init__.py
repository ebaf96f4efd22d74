"""All that is optional: other monsters, floors, waves, upgrades and the score.

Each is a small class that extends warehouse/core/, and GameStage brings them together. No pygame,
no files and no clock. The rest of the game imports these and the core's names from here.
"""

from warehouse.basics import (
    CORNER_KEYS,
    DIRECTIONS,
    FLOOR,
    KINDS,
    LEFT_HAND,
    LIVES,
    RIGHT_HAND,
    SEATS,
    SHIELD_TICKS,
    TELEPORTS,
    TICK_MS,
    TICKS_A_SECOND,
    TRAP_TIME,
    Bindings,
    Cause,
    Cell,
    Direction,
    Event,
    EventKind,
    KeyTimer,
    KindError,
    Move,
    Piece,
    Route,
    State,
    Traits,
    blame,
    flood,
    is_built_in,
    make,
    neighbours,
    routes_from,
)
from warehouse.core.actor import Actor
from warehouse.core.boxes import Box, StickyBox
from warehouse.core.keyboard_player import KeyboardPlayer
from warehouse.core.monster import Monster
from warehouse.core.player import Player
from warehouse.core.push import Push
from warehouse.core.stage import Stage
from warehouse.core.wall import Wall
from warehouse.rules.blast import blast
from warehouse.rules.computer_player import ComputerPlayer
from warehouse.rules.floor import Floor
from warehouse.rules.floors.belts import Belt
from warehouse.rules.floors.gates import Gate, Plate
from warehouse.rules.floors.ice import Ice
from warehouse.rules.floors.pit import Pit
from warehouse.rules.game_stage import GameStage
from warehouse.rules.goal import Goal
from warehouse.rules.monsters.announcing import AnnouncingMonster, ShovingMonster
from warehouse.rules.monsters.boss import BossMonster
from warehouse.rules.monsters.explosive import (
    EvolvingMonster,
    ExplodingMonster,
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
from warehouse.rules.monsters.pattern import PATTERN_BOSSES, PatternMonster
from warehouse.rules.monsters.pattern_bosses import (
    DrivingMonster,
    HatchingMonster,
    LeapingMonster,
    LungingMonster,
    ReboundingMonster,
    ThrowingMonster,
)
from warehouse.rules.monsters.plain_bosses import (
    BulldozingMonster,
    ChargingMonster,
    Coil,
    NestingMonster,
    SplittingMonster,
    TrailingMonster,
)
from warehouse.rules.monsters.pushable import PushableMonster, SquishableMonster
from warehouse.rules.monsters.status import (
    is_anchored,
    is_disguised,
    is_loose,
    ticks_to_blast,
    ticks_to_step,
)
from warehouse.rules.monsters.swarming import SpawningMonster, SwarmingMonster
from warehouse.rules.monsters.unpredictable import DisguisedMonster, RandomMonster
from warehouse.rules.scoring import (
    BONUS_SECONDS,
    STREAK_TICKS,
    TOP_MULTIPLIER,
    Kill,
    LiveTrapScoring,
    Scoring,
    Streak,
    StreakScoring,
)
from warehouse.rules.upgrade import Use
from warehouse.rules.upgrades import UPGRADES
from warehouse.rules.waves import WARNING_TICKS, Door, Wave, WaveGoal
from warehouse.rules.wreck import Wreck

__all__ = [
    "BONUS_SECONDS", "CORNER_KEYS", "DIRECTIONS", "FLOOR", "KINDS", "LEFT_HAND", "LIVES",
    "PATTERN_BOSSES", "RIGHT_HAND", "SEATS", "SHIELD_TICKS", "STREAK_TICKS", "TELEPORTS",
    "TICKS_A_SECOND", "TICK_MS", "TOP_MULTIPLIER", "TRAP_TIME", "UPGRADES", "WARNING_TICKS",
    "Actor", "AnnouncingMonster", "Belt", "Bindings", "BossMonster", "Box", "BulldozingMonster",
    "Cause", "Cell", "ChargingMonster", "ChasingMonster", "Coil", "ComputerPlayer", "Direction",
    "DisguisedMonster", "Door", "DrivingMonster", "Event", "EventKind", "EvolvingMonster",
    "ExplodingMonster", "FleeingMonster", "Floor", "FragileMonster", "GameStage", "Gate", "Goal",
    "HatchingMonster", "Ice", "KeyTimer", "KeyboardPlayer", "Kill", "KindError", "LeapingMonster",
    "LiveTrapScoring", "LungingMonster", "Monster", "Move", "NavigatingMonster", "NestingMonster",
    "PatternMonster", "Piece", "Pit", "Plate", "Player", "ProximityBombMonster", "Push",
    "PushableMonster", "RandomMonster", "ReboundingMonster", "Route", "Scoring", "ShovingMonster",
    "SpawningMonster", "SplittingMonster", "SquishableMonster", "Stage", "State", "StickyBox",
    "Streak", "StreakScoring", "SwarmingMonster", "ThrowingMonster", "TimeBombMonster",
    "TrailingMonster", "Traits", "Use", "Wall", "WatchingMonster", "Wave", "WaveGoal", "Wreck",
    "blame", "blast", "flood", "is_anchored", "is_built_in", "is_disguised", "is_loose", "make",
    "neighbours", "routes_from", "ticks_to_blast", "ticks_to_step",
]  # fmt: skip
