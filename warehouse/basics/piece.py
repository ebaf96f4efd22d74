"""What actors, floors, goals and upgrades have in common."""

from typing import ClassVar

from warehouse.basics import copying, symbols


class Piece:
    """Any part of a game. Its icon is named after its class, as in icons/sticky_box.svg."""

    symbol: ClassVar[str]  # Its character on a map.
    name: ClassVar[str]  # Players are shown this, and the first paragraph of its docstring.
    first_format: ClassVar[int] = 1  # The oldest level format that has it.
    never_changes: ClassVar[bool] = False  # It takes no turns, and copies share it. Not inherited.
    appearance = ""  # Picks another icon: "hiding" shows disguised_monster_hiding.svg.

    # Whatever a piece holds is copied and compared for it, unless it overrides these.
    __deepcopy__ = copying.copy_piece
    copy_state = copying.copy_state
    describe_state = copying.describe_state

    def __init_subclass__(cls) -> None:
        """Make a new kind known by its symbol, just by defining its class."""
        cls.never_changes = vars(cls).get("never_changes", False)
        symbols.register(cls)

    def __str__(self) -> str:
        return self.symbol
