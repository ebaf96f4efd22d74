"""A full search for the shortest win. It suits small stages only."""

from collections import deque
from collections.abc import Container, Iterator

from warehouse.autopilot.position_key import position_key
from warehouse.levels.moves import Turn
from warehouse.rules import DIRECTIONS, GameStage, Move, State
from warehouse.time_slices import Steps, work_on

MOST_POSITIONS = 300_000
Line = tuple[Turn, ...]


class Shortest:
    """Searches breadth first, a slice at a time, for the quickest win that costs no life.

    One forklift drives: the first that is alive. Reaching a position whose key is among `goals`
    counts as a win.
    """

    def __init__(
        self, stage: GameStage, goals: Container[bytes] = (), most_positions: int = MOST_POSITIONS
    ) -> None:
        self.moves: Line | None = None
        self.is_done = False
        self.has_given_up = False
        self.status = "starting"
        self.positions = 0
        """How many different positions have been reached."""
        self._steps = self._search(stage.copy(), goals, most_positions)

    def work(self, seconds: float) -> None:
        """Search on for about this long."""
        self.is_done = work_on(self._steps, seconds)

    def _search(self, start: GameStage, goals: Container[bytes], most_positions: int) -> Steps:
        """Visit the positions in order of distance, pausing after each one."""
        queue, seen = deque[Line](), set[bytes]()
        for line, stage in _extend(start, queue):
            self.status = f"trying wins in {len(line)} ticks: {self.positions:,} positions"
            if stage.lives == start.lives and (key := position_key(stage)) not in seen:
                seen.add(key)
                queue.append(line)
                self.positions = len(seen)
                if stage.state is State.WON or key in goals:
                    self.moves, self.status = line, f"the shortest win takes {len(line)} ticks"
                    return
                if self.positions >= most_positions:
                    self.has_given_up = True
                    self.status = f"gave up after {self.positions:,} positions"
                    return
            yield
        self.status = f"no win exists: all {self.positions:,} positions tried"


def _extend(start: GameStage, queue: deque[Line]) -> Iterator[tuple[Line, GameStage]]:
    """Yield the start, then each line in the queue with each turn added, and where it leads."""
    yield (), start
    turns = _possible_turns(start)
    while queue:
        line, parent = queue.popleft(), start.copy()
        for turn in line:  # A line is played again, since a queue of stages would fill the memory.
            parent.step(*turn)
        for turn in turns:
            child = parent.copy()
            child.step(*turn)
            yield (*line, turn), child


def _possible_turns(stage: GameStage) -> list[Turn]:
    """Return what the driver can do in a tick. Waiting comes first, to be preferred to a bump."""
    turns: list[Turn] = [()]
    if driver := next((player for player in stage.players if player.lives), None):
        pulls = (False, True) if driver.may_pull else (False,)
        turns += [(Move(way, pull, driver.seat),) for pull in pulls for way in DIRECTIONS]
        turns += [(Move.teleport(driver.seat),)] * bool(driver.teleports)
    return turns
