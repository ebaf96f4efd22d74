"""The plain box and the sticky box."""

from warehouse.basics import Cause, Cell
from warehouse.core.actor import Actor
from warehouse.core.stage import Stage


class Box(Actor):
    """Slides when pushed, and passes the push on."""

    symbol, name = "$", "Box"
    never_changes = True

    def yields_to(self, pusher: Actor) -> bool:
        return True

    def suffer_blast(self, stage: Stage) -> None:
        self.die(stage, Cause.BLASTED)


class StickyBox(Box):
    """Holds any monster that hits it, or that it is pushed into, until it is moved away."""

    symbol, name = "%", "Sticky box"
    never_changes = True

    def yields_to(self, pusher: Actor) -> bool:
        """Give way to anything but what sticks to it."""
        return not pusher.can_stick

    def touch(self, stage: Stage, other: Actor) -> None:
        """Catch what it meets, whichever of the two ran into the other."""
        other.stick_to(stage, self)

    def after_leaving(self, stage: Stage, cell: Cell) -> None:
        """Give those that it was beside the chance to get free."""
        for neighbour in stage.around(cell):
            neighbour.come_unstuck(stage)
