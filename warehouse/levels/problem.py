"""How trouble with a level is told."""

from typing import NamedTuple


class Problem(NamedTuple):
    """Something wrong or doubtful in a level. Line 0 means the file as a whole."""

    cause: str
    line: int = 0

    def describe(self, source: str, label: str = "") -> str:
        place = f"{source}, line {self.line}" if self.line else source
        return f"{place}: {label}{self.cause}"


class LevelError(ValueError):
    """A level cannot be read. The message gives the file, the line and the cause."""

    def __init__(self, cause: str, line: int = 0, source: str = "level") -> None:
        super().__init__(cause, line, source)
        self.problem = Problem(cause, line)
        self.source = source

    def __str__(self) -> str:
        return self.problem.describe(self.source)


def quoted(text: str) -> str:
    """Show a piece of a file in a message, safely and briefly."""
    return repr(text if len(text) <= 30 else text[:27] + "...")
