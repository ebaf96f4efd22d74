"""Winning a stage, one kill at a time."""

from dataclasses import dataclass
from random import Random

from warehouse.autopilot.drive_search import DriveSearch
from warehouse.autopilot.kill_search import KillSearch
from warehouse.autopilot.position import Position
from warehouse.autopilot.targets import MADE_KINDS, replaceable
from warehouse.levels.box_budget import BoxBudget
from warehouse.levels.moves import Turn
from warehouse.rules import GameStage, State
from warehouse.time_slices import Steps, work_on

TIME_LIMIT = 60
"""The seconds that a search is usually given."""
NARROWEST, WIDEST = 2, 24
FAILURES_TO_WIDEN = 3
DEFUSING_FAILURES = 18  # After this many failed tries, bombs may be left to blow themselves up.
TRIES_PER_KILL = 3  # The tries from one milestone, before the milestone before it looks as good.
ACTORS_HELD = 60_000  # The most that a beam, or all milestones, may hold. It bounds the memory.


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
        """Whether the next try is a Driver's: most are among gremlins, and few elsewhere."""
        monsters = self.position.stage.monsters
        is_last_try = (self.tries + 1) % TRIES_PER_KILL == 0
        if any(isinstance(monster, MADE_KINDS) for monster in monsters):
            return not is_last_try
        return is_last_try or not monsters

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
        self.is_done = not (_monsters_left(stage) and stage.player_cells())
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

    def _next_try(self, milestone: Milestone) -> DriveSearch | KillSearch:
        """The beam grows wider as failures mount."""
        start, defuses = milestone.position, self._failures < DEFUSING_FAILURES
        if milestone.wants_driver:
            return DriveSearch(start, self._chance, defuses)
        width = min(self._most_held, NARROWEST + self._failures // FAILURES_TO_WIDEN)
        return KillSearch(start, milestone.next_target(), width, self._chance, defuses)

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
