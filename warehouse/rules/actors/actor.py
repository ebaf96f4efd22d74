"""The base of everything that stands on a Stage."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from warehouse.rules.events import Cause, EventKind
from warehouse.rules.geometry import Cell
from warehouse.rules.piece import Piece

if TYPE_CHECKING:
    from warehouse.rules.stage import Stage


class Actor(Piece):
    """Anything that fills a cell. Actors meet only through the hooks below.

    An actor knows neither its stage nor its cell, so each hook is handed the stage. By default
    an actor stands still, gives way to nothing and takes no harm.
    """

    is_permanent: ClassVar[bool] = False  # Nothing ever moves or destroys it.
    is_way_out: ClassVar[bool] = False  # Its cell does not help to trap a monster.
    pushes_monsters: ClassVar[bool] = False  # It can shove or crush a monster that gives way.
    crushed_as: ClassVar[Cause] = Cause.SQUISHED  # How it dies, if a push can crush it.

    @property
    def rides_belts(self) -> bool:
        """Whether a moving floor takes it along."""
        return not self.is_permanent

    # Coming and going

    def join(self, stage: Stage) -> None:
        """Sign up for turns, on being put on the stage."""
        if not self.never_changes:
            stage.others.append(self)

    def undo_join(self, stage: Stage) -> None:
        """Give up its turns, on being taken off the stage."""
        if not self.never_changes:
            stage.others.remove(self)

    def after_leaving(self, stage: Stage, cell: Cell) -> None:
        """React to having left a cell, by a step or for good."""

    def die(self, stage: Stage, fate: Cause) -> None:
        """Leave the stage for good."""
        stage.report(EventKind.DIED, self, cause=fate)
        stage.remove(self)

    # Pushing. These three only answer, and change nothing.

    def yields_to(self, pusher: Actor) -> bool:
        """Say whether `pusher` can move this actor along."""
        return False

    def passes_push_to(self, ahead: Actor) -> bool:
        """Say whether this actor, when it moves, can move the one ahead of it."""
        return True

    def crush_victims(self, stage: Stage, pusher: Actor) -> list[Actor]:
        """Return who would die if `pusher` pressed this actor in a jam: it, and maybe more."""
        return []

    # Contact

    def touch(self, stage: Stage, other: Actor) -> None:
        """React to running into `other`, or to being run into."""

    def squeeze(self, stage: Stage, pusher: Actor) -> bool:
        """In a jam, be crushed by `pusher` or else bite it. Say whether this actor was crushed."""
        victims = self.crush_victims(stage, pusher)
        for victim in victims:
            victim.die(stage, victim.crushed_as)
        if not victims:
            self.bite_on_contact(stage, pusher)
        return bool(victims)

    def bite_on_contact(self, stage: Stage, victim: Actor) -> None:
        """Harm what this actor has met. Only monsters do."""

    def suffer_bite(self, stage: Stage) -> None:
        """Be bitten by a monster."""

    def suffer_blast(self, stage: Stage) -> None:
        """Be caught in an explosion."""
