"""Knowing a level of Sokoban, which is written much as ours are."""

from warehouse.rules import KINDS

SOKOBAN = (
    "this looks like Sokoban, but Warehouse Wars has monsters in place of goals: "
    "take out the goals (. * +), and put in a monster such as M"
)
_SHARED = frozenset("#$@. -_")
ON_GOALS = frozenset("*+")


def is_sokoban(rows: list[str]) -> bool:
    """Say whether a map has goals and no monster. A programmer's own symbol is no goal."""
    symbols = "".join(map(str.strip, rows))
    if others := {*symbols} - _SHARED:
        return others <= ON_GOALS - KINDS.keys()
    dots, boxes = symbols.count("."), symbols.count("$")
    return "#" in symbols and min(dots, boxes) > 0 and (dots == boxes or " " in symbols)
