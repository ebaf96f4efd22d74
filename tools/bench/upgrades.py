"""What each upgrade is worth to the fallible driver, on the same stages with it and without."""

from argparse import ArgumentParser
from collections import Counter
from dataclasses import replace
from statistics import mean, stdev

from tools.fallible import play
from warehouse.levels import Level
from warehouse.levels.generate.overtime import overtime_level
from warehouse.rules import UPGRADES, State, Use

LIMIT = 120  # In seconds of play.
Result = dict[str, float]


def result(level: Level, upgrades: list[str]) -> Result:
    """Play one try. A stage that is not won counts as taking all of the time."""
    game = play(replace(level, upgrades=tuple(upgrades)), 0, LIMIT)
    stage, won = game.level.build(), game.state is State.WON
    events = [event for turn in game.level.moves for event in stage.step(*turn)]
    return {
        "won %": 100 * won,
        "lives lost": game.lives_lost,
        "seconds": game.seconds if won else LIMIT,
        "score": stage.score.total,
        "uses": sum(isinstance(event, Use) for event in events),
    }


def gain(figure: str, results: list[Result], plain: list[Result]) -> str:
    """Give the mean change in a figure, stage for stage, and its standard error."""
    changes = [new[figure] - old[figure] for new, old in zip(results, plain, strict=True)]
    return f"{figure} {mean(changes):+7.2f} ({stdev(changes) / len(changes) ** 0.5:.2f})"


def main(args: list[str]) -> None:
    parser = ArgumentParser(prog="python -m tools.bench upgrades", description=__doc__)
    parser.add_argument("hands", nargs="*", metavar="HAND", help="as in horn+magnet; else each one")
    parser.add_argument("--seeds", type=int, default=4, choices=range(2, 1000), metavar="N")
    parser.add_argument("--depths", type=int, nargs="+", default=[2, 4, 6, 8, 10, 11, 13, 17])
    options = parser.parse_args(args)
    if unknown := {word for hand in options.hands for word in hand.split("+")} - UPGRADES.keys():
        parser.error(f"no upgrade is called {', '.join(unknown)}: use {', '.join(UPGRADES)}")
    levels = [overtime_level(s, depth) for s in range(options.seeds) for depth in options.depths]
    plain, results = [result(level, []) for level in levels], {}
    means = (f"{figure} {mean(each[figure] for each in plain):.2f}" for figure in plain[0])
    print(f"none, on {len(levels)} stages:", *means, sep="  ", flush=True)
    for hand in options.hands or UPGRADES:
        results[hand] = [result(level, hand.split("+")) for level in levels]
        print(f"{hand:8}", *(gain(f, results[hand], plain) for f in plain[0]), sep="  ", flush=True)
    times = ({hand: results[hand][n]["seconds"] for hand in results} for n in range(len(levels)))
    quickest = [hand for row in times for hand in row if row[hand] == min(row.values()) < LIMIT]
    print("Stages that each won soonest:", dict(Counter(quickest).most_common()))
