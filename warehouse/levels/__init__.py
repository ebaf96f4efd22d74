"""Level files, the built-in levels, the generator, and games played on them."""

from .level import Level
from .problem import LevelError
from .reader import read_level
from .writer import write_level

__all__ = ["Level", "LevelError", "read_level", "write_level"]
