"""Which kind of piece each symbol on a map stands for."""

from __future__ import annotations

from collections import ChainMap
from collections.abc import Mapping
from typing import TYPE_CHECKING

from warehouse.basics.mistakes import KindError, check_class, is_built_in

if TYPE_CHECKING:
    from warehouse.basics.geometry import Cell
    from warehouse.basics.piece import Piece

FLOOR = "."
SEATS = "@&"  # The first and the second player.

KINDS: ChainMap[str, type[Piece]] = ChainMap({}, {})
"""Every class by its symbol. A programmer's own hide the game's, which are `KINDS.parents`."""


def register(kind: type[Piece]) -> None:
    """Make a kind known to the level reader, the editor and the help screen, if it has a symbol."""
    if not is_built_in(kind):
        check_class(kind)
    if "symbol" not in vars(kind):
        return
    if not (isinstance(kind.symbol, str) and len(kind.symbol.strip()) == len(kind.symbol) == 1):
        raise KindError(kind, f"its symbol must be one visible character, and not {kind.symbol!r}")
    if kind.symbol in SEATS + FLOOR:
        raise KindError(kind, f"the symbol {kind.symbol!r} is kept for forklifts and bare floor")
    own, built_in = KINDS.maps
    layer = built_in if is_built_in(kind) else own
    owner = layer.get(kind.symbol, kind)
    if owner.__name__ != kind.__name__:  # The same name is the same class, defined again.
        raise KindError(kind, f"the symbol {kind.symbol!r} belongs to {owner.__name__}")
    layer[kind.symbol] = kind


def draw_map(width: int, height: int, pieces: Mapping[Cell, Piece]) -> list[str]:
    """Return the rows of symbols that show some pieces."""
    rows = [[FLOOR] * width for _ in range(height)]
    for (x, y), piece in pieces.items():
        rows[y][x] = str(piece)
    return ["".join(row) for row in rows]
