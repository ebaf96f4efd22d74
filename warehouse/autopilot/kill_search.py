"""A beam search for the next kill."""

from random import Random

from warehouse.autopilot.plan import Plan
from warehouse.autopilot.planner import Planner
from warehouse.autopilot.position import Position
from warehouse.autopilot.routes import Routes
from warehouse.autopilot.targets import has_progressed
from warehouse.autopilot.trap_estimate import TrapEstimate
from warehouse.rules import Monster
from warehouse.time_slices import Steps

PATIENCE = 6  # The rounds without progress that a search allows, besides one for each of its width.
SAME_TIME = 30  # Like positions this many ticks apart count as different.


class KillSearch:
    """Goes after the monster at `index`, plan by plan, keeping the `width` best positions.

    It ends at the first kill that brings the win nearer, whichever monster that is. If it
    `defuses`, it lets no bomb light its own fuse.
    """

    def __init__(
        self, start: Position, index: int, width: int, chance: Random, defuses: bool
    ) -> None:
        self.kill: Position | None = None
        self._start, self._index, self._width = start, index, width
        self._chance, self._defuses = chance, defuses
        self._beam: list[TrapEstimate] = []
        self._seen: set[int] = set()

    def run(self) -> Steps:
        """Search until there is a `kill`, or progress stops."""
        self._keep(self._start, self._index)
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

    def _expand(self, parent: TrapEstimate) -> Steps:
        routes = Routes(parent.position)
        yield from routes.survey(parent.sites[0].cell)
        for plan in Planner(parent, routes, self._chance).plans():
            child = parent.position.branch()
            monster = child.stage.monsters[parent.index]
            yield from self._play(plan, child, routes, monster)
            if child.is_spoilt(self._start, self._defuses):
                continue
            if has_progressed(self._start.stage, child.stage):
                self.kill = child
                return
            if monster in child.stage:
                self._keep(child, child.stage.monsters.index(monster))
            yield

    def _play(self, plan: Plan, position: Position, routes: Routes, monster: Monster) -> Steps:
        for move in plan.moves(position, routes, monster):
            position.play(move)
            yield
            if position.is_hurt or has_progressed(self._start.stage, position.stage):
                return

    def _keep(self, position: Position, index: int) -> None:
        """Let a position compete for the beam, unless one like it already has."""
        stage = position.stage
        glue = len(stage.monsters[index].stuck_to)
        likeness = hash((frozenset(stage.actors), glue, stage.tick // SAME_TIME))
        if likeness not in self._seen:
            self._seen.add(likeness)
            self._beam.append(TrapEstimate(position, index))
            self._beam.sort(key=lambda estimate: estimate.score)
            del self._beam[self._width :]
