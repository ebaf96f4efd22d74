"""The figures in docs/built-in.md: whole runs, random steering, or the autopilot's wins."""

from argparse import ArgumentParser
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, product
from random import Random
from statistics import median

from tools.bench.autopilot import attempt, summary
from tools.fallible import play
from warehouse.autopilot.search import TIME_LIMIT
from warehouse.levels import Level
from warehouse.levels.generate.overtime import overtime_level
from warehouse.levels.generate.overtime.twists import PLAIN, SHIFTS
from warehouse.modes.overtime.forklifts import FORKLIFTS
from warehouse.modes.overtime.mode import OvertimeMode, rivals
from warehouse.rules import DIRECTIONS, TICKS_A_SECOND, UPGRADES, GameStage, Move, State

STAGE_LIMIT = 300  # Seconds of play, after which the run or the stage counts as lost.
FIRST_SEED, MIDDLE_DEPTHS, SPARE_LIVES = 2000, range(7, 14), 999
TURNS, TELEPORTS = 0.4, 0.02  # The shares of random moves that change direction, and teleport.


def play_run(mode: OvertimeMode) -> tuple[int, float]:
    """Have the fallible driver take cards at random. Return the stages cleared, and the minutes."""
    chance, ticks = Random(mode.seed), 0
    while mode.depth <= mode.twist.last_depth:
        while mode.choices:
            mode = mode.taking(chance.choice(mode.offers))
        stage = play(mode.load_level(), 0, STAGE_LIMIT).level.simulate()
        ticks += stage.tick
        if stage.state is not State.WON:
            break
        mode = mode.after(stage)
    return mode.depth - 1, round(ticks / TICKS_A_SECOND / 60, 1)


def runs(starts: list[OvertimeMode]) -> None:
    ends = sorted(map(play_run, starts))
    wins = [minutes for stages, minutes in ends if stages == PLAIN.last_depth]
    print(f"won {len(wins)} of {len(ends)}, in a median of {median(wins or [0])} minutes")
    print("(stages cleared, minutes):", *ends)


def fullest_sets() -> Iterator[tuple[str, ...]]:
    """Yield each way to add rivals to all the upgrades that have none, but for Danger money."""
    picky = [word for word in UPGRADES if rivals(word, UPGRADES)]
    easy = tuple(word for word in UPGRADES if word not in (*picky, "danger"))
    for held in (*combinations(picky, 1), *combinations(picky, 2)):
        if [word for word in picky if not rivals(word, held)] == list(held):
            yield easy + held


def steer_at_random(level: Level, seconds: int = STAGE_LIMIT) -> GameStage:
    stage, chance, way = level.build(), Random(level.seed), DIRECTIONS[0]
    while stage.state is State.PLAYING and stage.tick < seconds * TICKS_A_SECOND:
        way = chance.choice(DIRECTIONS) if chance.random() < TURNS else way
        stage.step(Move.teleport() if chance.random() < TELEPORTS else Move(way))
        stage.step()
    return stage


def random(starts: list[OvertimeMode]) -> None:
    levels = [overtime_level(mode.seed, depth) for mode in starts for depth in MIDDLE_DEPTHS]
    for held in fullest_sets():
        ends = [steer_at_random(replace(level, upgrades=held)).state for level in levels]
        print(f"{' '.join(held)}: won {ends.count(State.WON)} of {len(ends)}", flush=True)


def autopilot(starts: list[OvertimeMode], mess_seconds: int = 0) -> None:
    """Solve every stage with no teleport, after some random steering with lives to spare."""
    trials = {}
    for start, depth in product(starts, range(1, PLAIN.last_depth + 1)):
        mode = replace(start, depth=depth, lives=SPARE_LIVES)
        stage = steer_at_random(replace(mode.load_level(), teleports=0), mess_seconds)
        if stage.state is State.PLAYING:
            trials[mode.caption] = attempt(stage, TIME_LIMIT)
    print(summary(list(trials.values())))
    print("not won:", [caption for caption, trial in trials.items() if not trial.ticks])


def messes(starts: list[OvertimeMode]) -> None:
    autopilot(starts, mess_seconds=120)


def main(args: list[str]) -> None:
    measures = {measure.__name__: measure for measure in (runs, random, autopilot, messes)}
    parser = ArgumentParser(prog="python -m tools.bench overtime", description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--seeds", type=int, default=10)
    parser.add_argument("--forklift", choices=FORKLIFTS, default="")
    parser.add_argument("--shift", type=int, choices=range(1, len(SHIFTS) + 1), default=1)
    options = parser.parse_args(args)
    mode = OvertimeMode(1, FIRST_SEED, forklift=options.forklift, shift=options.shift - 1).anew()
    measures[options.measure]([replace(mode, seed=mode.seed + n) for n in range(options.seeds)])
