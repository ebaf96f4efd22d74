"""Knowing a level of Sokoban, which is written much as ours are."""

from warehouse.rules import KINDS

SOKOBAN = (
    "this looks like Sokoban, but Warehouse Wars has monsters in place of goals: "
    "take out the goals (. * +), and put in a monster such as M"
)
_SHARED = frozenset("#$@. -_")
_ON_GOALS = frozenset("*+")


def has_goal_symbols(rows: list[str]) -> bool:
    """Say whether a map has a box or the player on a goal. A programmer's own symbol is neither."""
    others = {*"".join(map(str.strip, rows))} - _SHARED
    return bool(others) and others <= _ON_GOALS - KINDS.keys()


def has_dots_for_goals(rows: list[str]) -> bool:
    """Say whether a walled map has no monster, and just as many dots as boxes."""
    symbols = "".join(map(str.strip, rows))
    is_plain = "#" in symbols and _SHARED.issuperset(symbols)
    return is_plain and symbols.count(".") == symbols.count("$") > 0
