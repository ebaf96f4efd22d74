"""Overtime's stages: a shape is stacked with boxes, and a job's monsters are let in."""

from collections.abc import Container
from dataclasses import replace
from functools import lru_cache, partial
from itertools import count

from warehouse.levels.challenge import Challenge
from warehouse.levels.format.reader import read_file
from warehouse.levels.generate import Dice, Ramp
from warehouse.levels.generate.overtime.drawings import PATTERNS, SHAPES, Drawing
from warehouse.levels.generate.overtime.jobs import DEPARTMENTS, TIPS
from warehouse.levels.generate.overtime.twists import PLAIN, Twist
from warehouse.levels.level import Level, Setup, WavePlan, monster_kinds
from warehouse.levels.packs import HOME
from warehouse.rules import DIRECTIONS, TELEPORTS, BossMonster, Cell, Direction, flood, neighbours

# Times are in ticks.
DELAY, LEAST_DELAY = Ramp(11, 6, depth=22), 4
HASTE = Ramp(0, 2, depth=60)  # It is 1 from the fourth zone on.
LATE_WAVES = Ramp(0, 8, depth=40)  # From the last boss on.
NEST_TIME, WAVE_GAP, SAFE_START = 80, 200, 30
MONSTER_PAR, MINION_PAR = 120, 40
HEAD_START, ELBOW_ROOM, STRAY_BOXES = 5, 3, 3  # Steps, open sides, and boxes.
SOLID = "#=|$%"
CHALLENGES = (Challenge("unhurt"), Challenge("streak", 2))


