"""How often and how quickly the autopilot wins a dealt level, or a pack, as with --pack siege."""

from argparse import ArgumentParser
from statistics import median
from time import process_time
from typing import NamedTuple

from warehouse.autopilot.search import TIME_LIMIT, Search
from warehouse.levels import catalog, packs
from warehouse.rules import GameStage, State

SLICE = 0.008  # What a window can spare in each frame.


class Trial(NamedTuple):
    """How one search went, in seconds of CPU time."""

    seconds: float
    ticks: int | None
    slices: list[float]


def attempt(stage: GameStage, limit: float) -> Trial:
    """Search a stage in slices, as a window does, and check any line by replaying it."""
    began = process_time()
    search, slices = Search(stage.copy()), []
    while not search.is_done and (now := process_time()) - began < limit:
        search.work(SLICE)
        slices.append(process_time() - now)
    seconds = process_time() - began
    if search.moves is None:
        return Trial(seconds, None, slices)
    lives = stage.lives
    for turn in search.moves:
        stage.step(*turn)
    if stage.state is not State.WON or stage.lives < lives:
        raise SystemExit(f"the line for the stage with seed {stage.seed} is not a clean win")
    return Trial(seconds, len(search.moves), slices)


def summary(trials: list[Trial]) -> str:
    seconds = [trial.seconds for trial in trials]
    lines = [trial.ticks for trial in trials if trial.ticks is not None]
    return (
        f"won {len(lines)} of {len(trials)}, median {median(seconds):.2f} s, "
        f"slowest {max(seconds):.2f} s, median line {median(lines or [0]):.0f} ticks"
    )


def main(args: list[str]) -> None:
    parser = ArgumentParser(prog="python -m tools.bench autopilot", description=__doc__)
    parser.add_argument("--seeds", type=int, default=100, help="play seeds 1 to this")
    parser.add_argument("--deal", default="classic", help="what they deal, such as endless/10")
    parser.add_argument("--pack", choices=packs.all_packs(), help="play these instead")
    parser.add_argument("--limit", type=float, default=TIME_LIMIT, help="CPU seconds for each")
    options = parser.parse_args(args)
    seeds = range(1, options.seeds + 1)
    if options.pack:
        levels = {name: catalog.built_in(name) for name in packs.level_ids(options.pack)}
    else:
        levels = {f"seed {n}": catalog.built_in(options.deal, n) for n in seeds}
    trials = {name: attempt(level.build(), options.limit) for name, level in levels.items()}
    print(f"{options.pack or options.deal}: {summary(list(trials.values()))}")
    if missed := [name for name, trial in trials.items() if trial.ticks is None]:
        print("not won:", ", ".join(missed))
    slices = sorted(1000 * seconds for trial in trials.values() for seconds in trial.slices)
    print(
        f"slices of {1000 * SLICE:.0f} ms: 99% within {slices[len(slices) * 99 // 100]:.1f} ms, "
        f"longest {slices[-1]:.1f} ms"
    )
