"""What is left of a forklift while its partner plays on."""

from warehouse.basics import SHIELD_TICKS, Event, EventKind
from warehouse.core.actor import Actor
from warehouse.core.stage import Stage


class Wreck(Actor):
    """A forklift with no life left. Stay beside it, and it comes back with one.

    Left alone it mends slowly, so one that is out of reach strands nobody. Each of a forklift's
    repairs takes twice as long as the last. Nothing harms a wreck, and only a belt moves it.
    """

    name = "Wreck"
    TICKS_ALONE = 300
    HELPED_PACE = 15
    TICKS_A_BLOW = 3

    def __init__(self, seat: int, earlier_repairs: int) -> None:
        self.seat = seat
        self.appearance = "second" if seat else ""
        self.work = self.TICKS_ALONE << earlier_repairs
        self.work_left = self.work

    def __str__(self) -> str:
        return "+"

    @property
    def share_mended(self) -> float:
        return 1 - self.work_left / self.work

    def helper(self, stage: Stage) -> Actor | None:
        """Return the forklift that is beside it, if one is."""
        return next((a for a in stage.around(stage.cell_of(self)) if a in stage.players), None)

    def take_turn(self, stage: Stage) -> None:
        helper = self.helper(stage)
        self.work_left -= self.HELPED_PACE if helper else 1
        if self.work_left <= 0:
            self._come_back(stage, helper)
        elif helper and stage.tick % self.TICKS_A_BLOW == 0:
            stage.report(EventKind.MENDED, self)

    def _come_back(self, stage: Stage, helper: Actor | None) -> None:
        player, cell = stage.players[self.seat], stage.cell_of(self)
        if helper:
            stage.events.append(Event(EventKind.RESCUED, helper, cell))
        stage.remove(self)
        player.lives = 1
        player.shield = SHIELD_TICKS
        stage.place(player, cell)
        stage.report(EventKind.APPEARED, player)
