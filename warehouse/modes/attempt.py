"""One try at one level."""

from collections.abc import Iterable

from warehouse.gameplay.playthrough import Playthrough
from warehouse.levels.moves import Turn
from warehouse.modes.high_scores import TableEntry
from warehouse.modes.run import Run
from warehouse.profile import Score
from warehouse.rules import KeyboardPlayer


class Attempt:
    """A game on a run's level, from after the `opening` moves, and the line that it scores on."""

    def __init__(self, run: Run, entry: TableEntry, opening: Iterable[Turn] = ()) -> None:
        self.run: Run = run
        self.entry: TableEntry = entry
        self.game: Playthrough = Playthrough(run.level, KeyboardPlayer)
        for turn in opening:
            self.game.step(turn)
        self.is_finished = False
        """Whether the game has ended, and what it earned has been kept."""
        self.is_best = False
        """Whether it is the best win of its level so far, and has points to show for it."""
        self._opening_length = len(self.game.turns)

    @property
    def has_been_played(self) -> bool:
        """Whether there is more to the game than the moves that it was opened with."""
        is_as_opened = self._opening_length > 0 and len(self.game.turns) == self._opening_length
        return self.game.has_begun and not is_as_opened

    def undo(self, ticks: int) -> bool:
        """Take back some ticks, and say whether there was anything to take back."""
        self.is_finished = self.is_best = False
        return self.game.undo(ticks)

    @property
    def high_score(self) -> Score | None:
        return self.run.high_score(self.game.stage)
