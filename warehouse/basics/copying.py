"""Copying a stage and what its pieces hold, so that undo and search never disturb the real game."""

from __future__ import annotations

from collections.abc import Callable
from copy import copy, deepcopy
from enum import Enum
from types import NoneType
from typing import TYPE_CHECKING, Any, Self, TypeVar

from warehouse.basics.geometry import Cell

if TYPE_CHECKING:
    from warehouse.basics.piece import Piece
    from warehouse.core.actor import Actor
    from warehouse.core.stage import Stage

T = TypeVar("T")
P = TypeVar("P", bound="Piece")
A = TypeVar("A", bound="Actor")
S = TypeVar("S", bound="Stage")
Memo = dict[int, Any]
"""The copies made so far by their originals' ids, so that each is made once."""


class Shared:
    """A base for things that all copies of a stage have in common."""

    def __deepcopy__(self, memo: object) -> Self:
        return self


_UNCHANGING = (int, Enum, Cell, NoneType, str, float, Shared)


def duplicate(value: T, memo: Memo) -> T:
    """Copy a value deeply."""
    if isinstance(value, _UNCHANGING):
        return value
    try:
        return deepcopy(value, memo)
    except TypeError:  # An open file, or the like, cannot be copied.
        return value


def copy_piece(piece: P, memo: Memo) -> P:
    """Copy a piece and whatever it holds, so that a new kind is right under undo with no code."""
    if piece.never_changes:
        return piece
    twin = memo[id(piece)] = copy(piece)
    twin.copy_state(lambda value: duplicate(value, memo))
    return twin


def copy_state(piece: Piece, duplicate: Callable[[Any], Any]) -> None:
    """Part a fresh copy from its original, with which it still shares every value."""
    vars(piece).update({name: duplicate(value) for name, value in vars(piece).items()})


def describe_state(piece: Piece, stage: Stage) -> object:
    """Return all that decides what a piece will do. Less lets the solver search faster."""
    return () if piece.never_changes else (stage.tick, vars(piece))


def copy_stage(stage: S) -> S:
    """Return a stage that plays on from here without disturbing this one."""
    return copy_with_actors(stage, {})


def copy_with_actors(stage: S, memo: Memo) -> S:
    """Copy a stage and the actors that take turns. The rest never change, so they are shared."""
    twin = memo[id(stage)] = copy(stage)
    twin.actors, twin.cells, twin.events = stage.actors.copy(), stage.cells.copy(), []

    def swap_for_copy(actor: A) -> A:
        double = duplicate(actor, memo)
        if cell := twin.cells.pop(actor, None):
            twin.actors[cell], twin.cells[double] = double, cell
        return double

    twin.players = [swap_for_copy(player) for player in stage.players]
    twin.monsters = [swap_for_copy(monster) for monster in stage.monsters]
    twin.others = [swap_for_copy(actor) for actor in stage.others]
    return twin
