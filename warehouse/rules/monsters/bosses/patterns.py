"""The bosses that a level asks for with `boss-patterns`."""

from warehouse.basics import Piece

PATTERN_BOSSES: dict[type[Piece], type[Piece]] = {}
"""Each by the boss whose symbol it takes over."""
