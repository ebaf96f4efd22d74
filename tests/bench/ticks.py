"""How long the rules take for one tick."""

import time
from random import Random
from statistics import median

from tests.scatter import WHOLE_CAST, scatter
from warehouse import Move
from warehouse.rules import DIRECTIONS

TICKS, RUNS = 200, 7


def tick_time(side, boxes, monsters, cast):
    """Return the mean microseconds of a tick with a player driving at random: the median run."""
    start = scatter(side, side, boxes, monsters, cast, lives=TICKS).build()
    moves = [Move(way) for way in Random(1).choices(DIRECTIONS, k=TICKS)]
    times = []
    for _ in range(RUNS):
        stage, began = start.copy(), time.process_time()
        for move in moves:
            stage.step(move)
        times.append((time.process_time() - began) / stage.tick * 1e6)
    return median(times)


def main(args):
    for name, cast in (("standard monsters", "M"), ("the whole cast", WHOLE_CAST)):
        print(f"A tick with {name}")
        for side, boxes, monsters in ((20, 100, 4), (64, 1000, 40), (200, 10_000, 400)):
            micros = tick_time(side, boxes, monsters, cast)
            print(f"  {side}x{side}, {boxes:,} boxes, {monsters} monsters: {micros:,.0f} us")
        print(
            "  200x200, boxes from 1,000 to 10,000: "
            f"x{micros / tick_time(200, 1000, 400, cast):.2f}"
        )
        print(
            f"  200x200, monsters from 40 to 400: x{micros / tick_time(200, 10_000, 40, cast):.1f}"
        )
        print(
            "  200x200, monsters from 400 to 4,000: "
            f"x{tick_time(200, 10_000, 4000, cast) / micros:.1f}"
        )
