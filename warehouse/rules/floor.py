"""The base of every special floor."""

from __future__ import annotations

from typing import TYPE_CHECKING

from warehouse.basics import Cell, Direction, EventKind, Piece
from warehouse.core.actor import Actor

if TYPE_CHECKING:
    from warehouse.rules.game_stage import GameStage


class Floor(Piece):
    """What lies under the actors on one cell. By default it does nothing, as bare floor does."""

    cell: Cell

    def join(self, stage: GameStage) -> None:
        """React to being laid."""

    def take_turn(self, stage: GameStage) -> None:
        """Live through one tick."""

    def admits(self, stage: GameStage, load: Actor | None) -> bool:
        """Say whether `load` can be pushed on to this floor, or with None, whether one can walk."""
        return True

    def may_shut(self, stage: GameStage) -> bool:
        """Say whether it could stop admitting walkers with no box being moved."""
        return False

    def on_enter(self, stage: GameStage, actor: Actor, direction: Direction) -> None:
        """React to an actor that has just moved on to this floor."""

    def drift(self, stage: GameStage, actor: Actor) -> Direction | None:
        """Return the way that this floor moves its actor in this tick, if it does."""
        return None

    def carry(self, stage: GameStage, actor: Actor, direction: Direction) -> None:
        """Move the actor as `drift` said, if the cell there is free."""
        if not stage.in_way_of([actor], self.cell.step(direction)):
            stage.move(actor, direction, EventKind.CARRIED)


def run_floors(stage: GameStage) -> None:
    """Give the floors their turns. Only those that are active, or have a load, cost anything."""
    for cell in sorted(stage.active_floors):
        if cell in stage.floors:
            stage.floors[cell].take_turn(stage)
    if stage.loaded:
        _carry_loads(stage)


def _carry_loads(stage: GameStage) -> None:
    """Let each floor move its actor, once. A queue goes front first, so that it keeps together."""
    drifts = {
        cell: way
        for cell in sorted(stage.loaded, reverse=True)
        if (way := stage.floors[cell].drift(stage, stage.actors[cell]))
    }
    while drifts:
        cell, way = drifts.popitem()
        queue = [(cell, way)]
        while (cell := cell.step(way)) in drifts:
            way = drifts.pop(cell)
            queue.append((cell, way))
        for cell, way in reversed(queue):
            if cell in stage.loaded:
                stage.floors[cell].carry(stage, stage.actors[cell], way)
