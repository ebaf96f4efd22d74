"""Measure levels with the fallible driver, and store a win in a level's file.

python -m tools.levels measure [LEVEL ...] [--tries N] [--seed N]
python -m tools.levels record FILE ... [--tries N]
"""

import re
from argparse import ArgumentParser
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from statistics import mean, median

from tools.fallible import TIME_LIMIT, FallibleDriver, play
from warehouse.gameplay.playthrough import Playthrough
from warehouse.gameplay.stars import stars
from warehouse.levels import Level, packs, write_level
from warehouse.levels.catalog import load_level
from warehouse.rules import TICKS_A_SECOND, GameStage, State

REWIND_TICKS = 40
MOST_REWINDS = 30


def live_share(ends: Iterable[GameStage]) -> float:
    """Return the share of the kills that were traps shut on something that was moving."""
    return mean([kill.is_live for end in ends for kill in end.kills] or [0])


def measure(name: str, seeds: range) -> str:
    level = load_level(name)
    games = [play(level, seed) for seed in seeds]
    ends = [game.level.simulate() for game in games if game.state is State.WON]
    earned = [stars(level, end) for end in ends]
    seconds = f"{median(end.tick for end in ends) / TICKS_A_SECOND:.0f}" if ends else "-"
    return (
        f"{name}: won {len(ends)} of {len(games)}, "
        f"timed out {sum(game.state is State.PLAYING for game in games)}, "
        f"median win {seconds} s, lives lost {mean(game.lives_lost for game in games):.1f}, "
        f"live traps {live_share(ends):.0%}, "
        f"second star {sum(each[1] for each in earned)}, third {sum(each[2] for each in earned)}"
    )


def unhurt_game(level: Level, seed: int) -> Playthrough:
    """Let the driver play the level as it stands, and rewind whenever it loses a life."""
    game = Playthrough(replace(level, players=1))
    for attempt in range(MOST_REWINDS):
        driver = FallibleDriver(seed * MOST_REWINDS + attempt)
        game.step(())  # So that no two moves come in ticks running.
        while not game.is_over and game.stage.tick < TIME_LIMIT * TICKS_A_SECOND:
            game.step(driver.turn(game.stage))
            if game.stage.bites:
                break
        if not game.stage.bites:
            break
        game.undo(REWIND_TICKS + attempt)
    return game


def record(path: Path, tries: int) -> str:
    """Store the best of some wins: by its stars, its live traps and then its speed."""
    level = load_level(path)

    def merit(game: Playthrough) -> tuple[int, float, int]:
        return sum(stars(level, game.stage)), live_share([game.stage]), -game.stage.tick

    best = max((unhurt_game(level, seed) for seed in range(tries)), key=merit)
    if best.stage.state is not State.WON:
        return f"{path}: no win was found"
    moves = re.findall(r"^moves:.*\n", write_level(level.with_moves(best.turns)), re.M)
    headers, _, rows = re.sub(r"(?m)^moves:.*\n", "", path.read_text("utf-8")).rpartition("\n\n")
    path.write_text(f"{headers}\n{''.join(moves)}\n{rows}", "utf-8")
    earned, share, _ = merit(best)
    return f"{path}: {best.stage.tick} ticks, {earned} stars, live traps {share:.0%}"


def main() -> None:
    parser = ArgumentParser(prog="python -m tools.levels", description=__doc__)
    parser.add_argument("job", choices=["measure", "record"])
    parser.add_argument("levels", nargs="*", default=packs.level_ids("siege"))
    parser.add_argument("--tries", type=int, default=10)
    parser.add_argument("--seed", type=int, default=0, help="the first try's")
    options = parser.parse_args()
    for name in options.levels:
        if options.job == "record":
            print(record(Path(name), options.tries), flush=True)
        else:
            print(measure(name, range(options.seed, options.seed + options.tries)), flush=True)


if __name__ == "__main__":
    main()
