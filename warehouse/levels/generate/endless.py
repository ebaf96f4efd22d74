"""Endless: a run of generated stages that get harder, all from one seed."""

from dataclasses import replace
from math import sqrt

from warehouse.levels.generate import Dice, Ramp
from warehouse.levels.generate.generator import Recipe, deal
from warehouse.levels.level import Level
from warehouse.rules import KINDS

DEBUTS = "MSPFRADNXCTWBE"
"""The whole cast, gentlest first. One more kind joins it at each depth."""
LONERS = "CWETB"  # Two hunters or bombs of one kind would be unfair.
DEPTHS = 1000  # More than any run has, so that no two stages share a deal.


WIDTH = Ramp(15, 24, depth=20)
HEIGHT = Ramp(11, 18, depth=20)
HEAD_START = Ramp(4, 6, depth=10)
BOX_PERCENT = Ramp(40, 26, depth=30)
STICKY_BOXES = Ramp(3, 8, depth=15)
WALL_RUNS = Ramp(2, 7, depth=20)
HASTE = Ramp(-2, 2, depth=30)
MOST_MONSTERS = 12


def endless_level(seed: int, depth: int) -> Level:
    """Return the stage at `depth`, counted from 1, of the run that `seed` names."""
    number = seed * DEPTHS + depth
    width, height = WIDTH.at(depth), HEIGHT.at(depth)
    recipe = Recipe(
        f"Endless {depth}",
        _cast(depth, Dice(f"cast {number}")),
        width,
        height,
        boxes=width * height * BOX_PERCENT.at(depth) // 100,
        sticky_boxes=STICKY_BOXES.at(depth),
        wall_runs=WALL_RUNS.at(depth),
        haste=HASTE.at(depth),
        head_start=HEAD_START.at(depth),
    )
    return replace(deal(recipe, number), seed=seed, tip=_tip(depth))


def _cast(depth: int, dice: Dice) -> str:
    """Return this depth's newcomer, if it has one, and others drawn from the kinds before it."""
    known, newcomer = DEBUTS[: depth - 1], DEBUTS[depth - 1 : depth]
    deck = dice.shuffled([*known, *(symbol for symbol in known if symbol not in LONERS)])
    crowd = min(MOST_MONSTERS, round(sqrt(2 * depth)))  # It grows quickly only at first.
    return "".join([newcomer, *deck])[:crowd]


def _tip(depth: int) -> str:
    """Introduce this depth's newcomer in its own words."""
    if depth > len(DEBUTS):
        return ""
    kind = KINDS.parents[DEBUTS[depth - 1]]
    habit, _, _ = (kind.__doc__ or "").partition("\n")
    return f"{kind.name}: {habit}"
