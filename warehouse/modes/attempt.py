"""One try at one level."""

from collections.abc import Iterable, Iterator

from warehouse.gameplay.playthrough import Playthrough
from warehouse.gameplay.stars import stars
from warehouse.levels import write_level
from warehouse.levels.moves import Turn
from warehouse.modes.high_scores import TableEntry
from warehouse.modes.move_lines import MoveLines
from warehouse.modes.run import Run
from warehouse.profile import Result, Score
from warehouse.rules import KeyboardPlayer, State
from warehouse.time_slices import Steps


class Attempt:
    """A game on a run's level, and the line that it scores on."""

    def __init__(self, run: Run, entry: TableEntry) -> None:
        self.run: Run = run
        self.entry: TableEntry = entry
        self.game: Playthrough = Playthrough(run.level, KeyboardPlayer)
        self.is_finished = False
        """Whether the game has ended, and what it earned has been kept."""
        self.is_best = False
        """Whether it is the best win of its level so far, and has points to show for it."""
        self._opening_length = 0
        self._lines = MoveLines()

    def catch_up(self, turns: Iterable[Turn], begun: Turn = ()) -> Steps:
        """Play the moves that were made before. They are spelled out now, ahead of any autosave."""
        for turn in turns:
            self.game.step(turn)
            yield
        for move in begun:
            self.game.play(move)
        for _ in self.move_lines():
            yield

    def open_with(self, turns: Iterable[Turn]) -> Steps:
        """Catch up with moves that were only watched."""
        yield from self.catch_up(turns)
        self._opening_length = len(self.game.turns)

    @property
    def has_been_played(self) -> bool:
        """Whether there is more to the game than the moves that it was opened with."""
        is_as_opened = self._opening_length > 0 and len(self.game.turns) == self._opening_length
        return self.game.has_begun and not is_as_opened

    @property
    def run_to_continue(self) -> Run | None:
        """Where a player who left now would come back to, if that is more than a fresh start."""
        run, stage = self.run, self.game.stage
        if not run.mode.slot:
            return None
        if stage.state is State.LOST:
            run = run.retried(stage)
        elif stage.state is State.WON:
            if not run.mode.next_label(stage):
                return None
            run = run.advanced(stage)
        elif self.has_been_played:
            return run
        return run if run.score.banked else None

    def result(self) -> Result:
        """Return how the game, which is over, was won."""
        game, stage = self.game, self.game.stage
        earned, replay = sum(stars(game.level, stage)), write_level(game.recording())
        return Result(earned, stage.score.total, stage.tick, self.run.score.is_try_assisted, replay)

    def move_lines(self) -> Iterator[str]:
        return self._lines.of(self.game.turns)

    def undo(self, ticks: int) -> bool:
        """Take back some ticks, and say whether there was anything to take back."""
        self.is_finished = self.is_best = False
        return self.game.undo(ticks)

    @property
    def high_score(self) -> Score | None:
        return self.run.high_score(self.game.stage)
