"""Dealing the stage at each depth of a run."""

from dataclasses import replace
from functools import lru_cache
from itertools import count

from warehouse.levels.challenge import Challenge
from warehouse.levels.generate.dice import Dice
from warehouse.levels.generate.endless import Ramp
from warehouse.levels.generate.overtime.drawings import ANY_ZONE, PLANS
from warehouse.levels.generate.overtime.floor_plan import FloorPlan
from warehouse.levels.generate.overtime.jobs import DEPARTMENTS
from warehouse.levels.generate.overtime.twists import PLAIN, Twist
from warehouse.levels.level import Level, Setup, WavePlan
from warehouse.rules import Cell

# Times are in ticks.
DELAY = Ramp(10, 4, depth=22)
NEST_TIME = Ramp(70, 35, depth=25)
MORE_NESTS = Ramp(0, 3, depth=40)
MORE_GREMLINS = Ramp(1, 36, depth=90)
PAR = Ramp(400, 650, depth=15)
WAVES, WAVE_GAP = 3, 70
BOSS_PAR, BOSS_WAVE_GAP = 300, 120
SAFE_START, HEAD_START, QUICKEST_STARTER = 30, 6, 6  # Ticks, steps, and ticks a step.
GLUE_A_MONSTER, NEEDS_NO_GLUE = 4, "GOSF"
CHALLENGES = (Challenge("unhurt"), Challenge("streak", 3))


@lru_cache(maxsize=4)
def overtime_level(seed: int, depth: int, twist: Twist = PLAIN) -> Level:
    """Return the stage at `depth`, counted from 1, of the run that `seed` names."""
    dealer = Dealer(seed, depth, twist)
    deals = (dealer.deal(Dice(f"{seed}/{depth}/{attempt}")) for attempt in count())
    return next(filter(_starts_fairly, deals))


def _starts_fairly(level: Level) -> bool:
    """Say whether two parked forklifts see no bite and no death in the first three seconds."""
    stage = replace(level, players=2).build()
    lives = stage.lives
    for _ in range(SAFE_START):
        stage.step()
    return stage.lives == lives and not stage.kills


class Dealer:
    """Knows one stage's job and plan, neither of which a run soon repeats, and deals the rest."""

    def __init__(self, seed: int, depth: int, twist: Twist) -> None:
        self._depth, self._twist, self._is_boss = depth, twist, twist.has_boss(depth)
        self._department = DEPARTMENTS[twist.zone_at(depth)]
        visit, place = divmod(depth - 1, twist.zone_length)
        jobs = Dice(f"{seed}/jobs/{visit}").shuffled(self._department.jobs)
        self._job = self._department.boss if self._is_boss else jobs[place]
        self._cast = self._job.cast + "O" * MORE_NESTS.at(depth) + twist.guests
        self._plan = Dice(f"{seed}/plans").shuffled(PLANS)[depth % len(PLANS)]
        self._delay = max(DELAY.last, DELAY.at(depth) - twist.haste)

    def deal(self, dice: Dice) -> Level:
        floor = FloorPlan(self._plan, dice)
        floor.furnish(self._department.rooms, ANY_ZONE)
        floor.swap("^>v<x", self._department.floors)
        lairs = floor.lairs(HEAD_START, past_gates=not self._is_boss)
        monsters = dict(zip(lairs, self._cast, strict=False))
        floor.symbols |= monsters
        floor.swap("*.", self._twist.floor * 2)
        self._spread_glue(floor, list(monsters), dice)
        setups = {lair: self._setup(floor, lair) for lair in monsters if monsters[lair] != "O"}
        return replace(self._level(floor, dice), setups=setups)

    def _level(self, floor: FloorPlan, dice: Dice) -> Level:
        twist = self._twist
        covered = [] if twist.floor == PLAIN.floor else floor.cells("$%@&" + self._cast)
        return Level(
            floor.rows,
            self._job.title,
            self._job.tip,
            delay=self._delay,
            seed=dice.pick(range(1_000_000)),
            par=PAR.at(self._depth) // 50 * 50 + BOSS_PAR * self._is_boss,
            challenge=dice.pick(CHALLENGES),
            zone=twist.look or twist.zone_at(self._depth),
            nest_time=NEST_TIME.at(self._depth),
            under=dict.fromkeys(covered, twist.floor),
            waves=self._waves(),
            is_built_in=True,
        )

    def _spread_glue(self, floor: FloorPlan, lairs: list[Cell], dice: Dice) -> None:
        """Make some boxes sticky, where they can be pushed, and no monster starts by them."""
        needs = self._is_boss + sum(kind not in NEEDS_NO_GLUE for kind in self._cast)
        boxes = [box for box in floor.loose_boxes() if min(map(box.steps_to, lairs)) > 2]
        amount = GLUE_A_MONSTER * needs + self._twist.glue
        floor.symbols |= dict.fromkeys(dice.shuffled(boxes)[:amount], "%")

    def _setup(self, floor: FloorPlan, lair: Cell) -> Setup:
        """Those who start on the floor are slower than those who come later."""
        return Setup(floor.way_out(lair), max(self._delay + 1, QUICKEST_STARTER))

    def _waves(self) -> tuple[WavePlan, ...]:
        """Share the depth's gremlins out among the job's waves. They come soon: no waiting."""
        more = "G" * MORE_GREMLINS.at(self._depth)
        own = [*self._job.waves.split(), *[""] * WAVES]
        waves = filter(None, (own[n] + more[n::WAVES] for n in range(WAVES)))
        gap = BOSS_WAVE_GAP if self._is_boss else WAVE_GAP
        return tuple(WavePlan(wave * self._twist.crowd, gap * n) for n, wave in enumerate(waves, 1))
