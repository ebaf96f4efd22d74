"""The wall."""

from warehouse.rules.actors.actor import Actor


class Wall(Actor):
    """Never moves, and stands up to any blast.

    It needs no code, for an Actor yields to nothing unless it says so. A row that meets it jams.
    """

    symbol, name = "#", "Wall"
    is_permanent = True
    never_changes = True
