"""Sorting the lines of a level file into comments, headers and blocks of other text."""

import re
from functools import lru_cache
from typing import NamedTuple

from warehouse.levels.format.headers import (
    AT,
    FIRST_FORMATS,
    FORMAT,
    FREE_TEXT,
    MOVES,
    READERS,
    UNDER,
    WAVE,
)
from warehouse.levels.format.map_parser import Line, is_slip
from warehouse.levels.level import MOST_CELLS
from warehouse.levels.problem import LevelError

COMMENT = ";"
_HEADER = re.compile(r"\s*\w[^:;@$]*:")
_WITH_A_CELL = re.compile(rf"{AT}(?![a-z])|{UNDER}(?![a-z])(?!-[a-z])")
_INVISIBLE = {"\ufeff": "", "\u200b": "", "\xa0": " ", "\u202f": " "}
_LINE_ENDS = {"\r\r\n": "\n", "\r\n": "\n", "\r": "\n"}  # The first is CRLF converted twice.


class Header(NamedTuple):
    """A header's proper name (none, if it is unknown), its name as written, and its value."""

    name: str
    key: str
    value: str


class Sections:
    """The parts of a file, each with the number of its line."""

    def __init__(self, text: str, version: int, first_line: int = 1) -> None:
        self.version = version
        self.notes: list[str] = []
        self.headers: dict[Header, int] = {}
        self.lists: list[tuple[Header, int]] = []
        """The moves and the waves, apart from the other headers because each repeat counts."""
        self.blocks: list[list[Line]] = []
        self._rows = 0
        self._block_end = -1
        for number, line in enumerate(lines_of(text), first_line):
            if line:
                self._sort(number, line)

    def _sort(self, number: int, line: str) -> None:
        header, row, note = parts_of(line, self.version)
        if note:
            self.notes.append(note)
        if header and header.name in (MOVES, WAVE):
            self.lists.append((header, number))
        elif header:
            self.headers.setdefault(header, number)
        elif row:
            self._add_row(Line(number, row))
        elif self._block_end == number - 1:  # A comment does not end a block.
            self._block_end = number

    def _add_row(self, row: Line) -> None:
        if self._block_end != row.number - 1:
            self.blocks.append([])
        self.blocks[-1].append(row)
        self._rows, self._block_end = self._rows + 1, row.number
        if self._rows > MOST_CELLS + 1:  # The one more may be a title.
            raise LevelError(f"the map is over the limit of {MOST_CELLS:,} cells", row.number)


def lines_of(text: str) -> list[str]:
    for old, new in (_INVISIBLE | _LINE_ENDS).items():
        text = text.replace(old, new)
    return [line.rstrip() for line in text.split("\n")]


def name_of(key: str, version: int) -> str:
    """Return the proper name of a header, however it is spelled, or nothing if it is unknown."""
    name = "-".join(key.lower().replace("_", " ").replace("-", " ").split())
    if name not in READERS and name not in (FORMAT, MOVES, WAVE):
        name = found[0] if (found := _WITH_A_CELL.match(name)) else ""
    return name if version >= FIRST_FORMATS.get(name, 1) else ""


@lru_cache(maxsize=64)
def parts_of(line: str, version: int) -> tuple[Header | None, str, str]:
    """Split a line into a header or a row, and a note: what saving should keep besides them."""
    body, mark, comment = line.partition(COMMENT)
    if not _HEADER.match(body) or is_slip(body):
        return None, body.rstrip(), mark + comment
    key, _, value = map(str.strip, line.partition(":"))
    name = name_of(key, version)
    if not name:
        return Header(name, key, ""), "", f"{key}: {value}".rstrip()
    if name in FREE_TEXT:
        return Header(name, key, value), "", ""
    return Header(name, key, body.partition(":")[2].strip()), "", mark + comment
