"""Plates, and the gates that they open."""

from warehouse.core.actor import Actor
from warehouse.rules.floor import Floor
from warehouse.rules.game_stage import GameStage


class Plate(Floor):
    """Holds every gate open while anything stands on it."""

    symbol, name = "!", "Plate"
    first_format = 2
    never_changes = True


class Gate(Floor):
    """A wall, until something stands on a plate. It never shuts on anything."""

    symbol, name = "|", "Gate"
    first_format = 2
    never_changes = True

    def admits(self, stage: GameStage, load: Actor | None) -> bool:
        return any(isinstance(stage.floors[cell], Plate) for cell in stage.loaded)
