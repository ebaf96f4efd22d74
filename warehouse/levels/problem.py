"""How trouble with a level is told."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

_CONTROLS = re.compile(
    r"[\x00-\x1f\x7f-\x9f"  # A terminal obeys these.
    r"\u2028\u2029"  # These break a line.
    r"\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069"  # These reorder the text around them.
    r"\ud800-\udfff]"  # These stand for the raw bytes of a file name.
)


class Problem(NamedTuple):
    """Something wrong or doubtful in a level. Line 0 means the file as a whole."""

    cause: str
    line: int = 0
    number: int = 0
    """Which level of a pack it is in, if the file is one."""

    def describe(self, source: str, label: str = "") -> str:
        place = f"{source}, level {self.number}" if self.number else source
        place += f", line {self.line}" if self.line else ""
        return escaped(f"{place}: {label}{self.cause}")


class LevelError(ValueError):
    """A level cannot be read. The message gives the file, the line and the cause."""

    def __init__(self, cause: str, line: int = 0, number: int = 0, source: str = "level") -> None:
        super().__init__(cause, line, number, source)
        self.problem = Problem(cause, line, number)
        self.source = source

    def __str__(self) -> str:
        return self.problem.describe(self.source)


@contextmanager
def in_file(source: str, number: int = 0) -> Iterator[None]:
    """Have a LevelError name its file, and its level if that is one of a pack."""
    try:
        yield
    except LevelError as error:
        raise LevelError(error.problem.cause, error.problem.line, number, source) from None


@contextmanager
def blaming(line: int, key: str) -> Iterator[None]:
    """Turn a ValueError into a LevelError that names a line and its header."""
    try:
        yield
    except ValueError as error:
        raise LevelError(f"{key[:30]}: {error}", line) from None


def quoted(text: str) -> str:
    """Show a piece of a file in a message, safely and briefly."""
    return repr(text if len(text) <= 30 else text[:27] + "...")


def escaped(text: str) -> str:
    """Spell out the control characters in a text, so that it shows as one harmless line."""
    return _CONTROLS.sub(lambda found: found[0].encode("unicode_escape").decode(), text)
