"""The blast."""

from warehouse.basics import Cell, EventKind
from warehouse.core.actor import Actor
from warehouse.core.stage import Stage


def blast(stage: Stage, source: Actor, radius: int = 1) -> None:
    """Have everything within `radius` cells of an actor suffer a blast. The actor itself stays."""
    centre = stage.cell_of(source)
    stage.report(EventKind.EXPLODED, source, to=Cell(centre.x + radius, centre.y))
    for actor in [stage.at(cell) for cell in centre.within(radius)]:
        if actor and actor is not source:
            actor.suffer_blast(stage)
