"""Level files, the built-in levels, the generator, and games played on them."""

from warehouse.levels.format.level_file import read_level
from warehouse.levels.format.writer import write_level
from warehouse.levels.level import Level
from warehouse.levels.problem import LevelError

__all__ = ["Level", "LevelError", "read_level", "write_level"]
