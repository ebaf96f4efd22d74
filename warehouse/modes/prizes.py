"""What a bonus round can win. Each prize changes every level until the next round."""

from collections.abc import Callable
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from warehouse.levels import Level

DROWSINESS = 4 / 3  # How many times longer a monster takes over a step.


class Prize(NamedTuple):
    """An advantage, as the player is shown it and as it changes a level."""

    name: str
    description: str
    icon: str
    apply: Callable[[Level], Level]


def _with_slow_monsters(level: Level) -> Level:
    """Slow each monster that the level starts with. Its stored win no longer fits, and goes."""
    level = level.recording(moves=())
    setups = {
        cell: setup._replace(delay=ceil((setup.delay or 0) * DROWSINESS))
        for cell, setup in level.setups.items()
    }
    return replace(level, setups=setups)


PRIZES = (
    Prize("Spare life", "One more life", "heart", lambda it: replace(it, lives=it.lives + 1)),
    Prize("Tow bar", "You can pull boxes", "tow_hook", lambda it: replace(it, pull=True)),
    Prize("Siesta", "Monsters are slower", "moon", _with_slow_monsters),
)
"""In the order that they are won."""


def with_prizes(level: Level, won: int) -> Level:
    """Return a level as it is for a player who has won the first so many prizes."""
    for prize in PRIZES[:won]:
        level = prize.apply(level)
    return level
