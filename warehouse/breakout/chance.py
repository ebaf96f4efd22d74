"""All the luck in a game."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """Seeded luck. It draws only on `random()`, which alone is the same in every Python."""

    def __init__(self, seed: int | str) -> None:
        self._random = Random(seed).random

    def happens(self, probability: float) -> bool:
        return self._random() < probability

    def between(self, least: float, most: float) -> float:
        return least + (most - least) * self._random()

    def pick(self, choices: Sequence[T]) -> T:
        return choices[int(self._random() * len(choices))]
