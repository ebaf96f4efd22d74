"""A full search for the shortest win. It suits small stages only."""

from collections import deque
from collections.abc import Container, Iterator

from warehouse.autopilot.position_key import position_key
from warehouse.levels.moves import Turn
from warehouse.rules import DIRECTIONS, GameStage, Move, State
from warehouse.time_slices import Steps, work_on

MOST_POSITIONS = 300_000  # About 50 MB.


class Shortest:
    """Searches breadth first, a slice at a time, for the quickest win that costs no life.

    One forklift drives: the first that is alive. Reaching a position whose key is among `goals`
    counts as a win. To save memory, a position waits its turn as a route, one byte to a tick.
    """

    def __init__(
        self, stage: GameStage, goals: Container[bytes] = (), most_positions: int = MOST_POSITIONS
    ) -> None:
        self.moves: tuple[Turn, ...] | None = None
        self.is_done = False
        self.has_given_up = False
        self.status = "starting"
        self._goals = goals
        self._most_positions = most_positions
        self._turns = _possible_turns(stage)
        self._lives = stage.lives
        self._seen: set[bytes] = set()
        self._route = b""
        self._stages = [stage.copy()]  # The stage before and after each tick of the route.
        self._steps = self._search()

    @property
    def positions(self) -> int:
        """How many different positions have been reached."""
        return len(self._seen)

    def work(self, seconds: float) -> None:
        """Search on for about this long."""
        self.is_done = work_on(self._steps, seconds)

    def _search(self) -> Steps:
        """Visit the positions in order of distance, pausing after each one."""
        routes: deque[bytes] = deque()
        for route in self._extend(routes):
            self.status = f"trying wins in {len(route)} ticks: {self.positions:,} positions"
            stage = self._follow(route)
            if stage.lives == self._lives and (key := position_key(stage)) not in self._seen:
                self._seen.add(key)
                routes.append(route)
                if self._ends_at(route, is_win=stage.state is State.WON or key in self._goals):
                    return
            yield
        self.status = f"no win exists: all {self.positions:,} positions tried"

    def _ends_at(self, route: bytes, is_win: bool) -> bool:
        """Say whether a new position ends the search, and if so record how."""
        if is_win:
            self.moves = tuple(self._turns[choice] for choice in route)
            self.status = f"the shortest win takes {len(route)} ticks"
        elif self.positions >= self._most_positions:
            self.has_given_up = True
            self.status = f"gave up after {self.positions:,} positions"
        return is_win or self.has_given_up

    def _extend(self, routes: deque[bytes]) -> Iterator[bytes]:
        """Yield the empty route, then each route in the queue with each turn added to it."""
        yield b""
        while routes:
            route = routes.popleft()
            yield from (route + bytes([choice]) for choice in range(len(self._turns)))

    def _follow(self, route: bytes) -> GameStage:
        """Play a route from where it parts from the last one, which is mostly at its very end."""
        shared = len(self._route)
        while route[:shared] != self._route[:shared]:
            shared -= 1
        del self._stages[shared + 1 :]
        for choice in route[shared:]:
            self._stages.append(self._stages[-1].copy())
            self._stages[-1].step(*self._turns[choice])
        self._route = route
        return self._stages[-1]


def _possible_turns(stage: GameStage) -> list[Turn]:
    """Return what the driver can do in a tick. Waiting comes first, to be preferred to a bump."""
    turns: list[Turn] = [()]
    if driver := next((player for player in stage.players if player.lives), None):
        pulls = (False, True) if driver.may_pull else (False,)
        turns += [(Move(way, pull, driver.seat),) for pull in pulls for way in DIRECTIONS]
        turns += [(Move.teleport(driver.seat),)] * bool(driver.teleports)
    return turns
