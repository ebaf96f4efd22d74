"""Hints for turn-based play: the next move of a win, or how far back a win is known."""

from collections.abc import Sequence
from time import perf_counter
from typing import NamedTuple
from weakref import WeakKeyDictionary

from warehouse.autopilot.position_key import position_key
from warehouse.autopilot.search import Search
from warehouse.autopilot.shortest import Shortest
from warehouse.gameplay.playthrough import Playthrough
from warehouse.levels.moves import Turn
from warehouse.rules import GameStage, State
from warehouse.time_slices import Steps

MOST_SECONDS = 2.9  # Of work, after which the best advice so far is given.
SHARE = 0.6  # Of the time that is left, what one search may take.
CELLS_SEARCHED = 60_000  # By the full search: many positions of a puzzle, few of a big stage.


class KnownWins:
    """The positions that are known to be winnable, and the next turn from each.

    An entry never changes, and leads to an older one or wins. So hints cannot go in circles.
    A hint that runs out of time leaves the stored line part read, and the next goes on from there.
    """

    def __init__(self, start: GameStage, stored: Sequence[Turn]) -> None:
        self.start: GameStage = start
        self.turns: dict[bytes, Turn] = {}
        self.reading = self.learn(start, stored)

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


class Advice(NamedTuple):
    """A turn to play now, or else a number of ticks to undo. (None, 0) is no advice."""

    turn: Turn | None
    undo: int


_KNOWN: WeakKeyDictionary[Playthrough, KnownWins] = WeakKeyDictionary()


class Hint:
    """Works out advice for a game as it stands now, a slice of time at a go."""

    def __init__(self, playthrough: Playthrough) -> None:
        self.advice: Advice | None = None
        self._level = playthrough.level
        self._stage = playthrough.stage.copy()
        self._history = playthrough.turns.copy()
        if playthrough not in _KNOWN:
            _KNOWN[playthrough] = KnownWins(self._level.build(), self._level.moves)
        self._known = _KNOWN[playthrough]
        self._best = Advice(None, 0)
        self._spent = 0.0
        self._steps = self._think()

    def work(self, seconds: float) -> None:
        """Think on for about this long, unless the advice is ready."""
        until = self._spent + seconds
        while not self.advice:
            began = perf_counter()
            next(self._steps, None)
            self._spent += perf_counter() - began
            if self._spent >= MOST_SECONDS:
                self.advice = self.advice or self._best
            if self._spent >= until:
                return

    def _think(self) -> Steps:
        # Not `yield from` the reading itself, which would close it if this hint were dropped.
        yield from (None for _ in self._known.reading)
        if position_key(self._stage) not in self._known.turns:
            yield from self._try_stored_endings()
        if self._stage.state is not State.WON and not self._recall(self._stage, 0):
            unknown = {0: self._stage}
            yield from self._review_game(unknown)
            for undo, stage in sorted(unknown.items()):
                yield from self._search(stage)
                if self._recall(stage, undo):
                    break
        self.advice = self._best

    def _recall(self, stage: GameStage, undo: int) -> bool:
        """Say whether a win is known from the stage of `undo` ticks ago, and if so advise it."""
        turn = self._known.turns.get(position_key(stage))
        if turn is not None:
            self._best = Advice(None if undo else turn, undo)
        return turn is not None

    def _try_stored_endings(self) -> Steps:
        """Try the rest of the stored line from wherever its map looks like the present one."""
        stage, stored, rows = self._known.start.copy(), self._level.moves, self._stage.rows()
        endings = []
        for tick, turn in enumerate(stored):
            if stage.rows() == rows:
                endings.append(stored[tick:])
            stage.step(*turn)
            yield
        while endings and position_key(self._stage) not in self._known.turns:
            yield from self._known.learn(self._stage, endings.pop())

    def _review_game(self, unknown: dict[int, GameStage]) -> Steps:
        """Recall the game's last known position, and add some later ones to `unknown`."""
        stage = self._known.start.copy()
        later: dict[int, GameStage] = {}
        for undo, turn in zip(range(len(self._history), 0, -1), self._history, strict=True):
            if self._recall(stage, undo):
                later.clear()
            elif undo.bit_count() == 1 or not stage.tick:  # 1, 2, 4... ticks ago, and the start.
                later[undo] = stage.copy()
            stage.step(*turn)
            yield
        unknown.update(later)

    def _search(self, stage: GameStage) -> Steps:
        """Learn a way to a win or to a known position: a short one if it is near, else any."""
        full = Shortest(stage, self._known.turns, CELLS_SEARCHED // (stage.width * stage.height))
        yield from self._pursue(full, stage)
        if full.has_given_up or not full.is_done:
            yield from self._pursue(Search(stage, pace=1), stage)

    def _pursue(self, search: Shortest | Search, stage: GameStage) -> Steps:
        until = self._spent + SHARE * (MOST_SECONDS - self._spent)
        while not search.is_done and self._spent < until:
            search.work(0)
            yield
        yield from self._known.learn(stage, search.moves or ())
