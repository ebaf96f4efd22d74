"""Plates, and the gates that they open."""

from warehouse.rules.actors.actor import Actor
from warehouse.rules.floor import Floor
from warehouse.rules.grid import Grid


class Plate(Floor):
    """Holds every gate open while anything stands on it."""

    symbol, name = "!", "Plate"
    never_changes = True


class Gate(Floor):
    """A wall, until something stands on a plate. It never shuts on anything."""

    symbol, name = "|", "Gate"
    never_changes = True

    def admits(self, grid: Grid, load: Actor | None) -> bool:
        return any(isinstance(grid.floors[cell], Plate) for cell in grid.loaded)
