"""The forklift."""

from warehouse.basics import LIVES, SEATS, TELEPORTS, Cause, Cell, Direction, EventKind, respawn
from warehouse.core.actor import Actor
from warehouse.core.push import Push
from warehouse.core.stage import Stage


class Player(Actor):
    """A forklift that pushes boxes, and loses a life to a bite or a blast."""

    name = "Forklift"
    is_way_out = True

    def __init__(
        self, lives: int = LIVES, teleports: int = TELEPORTS, may_pull: bool = False
    ) -> None:
        self.lives = lives
        self.teleports = teleports
        self.may_pull = may_pull
        self.heading: Direction = Direction.N
        self.shield = 0  # The ticks for which nothing can harm it.
        self.has_moved = False

    def __str__(self) -> str:
        return SEATS[self.seat]

    @property
    def can_move(self) -> bool:
        """A living player has one move in each tick."""
        return self.lives > 0 and not self.has_moved

    def join(self, stage: Stage) -> None:
        """Take the next seat for good, and remember where to come back to."""
        self.seat: int = len(stage.players)
        self.start: Cell = stage.cell_of(self)
        stage.players.append(self)

    def take_turn(self, stage: Stage) -> None:
        """Get ready for the next move, and let the shield wear off."""
        self.has_moved = False
        self.shield = max(0, self.shield - 1)

    def drive(self, stage: Stage, direction: Direction) -> bool:
        """Go one cell, pushing whatever is ahead, and say whether it went."""
        self.heading = direction
        return Push(stage, self, direction).carry_out(EventKind.DROVE)

    def suffer_bite(self, stage: Stage) -> None:
        """Lose a life to a monster's touch, unless shielded, and come back if another is left."""
        if self.shield or not self.lives:
            return
        self.lives -= 1
        stage.report(EventKind.HURT, self)
        cell = stage.cell_of(self)
        stage.remove(self)
        if self.lives:
            respawn(stage, self, cell)

    def suffer_blast(self, stage: Stage) -> None:
        self.suffer_bite(stage)

    def die(self, stage: Stage, fate: Cause) -> None:
        """Lose every life at once."""
        self.lives = 0
        super().die(stage, fate)
