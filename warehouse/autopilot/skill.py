"""How quick a driver is."""

from typing import NamedTuple


class Skill(NamedTuple):
    """What a driver must allow for, in ticks."""

    pace: int
    """From one move to the next."""
    lag: int = 0
    """How long ago the monsters were where it sees them."""
    margin: int = 0
    """How much sooner than it must it gets clear of a monster."""
