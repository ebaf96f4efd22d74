"""What actors, floors, goals and upgrades have in common: a name, and state that can be copied."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, ClassVar

from warehouse.basics.copying import copy_piece
from warehouse.basics.symbols import register

if TYPE_CHECKING:
    from warehouse.core.stage import Stage


class Piece:
    """Any part of a game. Its icon is named after its class, as in icons/sticky_box.svg."""

    symbol: ClassVar[str]  # Its character on a map.
    name: ClassVar[str]  # Players are shown this, and the first paragraph of its docstring.
    first_format: ClassVar[int] = 1  # The oldest level format that has it.
    never_changes: ClassVar[bool] = False  # It takes no turns, and copies share it. Not inherited.
    appearance = ""  # Picks another icon: "hiding" shows disguised_monster_hiding.svg.

    def __init_subclass__(cls) -> None:
        """Make a new kind known by its symbol, just by defining its class."""
        cls.never_changes = vars(cls).get("never_changes", False)
        if "symbol" in vars(cls):
            register(cls)

    def __str__(self) -> str:
        return self.symbol

    def copy_state(self, duplicate: Callable[[Any], Any]) -> None:
        """Part this fresh copy from its original, with which it still shares every value."""
        vars(self).update({name: duplicate(value) for name, value in vars(self).items()})

    def describe_state(self, stage: Stage) -> object:
        """Return all that decides what this piece will do."""
        return () if self.never_changes else (stage.tick, vars(self))

    __deepcopy__ = copy_piece
