"""One sound effect."""

import numpy as np

from tools.composer import signals
from tools.composer.recipes import Ingredient, mix
from tools.composer.signals import Signal

# Decibels. The more often a sound is heard, the softer it is.
FAINT, SOFT, PLAIN, LOUD, GRAND = -34, -27, -21, -16, -13
CEILING = 0.5
_VARIATION = 0.09


class Effect:
    """A recipe at some loudness. The game chooses among its `takes`, which all differ a little."""

    def __init__(self, loudness: float, *recipe: Ingredient, takes: int = 1) -> None:
        self.loudness = loudness
        self.recipe: tuple[Ingredient, ...] = recipe
        self.takes = takes

    def perform(self) -> list[Signal]:
        return [self._take(number) for number in range(self.takes)]

    def _take(self, number: int) -> Signal:
        take = mix(self.recipe, np.random.default_rng(number), _VARIATION if number else 0)
        take *= signals.gain(self.loudness - signals.loudest_moment(take))
        return signals.softly_limited(take, CEILING)
