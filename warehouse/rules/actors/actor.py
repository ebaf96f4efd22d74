"""The base of everything that stands on a Stage."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from warehouse.rules.events import EventKind
from warehouse.rules.geometry import Direction

if TYPE_CHECKING:
    from warehouse.rules.stage import Stage

KINDS: dict[str, type[Actor]] = {}
"""Every class that declares a symbol, by that symbol: what a map can hold, besides players."""


class Actor:
    """Anything that fills a cell. Actors meet only through the hooks below.

    An actor knows neither its stage nor its cell, so each hook is handed the stage. By default
    an actor stands still, gives way to nothing and takes no harm. Its icon is the file named
    after its class, such as icons/sticky_box.svg.
    """

    symbol: ClassVar[str]
    """The character for this kind on a map."""
    name: ClassVar[str]
    """What players call this kind. They are shown the first paragraph of its docstring too."""

    is_permanent: ClassVar[bool] = False  # Nothing ever moves or destroys it.
    is_way_out: ClassVar[bool] = False  # Its cell does not help to trap a monster.
    pushes_monsters: ClassVar[bool] = False  # It passes a push on to a monster that gives way.
    sticks_to_goo: ClassVar[bool] = False  # No push passes from it to a sticky box.

    def __init_subclass__(cls) -> None:
        """Make a new kind known to the level reader, the editor and the help screen."""
        if "symbol" in vars(cls):
            owner = KINDS.get(cls.symbol, cls)
            if owner.__name__ != cls.__name__:  # By name, so that a module may be reloaded.
                raise ValueError(f"the symbol {cls.symbol!r} belongs to {owner.__name__}")
            KINDS[cls.symbol] = cls

    def __str__(self) -> str:
        return self.symbol

    @property
    def tramples(self) -> bool:
        """Whether this actor breaks the fragile things that it runs into."""
        return False

    def join(self, stage: Stage) -> None:
        """React to being put on the stage."""

    def take_turn(self, stage: Stage) -> None:
        """Live through one tick."""

    def yields_to(self, pusher: Actor) -> bool:
        """Say whether `pusher` can move this actor along."""
        return False

    def slide(self, stage: Stage, direction: Direction) -> None:
        """Be moved into the free cell in `direction`."""
        stage.move(self, direction, EventKind.PUSHED)

    def touch(self, stage: Stage, other: Actor) -> None:
        """React to running into `other`, or to being run into."""

    def squeeze(self, stage: Stage, pusher: Actor) -> bool:
        """Take the strain from `pusher` in a jammed row, and say whether that was fatal."""
        return False

    def stick_to(self, stage: Stage, box: Actor) -> None:
        """React to the goo on `box`."""

    def suffer_bite(self, stage: Stage) -> None:
        """Be bitten by a monster."""

    def suffer_blast(self, stage: Stage) -> None:
        """Be caught in an explosion."""

    def die(self, stage: Stage, fate: EventKind) -> None:
        """Leave the stage for good."""
        stage.report(fate, self)
        stage.remove(self)
