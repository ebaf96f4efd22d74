"""Which kind of piece each symbol on a map stands for."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from warehouse.rules.piece import Piece

FLOOR = "."
SEATS = "@&"  # The first and the second player.
FORMAT_1_SYMBOLS = "#$%MPSFRNCWAXETBD"
"""Every other symbol was free in the first release, so a programmer's own class may take it."""

KINDS: dict[str, type[Piece]] = {}
"""Every class that declares a symbol, by that symbol."""
BUILT_IN_KINDS: dict[str, type[Piece]] = {}
"""The game's own classes, even those whose symbols a programmer has taken."""


def needs_format_2(symbol: str, kinds: Mapping[str, type[Piece]]) -> bool:
    """Say whether a symbol stands for one of the game's own kinds that format 1 lacks."""
    is_built_in = symbol in BUILT_IN_KINDS and kinds[symbol] is BUILT_IN_KINDS[symbol]
    return is_built_in and symbol not in FORMAT_1_SYMBOLS


def register(kind: type[Piece]) -> None:
    """Make a kind known to the level reader, the editor and the help screen."""
    symbol, owner = kind.symbol, KINDS.get(kind.symbol, kind)
    is_built_in = kind.__module__.startswith("warehouse.")
    is_reloaded = owner.__name__ == kind.__name__
    may_take = needs_format_2(symbol, KINDS) and not is_built_in
    if not (is_reloaded or may_take):
        raise ValueError(f"the symbol {symbol!r} belongs to {owner.__name__}")
    KINDS[symbol] = kind
    if is_built_in:
        BUILT_IN_KINDS[symbol] = kind
