"""Dealing the stage at each depth of a run."""

from dataclasses import replace
from functools import lru_cache
from itertools import count
from textwrap import wrap

from warehouse.levels.challenge import Challenge
from warehouse.levels.generate.dice import Dice
from warehouse.levels.generate.endless import Ramp
from warehouse.levels.generate.overtime.drawings import ANY_ZONE, PLANS
from warehouse.levels.generate.overtime.floor_plan import FloorPlan
from warehouse.levels.generate.overtime.jobs import DEPARTMENTS
from warehouse.levels.generate.overtime.twists import PLAIN, Twist
from warehouse.levels.level import Level, Setup, WavePlan
from warehouse.rules import DIRECTIONS, Cell

# Times are in ticks.
DELAY = Ramp(11, 4, depth=40)
NEST_TIME = Ramp(90, 40, depth=30)
MORE_GREMLINS = Ramp(0, 6, depth=40)
PAR = Ramp(450, 900, depth=25)
BOSS_PAR, WAVE_GAP, SAFE_START = 300, 150, 30
SLOWER = 1  # Than gremlins, are the monsters that cannot be pinched.
HEAD_START = 5  # Steps.
GLUE_A_MONSTER, NEEDS_NO_GLUE = 4, "GOSF"
CHALLENGES = (Challenge("unhurt"), Challenge("streak", 3))


@lru_cache(maxsize=4)
def overtime_level(seed: int, depth: int, twist: Twist = PLAIN) -> Level:
    """Return the stage at `depth`, counted from 1, of the run that `seed` names."""
    dealer = Dealer(seed, depth, twist)
    deals = (dealer.deal(Dice(f"{seed}/{depth}/{attempt}")) for attempt in count())
    return next(level for level in deals if level and starts_fairly(level))


def starts_fairly(level: Level) -> bool:
    """Say whether two parked forklifts see no bite and no death in the first three seconds."""
    stage = replace(level, players=2).build()
    lives = stage.lives
    for _ in range(SAFE_START):
        stage.step()
    return stage.lives == lives and not stage.kills


class Dealer:
    """Knows one stage's zone, job and plan, which a run does not soon repeat, and deals it."""

    def __init__(self, seed: int, depth: int, twist: Twist) -> None:
        self._depth, self._twist = depth, twist
        visit, place = divmod(depth - 1, twist.zone_length)
        self._department = DEPARTMENTS[twist.zone_at(depth)]
        self._is_boss = twist.has_boss(depth)
        jobs = Dice(f"{seed}/jobs/{visit}").shuffled(self._department.jobs)
        self._job = self._department.boss if self._is_boss else jobs[place]
        self._plan = Dice(f"{seed}/plans").shuffled(PLANS)[depth % len(PLANS)]
        self._delay = max(DELAY.last, DELAY.at(depth) - twist.haste)

    def deal(self, dice: Dice) -> Level | None:
        """Return one deal, unless its rooms have too few lairs."""
        floor, cast = self._furnish(dice), self._job.cast + self._twist.guests
        lairs = dice.shuffled(floor.lairs(HEAD_START))
        if len(lairs) < len(cast):
            return None
        monsters = dict(zip(lairs, cast, strict=False))
        floor.symbols |= monsters
        floor.swap("*" if self._waves() else "*/", ".")
        self._spread_glue(floor, monsters, dice)
        under = self._lay_floor(floor)
        return Level(
            floor.rows,
            self._job.title,
            self._job.tip,
            lives=self._twist.lives,
            delay=self._delay,
            seed=dice.pick(range(1_000_000)),
            par=PAR.at(self._depth) + BOSS_PAR * self._is_boss,
            setups={c: self._setup(floor, c) for c, kind in monsters.items() if kind not in "GO"},
            challenge=dice.pick(CHALLENGES),
            zone=self._twist.look or self._twist.zone_at(self._depth),
            nest_time=NEST_TIME.at(self._depth),
            under=under,
            waves=self._waves(),
            is_built_in=True,
        )

    def _furnish(self, dice: Dice) -> FloorPlan:
        floor = FloorPlan(self._plan, dice)
        floor.furnish(self._department.rooms, ANY_ZONE)
        for old, new in zip("^>v<x", self._department.floors, strict=True):
            floor.swap(old, new)
        return floor

    def _spread_glue(self, floor: FloorPlan, monsters: dict[Cell, str], dice: Dice) -> None:
        """Make some boxes sticky, where they can be pushed, and no monster starts by them."""
        needed = GLUE_A_MONSTER * sum(kind not in NEEDS_NO_GLUE for kind in monsters.values())
        boxes = [box for box in floor.loose_boxes() if min(map(box.steps_to, monsters)) > 2]
        amount = needed + GLUE_A_MONSTER * self._is_boss + self._twist.glue
        floor.symbols |= dict.fromkeys(dice.shuffled(boxes)[:amount], "%")

    def _lay_floor(self, floor: FloorPlan) -> dict[Cell, str]:
        """Cover the bare floor as the twist says, and return what lies under the boxes."""
        floor.swap(".", self._twist.floor)
        return (
            {} if self._twist.floor == "." else dict.fromkeys(floor.cells("$%@"), self._twist.floor)
        )

    def _setup(self, floor: FloorPlan, lair: Cell) -> Setup:
        """Set a monster off towards the players, as nearly as is open."""
        start = floor.cells("@")[0]
        ways = [way for way in DIRECTIONS if floor.is_open(lair.step(way))]
        return Setup(
            min(ways, key=lambda way: lair.step(way).steps_to(start)), self._delay + SLOWER
        )

    def _waves(self) -> tuple[WavePlan, ...]:
        """Return the job's waves, and then the gremlins that the depth adds, three at a time."""
        more = MORE_GREMLINS.at(self._depth)
        waves = [*self._job.waves.split(), *wrap("G" * more, 3)]
        if self._twist.crowd > 1:
            waves = [wave * self._twist.crowd for wave in waves or ["G"]]
        return tuple(WavePlan(wave, WAVE_GAP * n) for n, wave in enumerate(waves, 1))
