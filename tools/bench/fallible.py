"""How hard levels are for a model of a decent player, who is late, slow and blind to the dice."""

from argparse import ArgumentParser
from dataclasses import replace
from statistics import mean, median
from time import process_time
from typing import NamedTuple

from tests.fallible_driver import FallibleDriver
from warehouse.levels import Level, LevelError, catalog, packs
from warehouse.rules import State

TICKS_A_SECOND = 10
TIME_LIMIT = 180  # In seconds of play.


class Game(NamedTuple):
    """How one try ended. Its level holds the moves, so it can be saved and watched."""

    level: Level
    state: State
    seconds: float
    lives_lost: int


def play(level: Level, seed: int, limit: float = TIME_LIMIT) -> Game:
    """Play one try, alone. The seed varies both the level's dice and the driver's choices."""
    level = replace(level, seed=level.seed + seed, players=1)
    stage, driver, turns = level.build(), FallibleDriver(seed), []
    while stage.state is State.PLAYING and stage.tick < limit * TICKS_A_SECOND:
        turns.append(driver.turn(stage))
        stage.step(*turns[-1])
    seconds = stage.tick / TICKS_A_SECOND
    return Game(level.with_moves(turns), stage.state, seconds, level.lives - stage.lives)


def summary(games: list[Game]) -> str:
    wins = [game.seconds for game in games if game.state is State.WON]
    timeouts = sum(game.state is State.PLAYING for game in games)
    return (
        f"won {len(wins):2} of {len(games)}, timed out {timeouts:2}, "
        f"median win {f'{median(wins):3.0f}' if wins else '  -'} s, "
        f"lives lost {mean(game.lives_lost for game in games):.1f}"
    )


def main(args: list[str]) -> None:
    parser = ArgumentParser(prog="python -m tools.bench fallible", description=__doc__)
    parser.add_argument("levels", nargs="*", metavar="LEVEL", help="ids or files; else the Siege")
    parser.add_argument("--tries", type=int, default=10)
    parser.add_argument("--limit", type=float, default=TIME_LIMIT, help="seconds of play a try")
    options = parser.parse_args(args)
    if options.tries < 1:
        parser.error("--tries must be 1 or more")
    try:
        levels = {n: catalog.load_level(n) for n in options.levels or packs.level_ids("siege")}
    except LevelError as error:
        parser.error(str(error))
    for name, level in levels.items():
        began = process_time()
        games = [play(level, seed, options.limit) for seed in range(options.tries)]
        cost = (process_time() - began) / options.tries
        print(f"{name}: {summary(games)} ({cost:.1f} s of CPU a try)", flush=True)
