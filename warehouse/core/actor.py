"""The base of everything that stands on a Stage."""

from __future__ import annotations

from typing import TYPE_CHECKING

from warehouse.basics import Announcement, Cause, Cell, EventKind, Piece, Traits

if TYPE_CHECKING:
    from warehouse.core.stage import Stage


class Actor(Piece):
    """Anything that fills a cell. By default it stands still, blocks the way and takes no harm.

    Actors meet only through the hooks below, which are handed the stage: it alone knows the cells.
    """

    is_permanent = False  # Nothing ever moves or destroys it.
    is_way_out = False  # Its cell does not help to trap a monster.
    can_stick = False  # A sticky box holds it.
    traits = Traits()
    announcement: Announcement | None = None  # What it has warned that it is about to do.

    def join(self, stage: Stage) -> None:
        """Sign up for turns, on being put on the stage."""
        if not self.never_changes:
            stage.others.append(self)

    def leave(self, stage: Stage) -> None:
        """Give up its turns, on being taken off the stage."""
        if self in stage.others:
            stage.others.remove(self)

    def take_turn(self, stage: Stage) -> None:
        """Live through one tick."""

    def after_leaving(self, stage: Stage, cell: Cell) -> None:
        """React to having left a cell, by a step or for good."""

    def die(self, stage: Stage, fate: Cause) -> None:
        """Leave the stage for good."""
        stage.report(EventKind.DIED, self, cause=fate)
        stage.remove(self)

    def yields_to(self, pusher: Actor) -> bool:
        """Say whether `pusher` can move this actor along."""
        return False

    def touch(self, stage: Stage, other: Actor) -> None:
        """React to running into `other`, or to being run into."""

    def bite(self, stage: Stage, victim: Actor) -> None:
        """Harm an actor that this one has met."""

    def suffer_bite(self, stage: Stage) -> None:
        """Be bitten by a monster."""

    def stick_to(self, stage: Stage, box: Actor) -> None:
        """Be caught by a sticky box."""

    def come_unstuck(self, stage: Stage) -> None:
        """Get free of the sticky boxes that are no longer beside it."""

    # No required feature needs the hooks from here on.

    def passes_push_to(self, ahead: Actor) -> bool:
        """Say whether this actor can move the one ahead of it."""
        return True

    def crush_victims(self, stage: Stage, pusher: Actor) -> list[Actor]:
        """Return who dies if `pusher` presses this actor in a jam."""
        return []

    def after_push(self, stage: Stage) -> None:
        """React to having been pushed, once the whole row has moved."""

    def suffer_blast(self, stage: Stage) -> None:
        """Be caught in an explosion."""
