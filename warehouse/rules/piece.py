"""What actors, floors and goals have in common: a symbol, a turn, and state that can be copied."""

from __future__ import annotations

from collections.abc import Callable
from copy import copy
from typing import TYPE_CHECKING, Any, ClassVar, Self

from warehouse.rules.copying import duplicate
from warehouse.rules.symbols import register

if TYPE_CHECKING:
    from warehouse.rules.stage import Stage


class Piece:
    """Any part of a game. Its icon is the file named after its class, as in icons/sticky_box.svg.

    A piece may act on every tick and keep any values, and is then right under undo, replay and
    the solver with no more code.
    """

    symbol: ClassVar[str]
    """The character for this kind on a map."""
    name: ClassVar[str]
    """What players call this kind. They are shown the first paragraph of its docstring too."""
    never_changes: ClassVar[bool] = False
    """It takes no turns, and copies of a stage share it, so it costs nothing. Not inherited."""
    appearance = ""
    """A word that picks another icon: "hiding" shows disguised_monster_hiding.svg."""

    def __init_subclass__(cls) -> None:
        """Make a new kind known by its symbol, just by defining its class."""
        cls.never_changes = vars(cls).get("never_changes", False)
        if "symbol" in vars(cls):
            register(cls)

    def __str__(self) -> str:
        return self.symbol

    def take_turn(self, stage: Stage) -> None:
        """Live through one tick."""

    def copy_state(self, duplicate: Callable[[Any], Any]) -> None:
        """Part this fresh copy from its original, with which it still shares every value."""
        state = vars(self)
        for name, value in state.items():
            state[name] = duplicate(value)

    def describe_state(self, stage: Stage) -> object:
        """Return all that decides what this piece will do. Less lets the solver search faster."""
        return () if self.never_changes else (stage.tick, vars(self))

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        if self.never_changes:
            return self
        twin = memo[id(self)] = copy(self)
        twin.copy_state(lambda value: duplicate(value, memo))
        return twin
