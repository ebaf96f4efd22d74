"""A beam search for the next kill."""

from collections.abc import Iterator
from random import Random

from warehouse.autopilot.plan import Plan
from warehouse.autopilot.planner import Planner
from warehouse.autopilot.position import Position
from warehouse.autopilot.routes import Routes
from warehouse.autopilot.trap_estimate import TrapEstimate

PATIENCE = 6  # The rounds without progress that a hunt allows, besides one for each of its width.
SAME_TIME = 30  # Like positions this many ticks apart count as different.

Work = Iterator[int]
"""A job that pauses often, and each time yields how many positions it has played since."""


class KillSearch:
    """Goes after the monster at `index`, plan by plan, keeping the `width` best positions.

    It ends at the first death of any monster, so until then `index` always means the same one.
    A `fussy` hunt lets no bomb light its own fuse.
    """

    def __init__(
        self, start: Position, index: int, width: int, chance: Random, fussy: bool
    ) -> None:
        self.kill: Position | None = None
        self._start, self._index, self._width = start, index, width
        self._chance, self._fussy = chance, fussy
        self._beam: list[TrapEstimate] = []
        self._seen: set[int] = set()

    def run(self) -> Work:
        """Search until there is a `kill`, or progress stops."""
        self._keep(self._start)
        record, stale = self._beam[0].score, 0
        while self._beam and stale < PATIENCE + self._width:
            parents, self._beam = self._beam, []
            for parent in parents:
                yield from self._expand(parent)
                if self.kill:
                    return
            stale += 1
            if self._beam and self._beam[0].score < record:
                record, stale = self._beam[0].score, 0

    def _expand(self, parent: TrapEstimate) -> Work:
        routes = Routes(parent.position)
        yield from (0 for _ in routes.survey(parent.sites[0].cell))
        for plan in Planner(parent, routes, self._chance).plans():
            child = parent.position.branch()
            yield from self._play(plan, child, routes)
            if self._is_spoilt(child):
                continue
            if self._has_killed(child):
                self.kill = child
                return
            self._keep(child)
            yield 0

    def _play(self, plan: Plan, position: Position, routes: Routes) -> Work:
        for move in plan.moves(position, routes, position.stage.monsters[self._index]):
            position.play(move)
            yield 1
            if position.is_hurt or self._has_killed(position):
                return

    def _has_killed(self, position: Position) -> bool:
        return len(position.stage.kills) > len(self._start.stage.kills)

    def _is_spoilt(self, position: Position) -> bool:
        missed = position.bombs_missed > self._start.bombs_missed
        return position.is_hurt or (missed and self._fussy)

    def _keep(self, position: Position) -> None:
        """Let a position compete for the beam, unless one like it already has."""
        stage = position.stage
        glue = len(stage.monsters[self._index].stuck_to)
        likeness = hash((frozenset(stage.actors), glue, stage.tick // SAME_TIME))
        if likeness not in self._seen:
            self._seen.add(likeness)
            self._beam.append(TrapEstimate(position, self._index))
            self._beam.sort(key=lambda estimate: estimate.score)
            del self._beam[self._width :]
