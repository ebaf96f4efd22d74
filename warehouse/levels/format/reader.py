"""From the text of a level file to a Level."""

import re
from contextlib import suppress
from difflib import get_close_matches
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from warehouse.levels.format.decoding import read_text
from warehouse.levels.format.headers import (
    FREE_TEXT,
    READERS,
    field_of,
    number,
    read_at,
    read_setup,
)
from warehouse.levels.format.map_parser import Line, read_map, take_title
from warehouse.levels.format.sections import (
    AT,
    COMMENT,
    FORMAT_HEADER,
    MOVES,
    Header,
    Sections,
    name_of,
)
from warehouse.levels.level import FORMAT, Level, Setup, monster_kinds
from warehouse.levels.moves import MOST_TICKS, Turn, read_moves
from warehouse.levels.problem import LevelError, Problem, quoted
from warehouse.rules import Cell

MOST_WARNINGS = 50


class Reading(NamedTuple):
    """A level, what was doubtful in its file, and the lines that its parts stood on."""

    level: Level
    warnings: list[Problem]
    row_lines: list[int]
    moves_line: int


def read_level(text: str) -> Level:
    """Return the level that `text` describes, or raise LevelError."""
    return read(text).level


def read_file(path: Path) -> Reading:
    try:
        return read(read_text(path))
    except LevelError as error:
        raise LevelError(*error.problem, source=str(path)) from None


def read(text: str) -> Reading:
    return _Reader(Sections(text)).finish()


class _Reader:
    """Reads each part of a file's sections, and puts them together."""

    def __init__(self, sections: Sections) -> None:
        self.sections = sections
        self.fields: dict[str, Any] = {}
        self.setups: dict[Cell, Setup] = {}
        self.moves: list[Turn] = []
        self.lines: dict[str | Cell, int] = {}

    def finish(self) -> Reading:
        sections = self.sections
        self._read_headers()
        if title := take_title(sections.blocks):
            self._read_title(title)
        rows, notes = read_map(sections.blocks), tuple(sections.notes)
        level = Level(rows, setups=self.setups, notes=notes, **self.fields).with_moves(self.moves)
        self._check_setups(level)
        unknown = (
            (header.key, line) for header, line in sections.headers.items() if not header.name
        )
        warnings = [_unknown_header(*each) for each in islice(unknown, MOST_WARNINGS)]
        row_lines = [line.number for line in sections.blocks[0]]
        return Reading(level, warnings, row_lines, self.lines.get(MOVES, 0))

    def _read_headers(self) -> None:
        """The format goes first: a newer file may be wrong in any other way."""
        known = [(header, line) for header, line in self.sections.headers.items() if header.name]
        known.sort(key=lambda each: each[0].name != FORMAT_HEADER)
        for header, line in known + self.sections.moves:
            try:
                self._read_header(header, line)
            except ValueError as error:
                raise LevelError(f"{header.key[:30]}: {error}", line) from None

    def _read_header(self, header: Header, line: int) -> None:
        name, key, value = header
        if name == MOVES:
            self.moves += read_moves(value, room=MOST_TICKS - len(self.moves))
            self.lines.setdefault(name, line)
        elif name == FORMAT_HEADER:
            _check_format(value)
        elif name == AT:
            self._set(self.setups, read_at(key), read_setup(value), line)
        else:
            self._set(self.fields, field_of(name), READERS[name](value), line)

    def _set(self, table: dict[Any, Any], key: str | Cell, value: object, line: int) -> None:
        if table.setdefault(key, value) != value:
            raise ValueError(f"line {self.lines[key]} gave it another value: keep one")
        self.lines.setdefault(key, line)

    def _read_title(self, title: Line) -> None:
        if self._lacks_its_colon(title):
            cause = f"{quoted(title.text)} could be a title or a header"
            raise LevelError(f"{cause}: put 'title:' before it, or a colon in it", title.number)
        if self.fields.setdefault("title", title.text) != title.text:
            self.sections.notes.append(f"{COMMENT} {title.text}")

    def _lacks_its_colon(self, line: Line) -> bool:
        """Say whether a colon would make a good header of a line, as of `lives 3` or `pull=on`."""
        for gap in re.finditer(r"[\s=]+", line.text[:30]):
            key, value = line.text[: gap.start()], line.text[gap.end() :]
            if (name := name_of(key)) and name not in FREE_TEXT:
                with suppress(ValueError):
                    self._read_header(Header(name, key, value), line.number)
                    return True
        return False

    def _check_setups(self, level: Level) -> None:
        monsters = set(level.cells(monster_kinds()))
        for cell in self.setups:
            if cell not in monsters:
                cause = f"there is no monster at {cell.x},{cell.y} (columns and rows count from 0)"
                raise LevelError(cause, self.lines[cell])


def _check_format(value: str) -> None:
    version = number(1, MOST_TICKS)(value)
    if version > FORMAT:
        raise ValueError(f"format {version} needs a newer Warehouse Wars: this one reads {FORMAT}")


def _unknown_header(key: str, line: int) -> Problem:
    close = get_close_matches(key.lower()[:30], [*READERS, MOVES], n=1, cutoff=0.75)
    hint = f": did you mean '{close[0]}'?" if close else ""
    return Problem(f"the unknown header {quoted(key)} is ignored{hint}", line)
