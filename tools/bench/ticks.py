"""How long the rules take for one tick."""

import gc
import time
from math import inf
from random import Random

from tests.cast import CAST
from tests.scatter import scatter
from warehouse import Move, read_level
from warehouse.rules import DIRECTIONS

Size = tuple[int, int, int]

TICKS, RUNS = 200, 7
SIZES = [(20, 100, 4), (64, 1000, 40), (200, 10_000, 400)]  # The side, the boxes and the monsters.
FEW_BOXES, FEW_MONSTERS, MANY_MONSTERS = (200, 1000, 400), (200, 10_000, 40), (200, 10_000, 4000)


def tick_times(cast: str, sizes: list[Size]) -> dict[Size, float]:
    """Return the mean microseconds of a tick on each size of stage, with a random driver.

    The sizes take turns and the best run counts, so that a busy machine slows them all alike.
    """
    levels = {size: scatter(size[0], *size, cast, lives=TICKS) for size in sizes}
    moves = [Move(way) for way in Random(1).choices(DIRECTIONS, k=TICKS)]
    best = dict.fromkeys(sizes, inf)
    for size in sizes * RUNS:
        stage = levels[size].build()
        gc.collect()  # The last run's litter is not this one's cost.
        began = time.process_time()
        for move in moves:
            stage.step(move)
        best[size] = min(best[size], (time.process_time() - began) / stage.tick * 1e6)
    return best


def blast_seconds(dynamites: int) -> float:
    """Time a row of dynamites, trapped between sticky and plain boxes, until all have gone off."""
    rows = ["%" * dynamites + "$..", "X" * dynamites + "$.@", "$" * dynamites + "$.."]
    stage = read_level("\n".join(rows)).build()
    gc.collect()
    began = time.process_time()
    while stage.monsters:
        stage.step()
    return time.process_time() - began


def main(args: list[str]) -> None:
    big = SIZES[-1]
    for name, cast in (("standard monsters", "M"), ("the first 14 kinds", CAST)):
        times = tick_times(cast, [*SIZES, FEW_BOXES, FEW_MONSTERS, MANY_MONSTERS])
        print(f"A tick with {name}")
        for side, boxes, monsters in SIZES:
            print(
                f"  {side}x{side}, {boxes:,} boxes, {monsters} monsters: "
                f"{times[side, boxes, monsters]:,.0f} us"
            )
        print(f"  200x200, boxes from 1,000 to 10,000: x{times[big] / times[FEW_BOXES]:.2f}")
        print(f"  200x200, monsters from 40 to 400: x{times[big] / times[FEW_MONSTERS]:.1f}")
        print(f"  200x200, monsters from 400 to 4,000: x{times[MANY_MONSTERS] / times[big]:.1f}")
    few, many = (min(blast_seconds(count) for _ in range(RUNS)) for count in (200, 2000))
    print(f"Dynamites from 200 to 2,000: x{many / few:.1f}")
