"""Winning a stage one kill at a time, by two sorts of search that take turns."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random

from warehouse.autopilot.danger import Skill
from warehouse.autopilot.driver import Driver
from warehouse.autopilot.plans import Plan, Planner
from warehouse.autopilot.position import Position, RouteMap, has_progressed, is_swarm, replaceable
from warehouse.autopilot.traps import TrapEstimate
from warehouse.levels.box_budget import BoxBudget, is_all_built_in, is_built_in
from warehouse.levels.moves import Turn
from warehouse.rules import DIRECTIONS, GameStage, Monster, Move, State, WaveGoal
from warehouse.time_slices import Steps, work_on

TIME_LIMIT = 60
"""The seconds that a search is usually given."""
NARROWEST, WIDEST = 2, 24
FAILURES_TO_WIDEN = 3
DEFUSING_FAILURES = 18  # After this many failed tries, bombs may be left to blow themselves up.
TRIES_PER_KILL = 3  # The tries from one milestone, before the milestone before it looks as good.
ACTORS_HELD = 60_000  # The most that a beam, or all milestones, may hold. It bounds the memory.

MOST_STALE_ROUNDS = 6  # Of a beam search without progress, plus the width of its beam.
SAME_TIME = 30  # In ticks. A beam search may come back to a position after this long.

MOST_TICKS = 500  # That a drive search may play, counting those that it takes back.
BITE_TICKS = 4  # What a bite counts as.
SAVE_EVERY = 8  # In ticks.
SAVES_HELD = 6
MOST_SAVES_BACK = 3


@dataclass
class Milestone:
    """A position just after the `kills`th kill that counts, from which the next is sought."""

    position: Position
    kills: int = 0
    tries: int = 0
    targets_tried: int = 0

    @property
    def promise(self) -> int:
        return TRIES_PER_KILL * self.kills - self.tries

    @property
    def wants_driver(self) -> bool:
        """Whether the next try is a Driver's: most are, among gremlins or for a user's goal."""
        stage = self.position.stage
        is_last_try = (self.tries + 1) % TRIES_PER_KILL == 0
        if not stage.monsters:
            return True
        if any(is_swarm(m.traits) for m in stage.monsters) or not is_built_in(stage.goal):
            return not is_last_try
        return is_last_try

    def next_target(self) -> int:
        """Take the monsters in turn: first those worth most, which are the bombs and hunters."""
        stage, here = self.position.stage, self.position.cell
        made = replaceable(stage)
        ranks = sorted(
            (-monster.points, stage.cell_of(monster).steps_to(here), index)
            for index, monster in enumerate(stage.monsters)
            if monster not in made
        )
        self.targets_tried += 1
        return ranks[(self.targets_tried - 1) % len(ranks)][-1]


class Search:
    """Looks for a line that wins a stage and loses no life, one slice of time after another.

    The line has at most one move in every `pace` ticks. It depends on the stage and the seed
    alone: the clock decides only when the search pauses.
    """

    def __init__(self, stage: GameStage, pace: int = 2, seed: int = 0) -> None:
        self.moves: tuple[Turn, ...] | None = () if stage.state is State.WON else None
        """The winning line, once it is found."""
        is_sandbox = not _monsters_left(stage) and is_all_built_in(stage)
        self.is_done = is_sandbox or stage.state != State.PLAYING or not stage.player_cells()
        self._start = Position(stage, pace)
        self._chance = Random(seed)
        self._milestones = [Milestone(self._start)]
        self._most_held = max(1, min(WIDEST, ACTORS_HELD // (len(stage.actors) + 1)))
        self._fewest_left = _monsters_left(stage)
        self._failures = 0
        self._steps = self._run()

    @property
    def status(self) -> str:
        total = _monsters_left(self._start.stage)
        down = total - self._fewest_left
        return f"{down} of {total} monsters down, {self._failures:,} dead ends"

    def work(self, seconds: float) -> None:
        """Search on for about this long. Even the shortest slice makes some progress."""
        self.is_done = self.is_done or work_on(self._steps, seconds)

    def _run(self) -> Steps:
        """Try for a kill from the most promising milestone, over and over."""
        stage = self._start.stage
        is_hopeless = BoxBudget(stage).is_short(stage)
        while self.moves is None and not is_hopeless:
            milestone = max(self._milestones, key=lambda milestone: milestone.promise)
            attempt = self._next_try(milestone)
            milestone.tries += 1
            yield from attempt.run()
            if attempt.kill:
                self._reach(Milestone(attempt.kill, milestone.kills + 1))
            else:
                self._failures += 1

    def _next_try(self, milestone: Milestone) -> DriveSearch | BeamSearch:
        """The beam grows wider as failures mount."""
        start, defuses = milestone.position, self._failures < DEFUSING_FAILURES
        if milestone.wants_driver:
            return DriveSearch(start, self._chance, defuses)
        width = min(self._most_held, NARROWEST + self._failures // FAILURES_TO_WIDEN)
        return BeamSearch(start, milestone.next_target(), width, self._chance, defuses)

    def _reach(self, milestone: Milestone) -> None:
        """Keep a new milestone. The start is always kept too, so no early mistake is final."""
        stage = milestone.position.stage
        self._fewest_left = min(self._fewest_left, _monsters_left(stage))
        if stage.state is State.WON:
            self.moves = tuple(milestone.position.turns)
        start, *others = *self._milestones, milestone
        others.sort(key=lambda milestone: -milestone.promise)
        self._milestones = [start, *others[: self._most_held]]


def _monsters_left(stage: GameStage) -> int:
    return len(stage.monsters) + stage.goal.monsters_to_come


def solve(
    stage: GameStage, seconds: float, pace: int = 2, seed: int = 0
) -> tuple[Turn, ...] | None:
    """Return a line that wins `stage` and loses no life, or None if none is found in time.

    Each seed leads to a line of its own.
    """
    search = Search(stage, pace, seed)
    search.work(seconds)
    return search.moves


class BeamSearch:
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
        while self._beam and stale < MOST_STALE_ROUNDS + self._width:
            parents, self._beam = self._beam, []
            for parent in parents:
                yield from self._expand(parent)
                if self.kill:
                    return
            stale += 1
            if self._beam and self._beam[0].score < record:
                record, stale = self._beam[0].score, 0

    def _expand(self, parent: TrapEstimate) -> Steps:
        routes = RouteMap(parent.position)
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

    def _play(self, plan: Plan, position: Position, routes: RouteMap, monster: Monster) -> Steps:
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


class DriveSearch:
    """Lets a Driver play until the win is nearer. It suits crowds, waves, pits and gates.

    If it `defuses`, it lets no bomb light its own fuse.
    """

    def __init__(self, start: Position, chance: Random, defuses: bool) -> None:
        self.kill: Position | None = None
        self._start, self._chance, self._defuses = start, chance, defuses
        self._saves = [start]
        self._ticks = 0

    def run(self) -> Steps:
        """Search until there is a `kill`, or its ticks are used up."""
        while not self.kill and self._ticks < MOST_TICKS:
            yield from self._drive(self._saves[-1].branch())
            back = self._chance.randint(0, MOST_SAVES_BACK)
            del self._saves[max(1, len(self._saves) - back) :]

    def _drive(self, position: Position) -> Steps:
        """Play on with a fresh driver, until something is lost."""
        seat = position.player.seat
        driver = Driver(seat, Skill(position.pace), self._chance)
        is_retry = self._ticks > 0
        while self._ticks < MOST_TICKS:
            if is_retry:  # A driver's reflexes would only lead to the same bite again.
                is_retry = False
                self._play(position, Move(self._chance.choice(DIRECTIONS), seat=seat))
            elif not _is_quiet(position.stage):
                yield from driver.decide(position.stage)
                self._play(position, driver.move)
            else:
                position.play(None)  # The wait for a wave is not counted.
            yield
            if position.is_spoilt(self._start, self._defuses):
                self._ticks += BITE_TICKS
                return
            if has_progressed(self._start.stage, position.stage):
                self.kill = position
                return
            if len(position.turns) >= len(self._saves[-1].turns) + SAVE_EVERY:
                self._saves = [*self._saves[-SAVES_HELD:], position.branch()]

    def _play(self, position: Position, move: Move | None) -> None:
        position.play(move)
        self._ticks += position.pace if move else 1


def _is_quiet(stage: GameStage) -> bool:
    """Say whether no monster is on the stage, or at a door."""
    return not stage.monsters and isinstance(stage.goal, WaveGoal) and not stage.goal.coming
