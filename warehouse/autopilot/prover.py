"""Proving that a level can be won, with whichever search suits it."""

from warehouse.autopilot.search import Search
from warehouse.autopilot.shortest import Shortest
from warehouse.levels import Level

SECONDS_EACH = 5


class Prover:
    """Runs the quick search. On a turn-based level, the full one takes turns with it."""

    def __init__(self, level: Level) -> None:
        stage = level.build()
        self._quick = Search(stage, pace=1 if level.turn_based else 2)
        self._full = Shortest(stage) if level.turn_based and not self._quick.is_done else None
        self.search: Search | Shortest = self._full or self._quick
        """The one whose turn it is, or that has the answer."""
        self._spent = 0.0

    @property
    def is_exhaustive(self) -> bool:
        """Whether the answer is the full search's: a win is then the shortest."""
        return self.search is self._full

    def work(self, seconds: float) -> None:
        self._spent += seconds
        self.search.work(seconds)
        if self._full and self._full.has_given_up:
            self._full, self.search = None, self._quick
        elif self._full and not self.search.is_done:
            self.search = self._quick if self._spent // SECONDS_EACH % 2 else self._full
