"""Going back to any earlier tick, at a small cost each frame however long the game."""

from bisect import insort
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise

from warehouse.levels.moves import Turn
from warehouse.rules import GameStage

GAP = 32  # The ticks between recent copies: the most that going back has to replay.
REFILL_RATE = 12  # The ticks that are replayed ahead of need, for each one that is undone.
MOST_REFILLED = 36  # In one go.


class UndoHistory:
    """Copies of a stage, ever farther apart the older they are, so that a few dozen are enough.

    Going back replays the moves from the nearest copy. Each step back also does a little to split
    the wide gaps that lie behind, so that they are narrow by the time that they are reached.
    """

    def __init__(self, start: GameStage, turns: Sequence[Turn]) -> None:
        """`turns` is the game's own list, which grows and shrinks."""
        self._copies = [start.copy()]
        self._turns = turns
        self._splits: dict[int, GameStage] = {}  # Stages on their way to the middle of a gap.

    def start(self) -> GameStage:
        return self._copies[0].copy()

    def note(self, stage: GameStage) -> None:
        """Hear that a tick has been played."""
        if stage.tick % GAP == 0:
            self._splits.clear()
            self._copies.append(stage.copy())
            for index in reversed(range(1, len(self._copies) - 1)):
                before, after = self._copies[index - 1].tick, self._copies[index + 1].tick
                if after - before <= (stage.tick - after) // 2:
                    del self._copies[index]

    def go_back(self, ticks: int) -> GameStage:
        """Return the stage after the turns that are left, now that `ticks` have been taken off."""
        now = len(self._turns)
        self._copies = [copy for copy in self._copies if copy.tick <= now]
        self._splits = {tick: stage for tick, stage in self._splits.items() if tick <= now}
        stage = self._copies[-1].copy()
        for turn in self._turns[stage.tick :]:
            stage.step(*turn)
            self.note(stage)
        for _ in islice(self._refill(now), min(ticks * REFILL_RATE, MOST_REFILLED)):
            pass
        return stage

    def _refill(self, now: int) -> Iterator[None]:
        """Split each gap that is wider than it is far away, nearest first, a tick at a time."""
        for before, after in reversed(list(pairwise(self._copies))):
            if after.tick - before.tick > max(GAP, now - after.tick):
                middle = before.tick + (after.tick - before.tick) // GAP // 2 * GAP
                stage = self._splits.get(middle) or self._splits.setdefault(middle, before.copy())
                while stage.tick < middle:
                    stage.step(*self._turns[stage.tick])
                    yield
                insort(self._copies, self._splits.pop(middle), key=lambda copy: copy.tick)
