"""The pit."""

from warehouse.basics import Cause, Direction
from warehouse.core.actor import Actor
from warehouse.core.boxes import Box
from warehouse.rules.floor import Floor
from warehouse.rules.game_stage import GameStage


class Pit(Floor):
    """Nothing walks on it, so it closes a side of a trap. A box fills it. A pushed monster dies."""

    symbol, name = "=", "Pit"
    first_format = 2
    never_changes = True

    def admits(self, stage: GameStage, load: Actor | None) -> bool:
        return load is not None

    def on_enter(self, stage: GameStage, actor: Actor, direction: Direction) -> None:
        actor.die(stage, Cause.FELL)
        if isinstance(actor, Box):
            stage.lift(self.cell)
