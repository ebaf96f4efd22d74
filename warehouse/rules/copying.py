"""Copying what a piece holds, so that undo and search never disturb the real game."""

from copy import deepcopy
from enum import Enum
from types import NoneType
from typing import Any, Self, TypeVar

from warehouse.rules.geometry import Cell

T = TypeVar("T")


class Shared:
    """A base for things that all copies of a stage have in common."""

    def __deepcopy__(self, memo: object) -> Self:
        return self


_UNCHANGING = (int, Enum, Cell, NoneType, str, float, Shared)


def duplicate(value: T, memo: dict[int, Any]) -> T:
    """Copy a value deeply. `memo` maps ids to the copies made so far, so each is made once."""
    if isinstance(value, _UNCHANGING):
        return value
    try:
        return deepcopy(value, memo)
    except TypeError:  # An open file, or the like, cannot be copied.
        return value
