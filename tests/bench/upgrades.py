"""What each upgrade is worth to the fallible driver, on the same stages with it and without."""

from argparse import ArgumentParser
from dataclasses import replace
from statistics import mean, stdev
from typing import NamedTuple

from tests.bench.fallible import play
from warehouse.gameplay.scoring import tally
from warehouse.levels import Level
from warehouse.levels.generate.overtime import overtime_level
from warehouse.rules import UPGRADES, State, Use

LIMIT = 120  # In seconds of play.


class Result(NamedTuple):
    """How one try went. A stage that was not won counts as taking all of the time."""

    won: float
    lives_lost: float
    seconds: float
    score: float
    uses: float


def result(level: Level, hand: str) -> Result:
    game = play(replace(level, upgrades=tuple(filter(None, hand.split("+")))), 0, LIMIT)
    stage = game.level.build()
    uses = sum(isinstance(event, Use) for turn in game.level.moves for event in stage.step(*turn))
    won = game.state is State.WON
    seconds = game.seconds if won else LIMIT
    return Result(100 * won, game.lives_lost, seconds, tally(stage).total, uses)


def gains(results: list[Result], plain: list[Result]) -> str:
    """Give the mean change in each figure, and its standard error."""
    columns = []
    for name, new, old in zip(
        Result._fields, zip(*results, strict=True), zip(*plain, strict=True), strict=True
    ):
        changes = [after - before for after, before in zip(new, old, strict=True)]
        error = stdev(changes) / len(changes) ** 0.5
        columns.append(f"{name} {mean(changes):+7.2f} ({error:.2f})")
    return "  ".join(columns)


def main(args: list[str]) -> None:
    parser = ArgumentParser(prog="python -m tests.bench upgrades", description=__doc__)
    parser.add_argument("hands", nargs="*", metavar="HAND", help="as in horn+magnet; else each one")
    parser.add_argument("--seeds", type=int, default=4)
    parser.add_argument("--depths", type=int, nargs="+", default=[3, 7, 10, 12, 14, 18])
    options = parser.parse_args(args)
    levels = [overtime_level(s, depth) for s in range(options.seeds) for depth in options.depths]
    plain = [result(level, "") for level in levels]
    means = (
        f"{name} {mean(column):.2f}"
        for name, column in zip(Result._fields, zip(*plain, strict=True), strict=True)
    )
    print(f"none, on {len(levels)} stages:", "  ".join(means), flush=True)
    for hand in options.hands or UPGRADES:
        print(f"{hand:8}", gains([result(level, hand) for level in levels], plain), flush=True)
