"""What the hints of one game have learned so far."""

from collections.abc import Sequence

from warehouse.autopilot.position_key import position_key
from warehouse.levels.moves import Turn
from warehouse.rules import GameStage, State
from warehouse.time_slices import Steps

QUICK_TO_READ = 1_000_000  # The cells of the stage, times the ticks of its stored line.


class KnownWins:
    """The positions that are known to be winnable, and the next turn from each.

    An entry never changes, and leads to an older one or wins. So hints cannot go in circles.
    A hint that runs out of time leaves the stored line part read, and the next goes on from there.
    """

    def __init__(self, start: GameStage, stored: Sequence[Turn]) -> None:
        self.start: GameStage = start
        self.turns: dict[bytes, Turn] = {}
        self.stored_win: Sequence[Turn] = ()
        """The level's own moves, once they have been seen to win."""
        self.stored_maps: list[int] = []
        """A hash of the map before each of the level's own moves."""
        self.is_slow_to_read = start.width * start.height * len(stored) > QUICK_TO_READ
        self._checking = self._check(stored)
        self._reading = self._read(stored)

    def check_stored_line(self) -> Steps:
        return (None for _ in self._checking)  # Closing this leaves the work itself open.

    def read_stored_line(self) -> Steps:
        return (None for _ in self._reading)

    def learn(self, start: GameStage, line: Sequence[Turn]) -> Steps:
        """Play a line, and enter it if it wins or joins a known line."""
        stage, entries = start.copy(), []
        for turn in line:
            if stage.state is not State.PLAYING:
                break
            entries.append((position_key(stage), turn))
            stage.step(*turn)
            yield
        if stage.state is State.WON or position_key(stage) in self.turns:
            for key, turn in reversed(entries):
                self.turns.setdefault(key, turn)

    def _check(self, stored: Sequence[Turn]) -> Steps:
        stage = self.start.copy()
        for turn in stored:
            stage.step(*turn)
            yield
        self.stored_win = stored if stage.state is State.WON else ()

    def _read(self, stored: Sequence[Turn]) -> Steps:
        yield from self.learn(self.start, stored)
        stage = self.start.copy()
        for turn in stored:
            self.stored_maps.append(hash(tuple(stage.rows())))
            stage.step(*turn)
            yield
