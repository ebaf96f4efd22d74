"""All that the board asks about a kind of monster."""

from enum import Enum, auto
from typing import ClassVar, Generic, NamedTuple, TypeVar

from warehouse.rules import Actor, GameStage, Monster

M = TypeVar("M", bound=Monster)


class Sign(Enum):
    """What a warning says will happen on a cell."""

    BITE = auto()
    BLOW = auto()
    SHOVE = auto()
    GREMLIN = auto()
    NEST = auto()


class Life(NamedTuple):
    """How many traps it will still take to kill a boss, out of how many, and its wounds."""

    left: int = 0
    full: int = 0
    wounds: int = 0


_NO_BOSS = Life()


class Look(Generic[M]):
    """A monster that fills its cell, has an arrow for its heading, and announces only harm."""

    ooze: ClassVar[str] = "#e0509a"
    """The colour of what it leaves when it is crushed."""
    has_arrow: ClassVar[bool] = True
    exits_marked: ClassVar[int] = 3
    """Its exits are marked when it has this many or fewer."""
    crouches: ClassVar[bool] = False
    swells: ClassVar[bool] = False
    is_side_on: ClassVar[bool] = False
    """Its icon faces right, and is mirrored to go left."""

    def size(self, monster: M) -> float:
        return 1.04

    def life(self, monster: M) -> Life:
        return _NO_BOSS

    def ticks_to_step(self, monster: M, stage: GameStage) -> int:
        wakes = stage.tick + monster.ticks_to_miss
        return monster.ticks_to_miss + monster.delay - wakes % monster.delay

    def bites_unannounced(self, monster: M) -> bool:
        """Say whether it goes for a forklift that is beside it, with no warning of its own."""
        return False

    def is_parent_of(self, monster: M, child: Actor) -> bool:
        return False

    def warning_ticks(self, monster: M) -> int:
        """Return how long its announcements last."""
        return monster.delay

    def signs(self, monster: M, cells: int) -> list[Sign]:
        """Say what will happen on each of the cells that it has announced."""
        return [Sign.BLOW] * cells
