"""Proves by a full search that each puzzle's par is its shortest win."""

from argparse import ArgumentParser

from warehouse.autopilot.shortest import Shortest
from warehouse.levels import catalog, packs


def main(args: list[str]) -> None:
    parser = ArgumentParser(prog="python -m tools.bench puzzles", description=__doc__)
    numbers = range(1, len(packs.level_ids("puzzles")) + 1)
    parser.add_argument("numbers", type=int, nargs="*", default=numbers)
    chosen = parser.parse_args(args).numbers
    if not set(chosen) <= set(numbers):
        parser.error(f"the puzzles are numbered 1 to {len(numbers)}")
    for number in chosen:
        print(verdict(number), flush=True)


def verdict(number: int) -> str:
    level = catalog.built_in(f"puzzles/{number:02}")
    search = Shortest(level.build())
    while not search.is_done:
        search.work(1)
    is_proved = search.moves and len(search.moves) == level.par
    proof = "is shortest" if is_proved else f"is NOT proved: {search.status}"
    return f"{number:02} {level.title}: par {level.par} {proof} ({search.positions:,} positions)"
