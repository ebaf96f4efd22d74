"""Chance for dealing."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Dice:
    """Unlike Random's own choice and shuffle, these fall the same way on every Python."""

    def __init__(self, name: str) -> None:
        self._chance = Random(name)

    def pick(self, options: Sequence[T]) -> T:
        return options[int(self._chance.random() * len(options))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self._chance.random())
