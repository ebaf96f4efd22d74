"""The table in docs/built-in.md: python -m tools.bench siege [--tries N]"""

from argparse import ArgumentParser
from statistics import mean, median

from tools.bench.fallible import play
from warehouse import load_level
from warehouse.gameplay.stars import stars
from warehouse.levels import packs
from warehouse.rules import TICKS_A_SECOND, State

NEAR = 2  # Cells.
FIRST_SEED = 100  # The levels were tuned on others.


def first_bite(level, ticks):
    """Return the tick on which a forklift that never moves is first hurt, if it is that soon."""
    stage = level.build()
    lives = stage.lives
    while stage.tick < ticks and stage.lives == lives and stage.state is State.PLAYING:
        stage.step()
    return stage.tick if stage.lives < lives else None


def share_near_monsters(level):
    """Return how much of the stored win is spent within two cells of a monster."""
    stage, ticks = level.build(), []
    for turn in level.moves:
        stage.step(*turn)
        (here,) = stage.player_cells()
        ticks.append(any(stage.cell_of(m).steps_to(here) <= NEAR for m in stage.monsters))
    return mean(ticks)


def row(level_id, tries):
    level = load_level(level_id)
    games = [play(level, FIRST_SEED + number) for number in range(tries)]
    wins = [game for game in games if game.state is State.WON]
    earned = [stars(level, game.level.simulate()) for game in wins]
    bite = first_bite(level, 60 * TICKS_A_SECOND)
    cells = [
        level_id[-2:],
        level.title,
        level.challenge.words,
        level.par // TICKS_A_SECOND,
        f"{bite / TICKS_A_SECOND:.0f}" if bite else "",
        f"{share_near_monsters(level):.0%}",
        len(wins),
        f"{median(game.seconds for game in wins):.0f}" if wins else "",
        *(sum(each[star] for each in earned) for star in (1, 2)),
    ]
    return f"| {' | '.join(map(str, cells))} |"


def main(args):
    parser = ArgumentParser(prog="python -m tools.bench siege", description=__doc__)
    parser.add_argument("levels", nargs="*", default=packs.level_ids("siege"))
    parser.add_argument("--tries", type=int, default=20)
    options = parser.parse_args(args)
    for level_id in options.levels:
        print(row(level_id, options.tries), flush=True)
