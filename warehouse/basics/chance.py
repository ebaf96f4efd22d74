"""Chance that repeats, so that a level, a seed and the moves decide a whole game."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from warehouse.core.stage import Stage

T = TypeVar("T")


def pick(stage: Stage, options: Sequence[T]) -> T:
    """Choose by chance, the same way for the same seed on every machine and Python."""
    stage.picks_made += 1  # A count is far cheaper to copy than a generator's state.
    return options[int(Random(f"{stage.seed}/{stage.picks_made}").random() * len(options))]
