"""The pit."""

from warehouse.rules.actors.actor import Actor
from warehouse.rules.actors.boxes import Box
from warehouse.rules.events import Cause
from warehouse.rules.floor import Floor
from warehouse.rules.geometry import Direction
from warehouse.rules.grid import Grid
from warehouse.rules.stage import Stage


class Pit(Floor):
    """Nothing walks on it, so it closes a side of a trap. A box fills it. A pushed monster dies."""

    symbol, name = "=", "Pit"
    never_changes = True

    def admits(self, grid: Grid, load: Actor | None) -> bool:
        return load is not None

    def on_enter(self, stage: Stage, actor: Actor, direction: Direction) -> None:
        actor.die(stage, Cause.FELL)
        if isinstance(actor, Box):
            stage.strip(self.cell)
