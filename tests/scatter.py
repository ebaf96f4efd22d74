"""Levels of any size with things dropped at random, for the benchmarks and the soak."""

from itertools import cycle, islice
from random import Random

from warehouse import Level
from warehouse.levels.level import monster_kinds

WHOLE_CAST = "".join(monster_kinds())


def scatter(width, height, boxes, monsters, cast=WHOLE_CAST, seed=1, walls=0, **headers):
    """One box in twenty is sticky. The first player starts in the middle."""
    symbols = "%" * (boxes // 20) + "$" * (boxes - boxes // 20) + "#" * walls
    cells = list((symbols + "".join(islice(cycle(cast), monsters))).ljust(width * height - 1, "."))
    Random(seed).shuffle(cells)
    cells.insert(height // 2 * width + width // 2, "@")
    rows = tuple("".join(cells[y * width : (y + 1) * width]) for y in range(height))
    return Level(rows, seed=seed, **headers)
