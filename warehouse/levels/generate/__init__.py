"""Stages that are dealt from a seed, and what every dealer needs."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Dice:
    """Unlike Random's own choice and shuffle, these fall the same way on every Python."""

    def __init__(self, name: str) -> None:
        self._chance = Random(name)

    def pick(self, options: Sequence[T]) -> T:
        return options[int(self._chance.random() * len(options))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self._chance.random())


class Ramp(NamedTuple):
    """A figure that goes steadily from `first` to `last`, and stays there from `depth` on."""

    first: int
    last: int
    depth: int

    def at(self, depth: int) -> int:
        share = (min(depth, self.depth) - 1) / (self.depth - 1)
        return round(self.first + (self.last - self.first) * share)
