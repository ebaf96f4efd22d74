"""Plates, and the gates that they open."""

from collections.abc import Iterator

from warehouse.core.actor import Actor
from warehouse.core.boxes import Box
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
        return any(weights_on_plates(stage))

    def may_shut(self, stage: GameStage) -> bool:
        return not any(isinstance(weight, Box) for weight in weights_on_plates(stage))


def weights_on_plates(stage: GameStage) -> Iterator[Actor]:
    """Yield whatever is holding the gates open."""
    return (stage.actors[cell] for cell in stage.loaded if isinstance(stage.floors[cell], Plate))
