"""What kills a monster besides a trap, found by asking the rules on a tiny stage."""

from copy import copy

from warehouse.rules import Actor, Box, Cell, Direction, Monster, Player, Push, Stage

_BREAKS_UNDER_BOX: dict[type[Monster], bool] = {}


def breaks_under_forklift(monster: Monster) -> bool:
    return _is_crushed(monster, by=[Player()])


def breaks_under_box(monster: Monster) -> bool:
    kind = type(monster)
    if kind not in _BREAKS_UNDER_BOX:
        _BREAKS_UNDER_BOX[kind] = _is_crushed(monster, by=[Player(), Box()])
    return _BREAKS_UNDER_BOX[kind]


def _is_crushed(monster: Monster, by: list[Actor]) -> bool:
    """Say whether a row would crush the monster against the edge."""
    row = [*by, copy(monster)]
    stage = Stage(len(row), 1)
    for x, actor in enumerate(row):
        stage.place(actor, Cell(x, 0))
    return bool(Push(stage, row[0], Direction.E).victims())
