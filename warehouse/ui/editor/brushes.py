"""Everything that can be painted."""

from typing import NamedTuple

from warehouse.levels.level import monster_kinds
from warehouse.rules import FLOOR, KINDS, SEATS, BossMonster, Floor, Monster
from warehouse.ui.graphics import art
from warehouse.ui.menus.help import description

BASICS, FLOORS, MONSTERS, BOSSES = "Basics", "Floors", "Monsters", "Bosses"
_FIRST_PLACES = "#$%^>v<~=!|/"
_SEATS = (
    ("Forklift", "Where the player starts. It can be moved, but not erased or painted over."),
    ("Second forklift", "Where the second player starts. Adding it makes this a level for two."),
)
_ERASER = "Takes what stands on a cell, and on another stroke its floor. So does the right button."


class Brush(NamedTuple):
    """One thing to paint, and what is said about it."""

    symbol: str
    name: str
    icon: str
    description: str
    group: str = BASICS


def all_brushes() -> dict[str, Brush]:
    """Return the brushes by symbol, group by group. A programmer's own join their groups."""
    symbols = dict.fromkeys([*_FIRST_PLACES, *monster_kinds(), *KINDS])
    brushes = [
        Brush(FLOOR, "Eraser", "eraser", _ERASER),
        *map(_brush_for, symbols),
        *(
            Brush(seat, name, icon, words)
            for seat, icon, (name, words) in zip(SEATS, art.SEAT_ICONS, _SEATS, strict=True)
        ),
    ]
    brushes.sort(key=lambda brush: (BASICS, FLOORS, MONSTERS, BOSSES).index(brush.group))
    return {brush.symbol: brush for brush in brushes}


def find_brush(brushes: dict[str, Brush], symbol: str) -> Brush | None:
    """Find the brush for a symbol that was typed, in either case."""
    return brushes.get(symbol) or brushes.get(symbol.swapcase())


def _brush_for(symbol: str) -> Brush:
    kind, groups = KINDS[symbol], {BossMonster: BOSSES, Monster: MONSTERS, Floor: FLOORS}
    group = next((name for family, name in groups.items() if issubclass(kind, family)), BASICS)
    return Brush(symbol, kind.name, art.icon_of(kind), description(kind), group)
