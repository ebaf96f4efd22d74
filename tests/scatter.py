"""Levels of any size with things dropped at random, for the benchmarks and the soak."""

from dataclasses import replace
from itertools import cycle, islice
from random import Random

from warehouse import Level
from warehouse.levels.level import WavePlan, monster_kinds

WHOLE_CAST = "".join(monster_kinds())


def scatter(width, height, boxes, monsters, cast=WHOLE_CAST, seed=1, walls=0, **headers):
    """One box in twenty is sticky. The first player starts in the middle."""
    symbols = "%" * (boxes // 20) + "$" * (boxes - boxes // 20) + "#" * walls
    cells = list((symbols + "".join(islice(cycle(cast), monsters))).ljust(width * height - 1, "."))
    Random(seed).shuffle(cells)
    cells.insert(height // 2 * width + width // 2, "@")
    rows = tuple("".join(cells[y * width : (y + 1) * width]) for y in range(height))
    return Level(rows, seed=seed, **headers)


def with_floors_and_waves(level, chance):
    """Return a level with special floors on a third of its free cells, and two waves."""
    free = list(level.cells("."))
    floors = {cell: chance.choice("^>v<~~~=!|") for cell in chance.sample(free, len(free) // 3)}
    rows = [
        "".join(floors.get((x, y), symbol) for x, symbol in enumerate(row))
        for y, row in enumerate(level.rows)
    ]
    waves = [WavePlan("".join(chance.sample(WHOLE_CAST, 3)), tick) for tick in (60, None)]
    return replace(level, rows=tuple(rows), under={next(level.cells("@")): "/"}, waves=tuple(waves))
