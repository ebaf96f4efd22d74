"""Proves each puzzle's par by a full search, and prints the table in docs/puzzles.md."""

from argparse import ArgumentParser
from math import log2

from warehouse.autopilot.shortest import Shortest
from warehouse.levels import catalog, packs

HEADING = "| No. | Title | Par | Proved shortest | Positions | Difficulty |\n" + "|---" * 6 + "|"


def main(args: list[str]) -> None:
    parser = ArgumentParser(prog="python -m tests.bench puzzles", description=__doc__)
    numbers = range(1, len(packs.level_ids("puzzles")) + 1)
    parser.add_argument("numbers", type=int, nargs="*", default=numbers)
    chosen = parser.parse_args(args).numbers
    if not set(chosen) <= set(numbers):
        parser.error(f"the puzzles are numbered 1 to {len(numbers)}")
    print(HEADING)
    for number in chosen:
        print(row(number), flush=True)


def row(number: int) -> str:
    level = catalog.built_in(f"puzzles/{number:02}")
    search = Shortest(level.build())
    while not search.is_done:
        search.work(1)
    proof = "yes" if search.moves and len(search.moves) == level.par else f"no: {search.status}"
    difficulty = round(level.par * log2(search.positions))
    cells = f"{number:02}", level.title, level.par, proof, f"{search.positions:,}", difficulty
    return f"| {' | '.join(map(str, cells))} |"
