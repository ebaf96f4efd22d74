"""The vocabulary that the core is written in: cells, directions, moves, keys, events and copies."""

from warehouse.basics.bindings import CORNER_KEYS, LEFT_HAND, RIGHT_HAND, Bindings
from warehouse.basics.copying import Memo, Shared, copy_with_actors, duplicate
from warehouse.basics.events import PLAYING, Announcement, Cause, Event, EventKind, State
from warehouse.basics.geometry import DIRECTIONS, Cell, Direction, flood, neighbours
from warehouse.basics.key_timer import KeyTimer
from warehouse.basics.mistakes import KindError, blame, is_built_in, make
from warehouse.basics.moves import Move, respawn
from warehouse.basics.numbers import (
    LIVES,
    SHIELD_TICKS,
    TELEPORTS,
    TICK_MS,
    TICKS_A_SECOND,
    TRAP_TIME,
)
from warehouse.basics.piece import Piece
from warehouse.basics.routes import Route, route, routes_from
from warehouse.basics.symbols import FLOOR, KINDS, SEATS, draw_map
from warehouse.basics.traits import Traits

__all__ = [
    "CORNER_KEYS", "DIRECTIONS", "FLOOR", "KINDS", "LEFT_HAND", "LIVES", "PLAYING", "RIGHT_HAND",
    "SEATS", "SHIELD_TICKS", "TELEPORTS", "TICKS_A_SECOND", "TICK_MS", "TRAP_TIME", "Announcement",
    "Bindings", "Cause", "Cell", "Direction", "Event", "EventKind", "KeyTimer", "KindError", "Memo",
    "Move", "Piece", "Route", "Shared", "State", "Traits", "blame", "copy_with_actors", "draw_map",
    "duplicate", "flood", "is_built_in", "make", "neighbours", "respawn", "route", "routes_from",
]  # fmt: skip
