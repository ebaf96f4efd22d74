"""The wall."""

from warehouse.core.actor import Actor


class Wall(Actor):
    """Never moves, and stands up to any blast.

    It needs no methods: an Actor yields to nothing unless it says so, so a row that meets it jams.
    """

    symbol, name = "#", "Wall"
    is_permanent = True
    never_changes = True
