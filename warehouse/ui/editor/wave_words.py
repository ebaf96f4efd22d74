"""What is said about waves and doors."""

from collections import defaultdict
from itertools import cycle

from warehouse.levels.level import Level, WavePlan
from warehouse.rules import Cell
from warehouse.ui.play import wording


def when_of(plan: WavePlan) -> str:
    return f"At {wording.clock(plan.tick)}" if plan.tick else "When clear"


def door_name(door: Cell | None) -> str:
    return f"Door {door.x},{door.y}" if door else "Each door"


def waves_by_door(level: Level) -> dict[Cell, list[int]]:
    """Return the numbers, from 1, of the waves that come in at each door that is used."""
    turns = cycle(level.doors if level.waves else ())
    numbers = defaultdict(list)
    for number, plan in enumerate(level.waves, 1):
        for door in {plan.door or next(turns) for _ in plan.symbols}:
            numbers[door].append(number)
    return dict(numbers)


def listed(numbers: list[int], most: int, between: str) -> str:
    """Write the first few of some numbers."""
    return between.join(map(str, numbers[:most])) + "..." * (len(numbers) > most)
