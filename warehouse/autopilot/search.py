"""Winning a stage one kill at a time, by two sorts of search that take turns."""

from collections.abc import Generator
from dataclasses import dataclass, field
from random import Random

from warehouse.autopilot.danger import Skill
from warehouse.autopilot.driver import Driver, Targets
from warehouse.autopilot.plans import Planner
from warehouse.autopilot.position import Position, has_progressed, is_swarm, map_routes
from warehouse.autopilot.traps import TrapEstimate
from warehouse.levels.box_budget import BoxBudget, has_nothing_to_win
from warehouse.levels.moves import Turn
from warehouse.rules import DIRECTIONS, GameStage, Monster, Move, State, WaveGoal
from warehouse.time_slices import Steps, work_on

TIME_LIMIT = 60
"""The seconds that a search is usually given."""
NARROWEST, WIDEST = 2, 24  # The beam's width. No more milestones are held than the widest.
FAILURES_TO_WIDEN = 3
DEFUSING_FAILURES = 18  # After this many failed tries, bombs may be left to blow themselves up.
TRIES_PER_KILL = 3  # The tries from one milestone, before the milestone before it looks as good.

MOST_STALE_ROUNDS = 6  # Of a beam search without progress, plus the width of its beam.
SAME_TIME = 30  # In ticks. A beam search may come back to a position after this long.

MOST_TICKS = 500  # That a drive search may play, counting those that it takes back.
BITE_TICKS = 4  # What a bite counts as.
SAVE_EVERY = 8  # In ticks.
SAVES_HELD = 6
MOST_SAVES_BACK = 3

Attempt = Generator[None, None, Position | None]
"""Work that pauses often, and returns a position that is nearer the win, if it finds one."""


@dataclass
class Milestone:
    """A position just after the `kills`th kill that counts, from which the next is sought."""

    position: Position
    kills: int = 0
    tries: int = 0
    targets: Targets = field(default_factory=Targets)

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
        if any(is_swarm(m.traits) for m in stage.monsters) or stage.has_own_goal:
            return not is_last_try
        return is_last_try


class Search:
    """Looks for a line that wins a stage and loses no life, one slice of time after another.

    The line has at most one move in every `pace` ticks. It depends on the stage and the seed
    alone: the clock decides only when the search pauses.
    """

    def __init__(self, stage: GameStage, pace: int = 2, seed: int = 0) -> None:
        self.moves: tuple[Turn, ...] | None = () if stage.state is State.WON else None
        """The winning line, once it is found."""
        is_over = stage.state != State.PLAYING or not stage.player_cells()
        self.is_done = is_over or has_nothing_to_win(stage)
        self._start = Position(stage, pace)
        self._chance = Random(seed)
        self._milestones = [Milestone(self._start)]
        self._fewest_left = stage.monsters_left
        self._failures = 0
        self._steps = self._run()

    @property
    def status(self) -> str:
        total = self._start.stage.monsters_left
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
            kill = yield from (self._drive if milestone.wants_driver else self._beam)(milestone)
            milestone.tries += 1
            if kill:
                self._reach(Milestone(kill, milestone.kills + 1))
            else:
                self._failures += 1

    def _reach(self, milestone: Milestone) -> None:
        """Keep a new milestone. The start is always kept too, so no early mistake is final."""
        stage = milestone.position.stage
        self._fewest_left = min(self._fewest_left, stage.monsters_left)
        if stage.state is State.WON:
            self.moves = tuple(milestone.position.turns)
        start, *others = *self._milestones, milestone
        others.sort(key=lambda milestone: -milestone.promise)
        self._milestones = [start, *others[:WIDEST]]

    def _is_setback(self, start: Position, position: Position) -> bool:
        """Say whether a life is lost or, until failures mount, a bomb has lit its own fuse."""
        defuses = self._failures < DEFUSING_FAILURES
        return position.is_hurt or (defuses and position.bombs_missed > start.bombs_missed)

    def _beam(self, milestone: Milestone) -> Attempt:
        """Beam search: string plans together against one monster, until progress stops."""
        start = milestone.position
        width = min(WIDEST, NARROWEST + self._failures // FAILURES_TO_WIDEN)
        milestone.targets.give_up()
        milestone.targets.pick(start.stage, start.cell)
        beam = [TrapEstimate(start, milestone.targets.index)]
        seen = {_likeness(start, beam[0].monster)}
        record, stale = beam[0].score, 0
        while beam and stale < MOST_STALE_ROUNDS + width:
            children, beam = (yield from self._expand(start, beam)), []
            for child, monster in children:
                if has_progressed(start.stage, child.stage):
                    return child
                if monster in child.stage and (likeness := _likeness(child, monster)) not in seen:
                    seen.add(likeness)
                    beam.append(TrapEstimate(child, child.stage.monsters.index(monster)))
                    yield
            beam = sorted(beam, key=lambda estimate: estimate.score)[:width]
            stale += 1
            if beam and beam[0].score < record:
                record, stale = beam[0].score, 0
        return None

    def _expand(
        self, start: Position, parents: list[TrapEstimate]
    ) -> Generator[None, None, list[tuple[Position, Monster]]]:
        """Play out each parent's plans. Return where the safe ones end, and the target there."""
        children = []
        for parent in parents:
            yield
            routes = map_routes(parent.position, parent.sites[0].cell)
            yield
            for plan in Planner(parent, routes, self._chance).plans():
                child = parent.position.branch()
                monster = child.stage.monsters[parent.index]
                for move in plan.moves(child, routes, monster):
                    child.play(move)
                    yield
                    if child.is_hurt or has_progressed(start.stage, child.stage):
                        break
                if not self._is_setback(start, child):
                    children.append((child, monster))
        return children

    def _drive(self, milestone: Milestone) -> Attempt:
        """Let a Driver play, and go back a little after a setback. It suits crowds and floors."""
        start, ticks = milestone.position, 0
        saves, position, skill = [start], start.branch(), Skill(start.pace)
        driver = Driver(start.seat, skill, self._chance)
        while ticks < MOST_TICKS:
            if _is_quiet(position.stage):
                position.play(None)  # The wait for a wave is not counted.
            else:
                yield from driver.decide(position.stage)
                position.play(driver.move)
                ticks += start.pace if driver.move else 1
            yield
            while self._is_setback(start, position) and ticks < MOST_TICKS:
                del saves[max(1, len(saves) - self._chance.randint(0, MOST_SAVES_BACK)) :]
                position, driver = saves[-1].branch(), Driver(start.seat, skill, self._chance)
                # A random move, since the reflexes would only lead to the same bite again.
                position.play(Move(self._chance.choice(DIRECTIONS), seat=start.seat))
                ticks += BITE_TICKS + start.pace
            if has_progressed(start.stage, position.stage):
                return None if self._is_setback(start, position) else position
            if len(position.turns) >= len(saves[-1].turns) + SAVE_EVERY:
                saves = [*saves[-SAVES_HELD:], position.branch()]
        return None


def _likeness(position: Position, monster: Monster) -> int:
    """Return a hash that positions share if only one of them is worth a place in the beam."""
    stage = position.stage
    return hash((frozenset(stage.actors), len(monster.stuck_to), stage.tick // SAME_TIME))


def _is_quiet(stage: GameStage) -> bool:
    """Say whether no monster is on the stage, or at a door."""
    return not stage.monsters and isinstance(stage.goal, WaveGoal) and not stage.goal.coming
