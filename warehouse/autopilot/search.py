"""Winning a stage, one kill at a time."""

from dataclasses import dataclass
from random import Random

from warehouse.autopilot.kill_search import KillSearch
from warehouse.autopilot.position import Position
from warehouse.levels.box_budget import BoxBudget
from warehouse.levels.moves import Turn
from warehouse.rules import Stage, State
from warehouse.time_slices import Steps, work_on

TIME_LIMIT = 60
"""The seconds that a search is usually given."""
NARROWEST, WIDEST = 2, 24
FAILURES_TO_WIDEN = 3
FUSSY_FAILURES = 18  # After this many failed hunts, bombs may be left to blow themselves up.
HUNTS_PER_KILL = 3  # The hunts from one milestone, before the milestone before it looks as good.
ACTORS_HELD = 60_000  # The most that a beam, or all milestones, may hold. It bounds the memory.


@dataclass
class Milestone:
    """A position just after a kill, from which hunts set out."""

    position: Position
    hunts: int = 0

    @property
    def promise(self) -> int:
        return HUNTS_PER_KILL * len(self.position.stage.kills) - self.hunts

    def next_quarry(self) -> int:
        """Take the monsters in turn: first those worth most, which are the bombs and hunters."""
        stage, here = self.position.stage, self.position.cell
        ranks = sorted(
            (-monster.points, stage.cell_of(monster).steps_to(here), index)
            for index, monster in enumerate(stage.monsters)
        )
        self.hunts += 1
        return ranks[(self.hunts - 1) % len(ranks)][-1]


class Search:
    """Looks for a line that wins a stage and loses no life, one slice of time after another.

    The line has at most one move in every `pace` ticks. It depends on the stage alone: the clock
    decides only when the search pauses.
    """

    def __init__(self, stage: Stage, pace: int = 2) -> None:
        self.moves: tuple[Turn, ...] | None = () if stage.state is State.WON else None
        """The winning line, once it is found."""
        self.is_done = not (stage.monsters and stage.player_cells())
        self._start = Position(stage, pace)
        self._milestones = [Milestone(self._start)]
        self._most_held = max(1, min(WIDEST, ACTORS_HELD // (len(stage.actors) + 1)))
        self._fewest_left = len(stage.monsters)
        self._positions = 0
        self._steps = self._run()

    @property
    def status(self) -> str:
        total = len(self._start.stage.monsters)
        down = total - self._fewest_left
        return f"{down} of {total} monsters down, {self._positions:,} positions"

    def work(self, seconds: float) -> None:
        """Search on for about this long. Even the shortest slice makes some progress."""
        self.is_done = self.is_done or work_on(self._steps, seconds)

    def _run(self) -> Steps:
        """Hunt from the most promising milestone, over and over, more widely as failures mount."""
        stage, chance, failures = self._start.stage, Random(0), 0
        is_hopeless = BoxBudget(stage).is_short(stage)
        while self.moves is None and not is_hopeless:
            milestone = max(self._milestones, key=lambda milestone: milestone.promise)
            width = min(self._most_held, NARROWEST + failures // FAILURES_TO_WIDEN)
            hunt = KillSearch(
                milestone.position,
                milestone.next_quarry(),
                width,
                chance,
                failures < FUSSY_FAILURES,
            )
            for positions in hunt.run():
                self._positions += positions
                yield
            if hunt.kill:
                self._reach(hunt.kill)
            else:
                failures += 1

    def _reach(self, position: Position) -> None:
        """Make milestone after a kill. The start is always kept, so no early mistake is final."""
        self._fewest_left = min(self._fewest_left, len(position.stage.monsters))
        if position.stage.state is State.WON:
            self.moves = tuple(position.turns)
        start, *others = *self._milestones, Milestone(position)
        others.sort(key=lambda milestone: -milestone.promise)
        self._milestones = [start, *others[: self._most_held]]


def solve(stage: Stage, seconds: float, pace: int = 2) -> tuple[Turn, ...] | None:
    """Return a line that wins `stage` and loses no life, or None if none is found in time."""
    search = Search(stage, pace)
    search.work(seconds)
    return search.moves
