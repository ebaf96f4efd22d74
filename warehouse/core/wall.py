"""The wall. It needs no methods: an Actor yields to nothing, so a row that meets it jams."""

from warehouse.core.actor import Actor


class Wall(Actor):
    """Never moves, and stands up to any blast."""

    symbol, name = "#", "Wall"
    is_permanent = True
    never_changes = True
