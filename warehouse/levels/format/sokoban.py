"""Import SOKOBAN from reader.py. This file goes when nothing imports it."""

from warehouse.levels.format.reader import SOKOBAN

__all__ = ["SOKOBAN"]
