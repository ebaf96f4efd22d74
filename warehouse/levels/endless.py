"""Endless: a run of generated stages that get harder, all from one seed."""

from datetime import date

from .generator import Recipe, deal
from .level import Level


def daily_seed(day: date) -> int:
    """Return the seed that everybody shares on one day: its date, as in 20261225."""
    return int(day.strftime("%Y%m%d"))


def endless_level(seed: int, depth: int) -> Level:
    """Return the stage at `depth`, counted from 1, of the run that `seed` names."""
    cast = "MSFRNCAXWT"[: 1 + depth]
    return deal(Recipe(f"Endless {depth}", cast, boxes=150), seed * 1000 + depth)
