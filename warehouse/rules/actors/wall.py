"""The wall."""

from warehouse.rules.actors.actor import Actor


class Wall(Actor):
    """Never moves, and stands up to any blast."""

    symbol, name = "#", "Wall"
    is_permanent = is_inert = True
