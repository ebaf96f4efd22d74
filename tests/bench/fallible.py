"""How hard levels are for a model of a decent player, who is late, slow and blind to the dice."""

from argparse import ArgumentParser
from collections import deque
from dataclasses import replace
from random import Random
from statistics import mean, median
from time import process_time
from typing import NamedTuple

from warehouse.autopilot.driver import Driver
from warehouse.levels import Level, catalog, packs
from warehouse.levels.moves import Turn
from warehouse.rules import Move, Stage, State

LAG, PACE = 3, 2  # In ticks.
TICKS_A_SECOND = 10
TIME_LIMIT = 180  # In seconds of play.


class FallibleDriver:
    """Shows a Driver the monsters as they were LAG ticks ago, on a stage with other dice."""

    def __init__(self, seed: int) -> None:
        self._chance = Random(seed)
        self._driver = Driver(0, PACE, LAG, self._chance)
        self._sightings = deque(maxlen=LAG + 1)
        self._rests_until = 0

    def turn(self, stage: Stage) -> Turn:
        """Return what to do in this tick. It must be asked in every tick."""
        self._sightings.append(
            {m: (stage.cell_of(m), m.heading, m.announcement) for m in stage.monsters}
        )
        if stage.tick < max(LAG, self._rests_until):
            return ()
        move = self._decide(self.believed(stage))
        self._rests_until = stage.tick + (PACE if move else 1)
        return (move,) if move else ()

    def believed(self, stage: Stage) -> Stage:
        """Return the boxes and the forklift as they are, and the monsters as they were."""
        view, seen = stage.copy(), self._sightings[0]
        view.seed, view.tick = self._chance.getrandbits(32), stage.tick - LAG
        for real, monster in reversed(list(zip(stage.monsters, view.monsters, strict=True))):
            if real not in seen:
                view.remove(monster)
                continue
            cell, monster.heading, monster.announcement = seen[real]
            if not view.at(cell):
                view.place(monster, cell)
        return view

    def _decide(self, view: Stage) -> Move | None:
        deciding = self._driver.decide(view)
        try:
            while True:
                next(deciding)
        except StopIteration as decided:
            return decided.value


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
    parser = ArgumentParser(prog="python -m tests.bench fallible", description=__doc__)
    parser.add_argument("levels", nargs="*", metavar="LEVEL", help="ids or files; else the Siege")
    parser.add_argument("--tries", type=int, default=10)
    parser.add_argument("--limit", type=float, default=TIME_LIMIT, help="seconds of play a try")
    options = parser.parse_args(args)
    for name in options.levels or packs.level_ids("siege"):
        level, began = catalog.load_level(name), process_time()
        games = [play(level, seed, options.limit) for seed in range(options.tries)]
        cost = (process_time() - began) / options.tries
        print(f"{name}: {summary(games)} ({cost:.1f} s of CPU a try)", flush=True)
