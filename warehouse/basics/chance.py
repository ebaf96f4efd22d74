"""Chance that repeats, so that a level, a seed and the moves decide a whole game."""

from __future__ import annotations

from collections.abc import Iterable, Set
from random import Random
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from warehouse.core.stage import Stage

T = TypeVar("T")


def pick(stage: Stage, options: Iterable[T]) -> T:
    """Choose by chance, the same way for the same seed on every machine and Python."""
    stage.picks_made += 1  # A count is far cheaper to copy than a generator's state.
    if isinstance(options, Set):
        raise TypeError("a set has no order, so a replay would not repeat: pick from a list")
    listed = list(options)
    return listed[int(Random(f"{stage.seed}/{stage.picks_made}").random() * len(listed))]
