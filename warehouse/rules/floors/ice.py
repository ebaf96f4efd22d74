"""Ice."""

from warehouse.basics import Direction, EventKind
from warehouse.core.actor import Actor
from warehouse.core.boxes import Box
from warehouse.core.push import Push
from warehouse.core.stage import Stage
from warehouse.rules.floor import Floor
from warehouse.rules.game_stage import GameStage


class Ice(Floor):
    """A pushed box slides on across it, and pinches or glues what it hits.

    So that a large rink costs copies nothing, ice never changes: new ice is laid in its place.
    """

    symbol, name = "~", "Ice"
    first_format = 2
    never_changes = True

    def __init__(self, slide: Direction | None = None, has_just_moved: bool = False) -> None:
        self.slide = slide
        """The way that the box on it is going."""
        self.has_just_moved = has_just_moved

    def on_enter(self, stage: GameStage, actor: Actor, direction: Direction) -> None:
        stage.lay(Ice(direction, True) if isinstance(actor, Box) else Ice(), self.cell)

    def drift(self, stage: GameStage, actor: Actor) -> Direction | None:
        return self.slide if isinstance(actor, Box) else None

    def carry(self, stage: GameStage, actor: Actor, direction: Direction) -> None:
        """Slide the box one cell, unless it has had its move for this tick. It shoves nothing."""
        stage.lay(Ice(direction) if self.has_just_moved else Ice(), self.cell)
        push = Push(stage, actor, direction)
        goes_alone = push.row == [actor] or push.row[1] in push.victims()
        if not self.has_just_moved and goes_alone and push.carry_out(EventKind.SLID):
            ahead = self.cell.step(direction)
            if isinstance(stage.floors.get(ahead), Ice):
                stage.lay(Ice(direction), ahead)

    def describe_state(self, stage: Stage) -> object:
        return (self.slide, self.has_just_moved) if stage.at(self.cell) else None
