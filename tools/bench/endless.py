"""The autopilot's win rate at each depth of Endless, and the time that a deal takes."""

from argparse import ArgumentParser
from time import process_time

from tools.bench.autopilot import attempt, summary
from warehouse.autopilot.search import TIME_LIMIT
from warehouse.levels.generate.endless import endless_level

DEPTHS = [1, 3, 5, 10, 15, 20, 30, 45, 60, 999]


def main(args: list[str]) -> None:
    parser = ArgumentParser(prog="python -m tools.bench endless", description=__doc__)
    parser.add_argument("depths", type=int, nargs="*", default=DEPTHS)
    parser.add_argument("--seeds", type=int, default=20, help="play seeds 1 to this")
    parser.add_argument("--limit", type=float, default=TIME_LIMIT, help="CPU seconds for each")
    options = parser.parse_args(args)
    for depth in options.depths:
        trials, deals = [], []
        for seed in range(1, options.seeds + 1):
            began = process_time()
            level = endless_level(seed, depth)
            deals.append(process_time() - began)
            trials.append(attempt(level, options.limit))
        print(f"depth {depth}: {summary(trials)}, slowest deal {max(deals):.3f} s", flush=True)
