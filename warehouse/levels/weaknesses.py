"""What kills a monster besides a trap, found by asking the rules on a tiny stage."""

from copy import copy

from warehouse.rules import Actor, Box, Cell, Direction, Monster, Player, Push, Stage


def breaks_under_forklift(monster: Monster) -> bool:
    return _is_crushed(monster, by=[Player()])


def breaks_under_box(monster: Monster) -> bool:
    return _is_crushed(monster, by=[Player(), Box()])


def _is_crushed(monster: Monster, by: list[Actor]) -> bool:
    """Say whether a row would crush the monster against the edge."""
    row = [*by, copy(monster)]
    stage = Stage(len(row), 1)
    for x, actor in enumerate(row):
        stage.place(actor, Cell(x, 0))
    return bool(Push(stage, row[0], Direction.E).victims())