@lru_cache(maxsize=4)
def overtime_level(seed: int, depth: int, twist: Twist = PLAIN) -> Level:
    """Return the stage at `depth`, counted from 1, of the run that `seed` names."""
    deals = (Deal(seed, depth, twist, attempt).level() for attempt in count())
    levels = (_slowed(level, tries // 10) for tries, level in enumerate(filter(None, deals)))
    return next(filter(_starts_fairly, levels))


def _slowed(level: Level, ticks: int) -> Level:
    """Slow the monsters that start on the floor, so that some deal is sure to start fairly."""
    setups = {c: Setup(way, delay and delay + ticks) for c, (way, delay) in level.setups.items()}
    return replace(level, setups=setups)


def _starts_fairly(level: Level) -> bool:
    """Say whether one parked forklift, or two, would see no bite or death for three seconds."""
    stages = (replace(level, players=n, moves=((),) * SAFE_START).simulate() for n in (1, 2))
    return not any(stage.bites or stage.kills for stage in stages)


class Deal:
    """One attempt at a stage. Its job and shape, which a run does not soon repeat, are fixed."""

    def __init__(self, seed: int, depth: int, twist: Twist, attempt: int) -> None:
        self._depth, self._twist = depth, twist
        self._dice = Dice(f"{seed}/{depth}/{attempt}")
        self._department = DEPARTMENTS[twist.zone_at(depth)]
        visit, place = divmod(depth - 1, twist.zone_length)
        self._job = Dice(f"{seed}/jobs/{visit}").shuffled(self._department.jobs)[place]
        self._shape = Dice(f"{seed}/shapes").shuffled(SHAPES)[(depth - visit) % len(SHAPES)]
        self._symbols: dict[Cell, str] = {}

    def level(self) -> Level | None:
        """Return the stage, unless its boxes leave the monsters too little room."""
        twist, dice, is_boss = self._twist, self._dice, self._twist.has_boss(self._depth)
        level = self._lay_out_boss() if is_boss else self._lay_out_job()
        cast = twist.guests if is_boss else self._job.cast + twist.guests
        self._symbols |= dict.fromkeys(self._places(".", least_steps=2)[:STRAY_BOXES], "$")
        doors = [] if is_boss else self._cells("/")
        porches = {cell for door in doors for cell in neighbours(door)}
        self._symbols |= dict.fromkeys(porches.intersection(self._cells("$")), ".")
        reached = set(flood(self._cells("@")[0], self._is_open))
        roomy = {c for c in self._symbols if len(reached & {*neighbours(c)}) >= ELBOW_ROOM}
        handy = sorted(self._places("$", least_steps=2), key=lambda cell: cell not in roomy)
        self._symbols |= dict.fromkeys(handy[: twist.glue + self._job.glue * (not is_boss)], "%")
        # The job's own monsters start, and come in, where they can get at the players.
        lairs = sorted(self._places(".", HEAD_START), key=lambda cell: cell not in roomy)
        if len(lairs) < len(cast) or not roomy.issuperset(lairs[: len(self._job.cast)] + doors):
            return None
        self._symbols |= zip(lairs, cast, strict=False)
        haste = twist.haste + HASTE.at(self._depth)
        delay = max(LEAST_DELAY, DELAY.at(self._depth) - haste)
        setups = {c: Setup(self._clearest_way(c), delay) for c in lairs[: len(cast)]}
        for cell in self._cells(level.symbols_of(BossMonster)):
            usual = monster_kinds(level.kinds)[self._symbols[cell]].delay
            setups[cell] = Setup(delay=max(LEAST_DELAY, usual - haste))
        under = dict.fromkeys(self._cells("$%@&") + list(setups), twist.floor)
        return replace(
            level,
            rows=self._rows(level.width, level.height),
            delay=delay,
            seed=dice.pick(range(1_000_000)),
            zone=twist.look or twist.zone_at(self._depth),
            teleports=max(0, TELEPORTS + twist.teleports),
            upgrades=twist.upgrades,
            nest_time=NEST_TIME,
            pull=True,
            live_traps=True,
            setups=setups,
            under=under if twist.floor else {},
            is_built_in=True,
        )

    def _lay_out_boss(self) -> Level:
        room = read_file(HOME / f"{self._department.boss_room}.txt", is_built_in=True).level
        self._lay_out(room.rows)
        waves = self._waves(" ".join(wave.symbols for wave in room.waves)) if room.doors else ()
        return replace(room, waves=waves, moves=())

    def _lay_out_job(self) -> Level:
        """Stack the shape with a pattern, which is mirrored about the middle both ways."""
        job, shape, pattern = self._job, self._shape, self._dice.pick(PATTERNS)
        self._lay_out(shape)
        floors = dict(zip("^>v<x!", self._department.floors, strict=True))
        self._symbols = {cell: floors.get(each, each) for cell, each in self._symbols.items()}
        across, down = (self._dice.pick(range(12)) for _ in "xy")
        for cell in self._cells(":"):
            row = pattern[(abs(cell.y - len(shape) // 2) + down) % len(pattern)]
            self._symbols[cell] = row[(abs(cell.x - len(shape[0]) // 2) + across) % len(row)]
        beyond = max(1, self._depth - self._twist.last_depth)
        waves = self._waves(job.waves + " CC" * LATE_WAVES.at(beyond))
        monsters = job.cast + self._twist.guests + "".join(wave.symbols for wave in waves)
        par = sum(MINION_PAR if kind in "GFS" else MONSTER_PAR for kind in monsters)
        challenge = self._dice.pick(CHALLENGES)
        return Level(shape, job.title, TIPS[job.tip], par=par, challenge=challenge, waves=waves)

    def _lay_out(self, drawing: Drawing) -> None:
        """Copy a drawing, perhaps mirrored, and perhaps upside down."""
        if self._dice.pick([True, False]):
            drawing = tuple(row[::-1].translate(str.maketrans("<>", "><")) for row in drawing)
        if self._dice.pick([True, False]):
            drawing = tuple(row.translate(str.maketrans("^v", "v^")) for row in reversed(drawing))
        for y, row in enumerate(drawing):
            self._symbols |= {Cell(x, y): symbol for x, symbol in enumerate(row)}

    def _waves(self, own: str) -> tuple[WavePlan, ...]:
        waves = f"{self._twist.crowd} {own}".split()
        return tuple(WavePlan(wave, WAVE_GAP * number) for number, wave in enumerate(waves, 1))

    def _is_open(self, cell: Cell) -> bool:
        return self._symbols.get(cell, "#") not in SOLID

    def _clearest_way(self, cell: Cell) -> Direction:
        """Return the heading with the longest run, so that a monster that only bounces moves."""

        def run(at: Cell, way: Direction) -> int:
            return self._is_open(ahead := at.step(way)) and 1 + run(ahead, way)

        return max(self._dice.shuffled(DIRECTIONS), key=partial(run, cell))

    def _cells(self, symbols: Container[str]) -> list[Cell]:
        return [cell for cell, symbol in self._symbols.items() if symbol in symbols]

    def _places(self, symbol: str, least_steps: int) -> list[Cell]:
        """Return the cells that have a symbol and are so far from the players, in any order."""
        starts = self._cells("@&")
        far = (c for c in self._cells(symbol) if min(map(c.steps_to, starts)) >= least_steps)
        return self._dice.shuffled(far)

    def _rows(self, width: int, height: int) -> Drawing:
        rows = ("".join(self._symbols[Cell(x, y)] for x in range(width)) for y in range(height))
        return tuple(row.replace(".", self._twist.floor or ".") for row in rows)
