"""The Serpent."""

from warehouse.basics import Cause, Cell, Traits
from warehouse.core.actor import Actor
from warehouse.core.stage import Stage
from warehouse.rules.monsters.bosses.boss import BossMonster


class Coil(Actor):
    """One cell of the Serpent's body. It is harmless, and in the way."""

    name = "Serpent's body"
    traits = Traits(is_rooted=True)
    never_changes = True

    def __str__(self) -> str:
        return "z"


class TrailingMonster(BossMonster):
    """Trails a body. Only its head must be shut in, and its own body closes sides."""

    symbol, name = "Z", "Serpent"
    traits = Traits(hunts=True, is_boss=True, builds=True)
    delay = 6
    FIRST_LENGTH = 6
    GROWTH = 3
    body: tuple[Coil, ...] = ()
    """From the neck to the tail."""

    def after_leaving(self, stage: Stage, cell: Cell) -> None:
        super().after_leaving(stage, cell)
        if self in stage:
            self.body = (Coil(), *self.body)
            stage.add(self.body[0], cell)
            if len(self.body) > self.FIRST_LENGTH + self.GROWTH * self.anger:
                stage.remove(self.body[-1])
                self.body = self.body[:-1]

    def die(self, stage: Stage, fate: Cause) -> None:
        """It sheds its body at every trap."""
        for coil in self.body:
            coil.die(stage, Cause.SMASHED)
        self.body = ()
        super().die(stage, fate)
