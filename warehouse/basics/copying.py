"""Copying a stage and what its pieces hold, so that undo and search never disturb the real game."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from copy import copy, deepcopy
from enum import Enum
from gc import get_referents
from io import IOBase
from types import BuiltinMethodType, CellType, FunctionType, MethodType, ModuleType, NoneType
from typing import TYPE_CHECKING, Any, Self, TypeVar

from warehouse.basics.geometry import Cell
from warehouse.basics.mistakes import KindError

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
    _copy_odd_parts(value, memo)
    return memo[id(value)] if id(value) in memo else deepcopy(value, memo)


def _copy_odd_parts(value: object, memo: Memo) -> None:
    """Put in the memo the parts of a value that `deepcopy` would get wrong.

    A lambda is copied with what it refers to, and a handle such as an open file is shared. A
    generator can be neither, and raises TypeError.
    """
    parts, seen = [value], set()
    while parts:
        part = parts.pop()
        if isinstance(part, (*_UNCHANGING, type, ModuleType)) or id(part) in seen:
            continue
        if isinstance(part, FunctionType | BuiltinMethodType):
            if id(part) not in memo:
                _copy_function(part, memo)
            if part is not value and deepcopy(part, memo) is not memo.get(id(part), part):
                raise TypeError("from Python 3.14, a lambda must be an attribute of its own")
        elif id(part) not in memo and not hasattr(part, "__deepcopy__"):
            seen.add(id(part))
            try:
                copy(part)
                parts += [part.__self__] if isinstance(part, MethodType) else get_referents(part)
            except TypeError:
                if isinstance(part, Iterator) and not isinstance(part, IOBase):
                    raise
                memo[id(part)] = part


def _copy_function(function: FunctionType | BuiltinMethodType, memo: Memo) -> None:
    """Put a copy in the memo if it holds anything. Functions that shared a variable still do."""
    if isinstance(function, BuiltinMethodType):  # Such as `self.trail.append`.
        if not isinstance(function.__self__, ModuleType | NoneType):
            memo[id(function)] = getattr(duplicate(function.__self__, memo), function.__name__)
        return
    if not (function.__closure__ or function.__defaults__ or function.__kwdefaults__):
        return
    new = [cell for cell in function.__closure__ or () if id(cell) not in memo]
    memo |= {id(cell): CellType() for cell in new}
    cells = tuple(memo[id(cell)] for cell in function.__closure__ or ())
    twin = memo[id(function)] = FunctionType(function.__code__, function.__globals__, closure=cells)
    twin.__defaults__ = duplicate(function.__defaults__, memo)
    twin.__kwdefaults__ = duplicate(function.__kwdefaults__, memo)
    for cell in new:
        with suppress(ValueError):  # A variable that has no value yet.
            memo[id(cell)].cell_contents = duplicate(cell.cell_contents, memo)


def copy_piece(piece: P, memo: Memo) -> P:
    """Copy a piece and whatever it holds, so that a new kind is right under undo with no code."""
    if piece.never_changes:
        return piece
    twin = memo[id(piece)] = copy(piece)
    twin.copy_state(lambda value: duplicate(value, memo))
    return twin


def copy_state(piece: Piece, duplicate: Callable[[Any], Any]) -> None:
    """Part a fresh copy from its original, with which it still shares every value."""
    for name, value in _attributes(piece).items():
        try:
            object.__setattr__(piece, name, duplicate(value))
        except TypeError as error:
            cause = f"undo cannot copy self.{name} ({error}): keep plain values, such as a list"
            raise KindError(type(piece), cause) from None


def _attributes(piece: Piece) -> dict[str, Any]:
    """Return all that a piece holds, in its __slots__ too."""
    state: Any = object.__getstate__(piece)
    return vars(piece) | (state[1] if isinstance(state, tuple) else {})


def describe_state(piece: Piece, stage: Stage) -> object:
    """Return all that decides what a piece will do. Less lets the solver search faster."""
    return () if piece.never_changes else (stage.tick, _attributes(piece))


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
