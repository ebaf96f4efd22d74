"""Telling when two stages will play on alike, so that a search need try only one of them."""

import pickle
from collections import deque
from enum import Enum
from hashlib import blake2b
from types import MethodType, NoneType

from warehouse.rules import KINDS, Actor, GameStage, Monster, Piece, Player

PERIODIC_KINDS = frozenset(KINDS.parents[symbol] for symbol in "MPSFRNCWAXEBDGOU")
"""Until a fuse is lit, these classes use the tick only as `tick % delay`, so their positions
repeat. A subclass may not, nor does a boss, whose delay changes: those describe themselves."""
DEEPEST = 8  # The levels of nested containers that are looked into.


def position_key(stage: GameStage) -> bytes:
    """Return a fingerprint that two stages share only if they will play on alike."""
    actors = [*stage.players, *stage.monsters, *stage.others]
    floors = [floor for _, floor in sorted(stage.floors.items())]
    pieces = [stage.goal, *stage.upgrades, *floors]
    facts = (
        stage.rows(),
        stage.state.value,
        stage.picks_made,
        stage.score if stage.has_own_goal else None,  # A user's goal may go by it.
        [(_plain(stage, actor), _describe(stage, actor)) for actor in actors],
        [_describe(stage, monster) for monster in stage.goal.arrivals],
        [_plain(stage, piece.describe_state(stage)) for piece in pieces],
        [(cell, str(stage.floors[cell])) for cell in sorted(stage.loaded)],
    )
    return blake2b(repr(facts).encode(), digest_size=16).digest()


def _describe(stage: GameStage, actor: Actor) -> object:
    if isinstance(actor, Player) and type(actor).describe_state is Piece.describe_state:
        return actor.lives, actor.teleports, actor.shield, actor.has_moved
    if isinstance(actor, Monster) and type(actor) in PERIODIC_KINDS and "fuse" not in vars(actor):
        kind = type(actor)  # A default is the same, whether or not it has been set.
        held = {name: v for name, v in vars(actor).items() if v != getattr(kind, name, None)}
        return stage.tick % actor.delay, _plain(stage, held)
    return _plain(stage, actor.describe_state(stage))


def _plain(stage: GameStage, value: object, depth: int = 0) -> object:
    """Return a value in a form whose text is the same for every copy of it."""
    if isinstance(value, int | str | Enum | NoneType | float | type):
        return value
    if isinstance(value, Actor):  # By where it stands, since one box is as good as another.
        return tuple(stage.cell_of(value)) if value in stage else None
    if isinstance(value, GameStage | Piece):
        return None  # It is described in its own place.
    if depth < DEEPEST and isinstance(value, tuple | list | deque):
        return [_plain(stage, item, depth + 1) for item in value]
    if depth < DEEPEST and isinstance(value, dict | set | frozenset):
        items = value.items() if isinstance(value, dict) else value
        return sorted(repr(_plain(stage, item, depth + 1)) for item in items)
    if isinstance(value, MethodType):
        return value.__name__
    try:
        return pickle.dumps(value)
    except (pickle.PicklingError, TypeError, AttributeError):
        return id(value)  # At worst, like stages are taken to differ.
