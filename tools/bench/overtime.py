"""The figures in docs/overtime.md: the fallible driver's runs, or the autopilot's wins."""

from argparse import ArgumentParser
from datetime import date, timedelta
from random import Random
from statistics import median, quantiles
from time import process_time

from tools.bench.autopilot import attempt, summary
from tools.fallible import play
from warehouse.autopilot.search import TIME_LIMIT
from warehouse.levels.generate.overtime import overtime_level
from warehouse.levels.generate.overtime.twists import TWISTS
from warehouse.modes.overtime import DailyMode, OvertimeMode
from warehouse.rules import TICKS_A_SECOND, State

STAGE_LIMIT = 300  # Seconds of play, after which the driver gives up. That time is not counted.
DEPTHS = range(1, 21)


def play_run(mode):
    """Play a run, taking cards at random. Return its minutes, its last depth and how it ended."""
    chance = Random(mode.seed)
    while True:
        while mode.choices:
            mode = mode.taking(chance.choice(mode.offers))
        stage = play(mode.load_level(), 0, STAGE_LIMIT).level.simulate()
        if stage.state is not State.WON:
            ticks = mode.ticks + (stage.tick if stage.state is State.LOST else 0)
            return ticks / TICKS_A_SECOND / 60, mode.depth, stage.state
        mode = mode.after(stage)


def describe(modes):
    minutes, depths, ends = zip(*map(play_run, modes), strict=True)
    low, middle, high = quantiles(minutes, method="inclusive")
    return (
        f"median {middle:.1f} minutes (quartiles {low:.1f} and {high:.1f}), "
        f"stage {median(depths):.0f} of {sorted(depths)}, gave up {ends.count(State.PLAYING)}"
    )


def runs(seeds):
    print(describe(OvertimeMode(1, seed) for seed in seeds))


def twists(seeds):
    for offset in range(len(TWISTS)):
        days = [date(2027, 1, 1) + timedelta(seed * len(TWISTS) + offset) for seed in seeds]
        modes = [DailyMode.of(day, 1) for day in days]
        print(f"{modes[0].name}: {describe(modes)}", flush=True)


def autopilot(seeds):
    trials, deals = {}, []
    for seed, depth in ((seed, depth) for seed in seeds for depth in DEPTHS):
        began = process_time()
        level = overtime_level(seed, depth)
        deals.append(process_time() - began)
        trials[seed, depth] = attempt(level, TIME_LIMIT)
    print(f"{summary(list(trials.values()))}, slowest deal {1000 * max(deals):.0f} ms")
    print("not won (seed, depth):", [deal for deal, trial in trials.items() if not trial.ticks])


def main(args):
    measures = {measure.__name__: measure for measure in (runs, twists, autopilot)}
    parser = ArgumentParser(prog="python -m tools.bench overtime", description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--seeds", type=int, choices=range(2, 100), default=10, metavar="N")
    parser.add_argument("--first", type=int, default=1000, help="it was tuned on seeds below this")
    options = parser.parse_args(args)
    measures[options.measure](range(options.first, options.first + options.seeds))
