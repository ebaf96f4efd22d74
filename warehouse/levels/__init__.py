"""Level files, the built-in levels, the generator, and games played on them."""

from warehouse.levels.level import Level
from warehouse.levels.problem import LevelError
from warehouse.levels.reader import read_level
from warehouse.levels.writer import write_level

__all__ = ["Level", "LevelError", "read_level", "write_level"]
