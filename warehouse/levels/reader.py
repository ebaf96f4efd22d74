"""From the text of a level file to a Level."""

import re
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NamedTuple

from warehouse.levels.decoding import read_text
from warehouse.levels.headers import FREE_TEXT, READERS, field_of, number, read_at, read_setup
from warehouse.levels.level import FORMAT, MOST_CELLS, Level, Setup, monster_kinds
from warehouse.levels.moves import MOST_TICKS, Turn, read_moves
from warehouse.levels.picture import Line, read_map, take_title
from warehouse.levels.problem import LevelError, Problem, quoted
from warehouse.rules import Cell

COMMENT = ";"
MOST_WARNINGS = 50
_HEADER = re.compile(r"\w[^:@$]*:")  # A colon elsewhere is a slip in a row of the map.
_INVISIBLE = str.maketrans({"\ufeff": "", "\u200b": "", "\xa0": " ", "\u202f": " "})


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
    return _Reader(text).finish()


class _Reader:
    """Sorts a file's lines into comments, headers and blocks of other text, then reads each."""

    def __init__(self, text: str) -> None:
        self.notes: list[str] = []
        self.headers: list[tuple[int, str, str]] = []
        self.blocks: list[list[Line]] = [[]]
        self.fields: dict[str, Any] = {}
        self.setups: dict[Cell, Setup] = {}
        self.moves: list[Turn] = []
        self.lines: dict[str | Cell, int] = {}
        self.warnings: list[Problem] = []
        self.map_lines = 0
        for line_number, line in enumerate(re.split(r"\r?\r?\n|\r", text.translate(_INVISIBLE)), 1):
            self._sort(line_number, line.rstrip())

    def finish(self) -> Reading:
        # The format goes first: a newer file may be wrong in any other way.
        for line, key, value in sorted(self.headers, key=lambda h: h[1].lower() != "format"):
            try:
                self._read_header(line, key, value)
            except ValueError as error:
                raise LevelError(f"{key[:30]}: {error}", line) from None
        blocks = [block for block in self.blocks if block]
        title = take_title(blocks)
        if title and self.fields.setdefault("title", title) != title:
            self.notes.append(f"{COMMENT} {title}")
        level = Level(read_map(blocks), setups=self.setups, notes=tuple(self.notes), **self.fields)
        level = level.with_moves(self.moves)
        self._check_against_map(level)
        rows = [line.number for line in blocks[0]]
        return Reading(level, self.warnings, rows, self.lines.get("moves", 0))

    def _sort(self, line_number: int, line: str) -> None:
        body, mark, comment = line.partition(COMMENT)
        is_header = _HEADER.match(body.lstrip())
        if is_header:
            key, _, value = line.partition(":")
            self.headers.append((line_number, key.strip(), value.strip()))
        elif mark:
            self.notes.append(mark + comment)
        if body.strip() and not is_header:
            self.blocks[-1].append(Line(line_number, body.rstrip()))
            self.map_lines += 1
            if self.map_lines > MOST_CELLS + 1:  # The one more may be a title.
                raise LevelError(f"the map is over the limit of {MOST_CELLS:,} cells", line_number)
        elif self.blocks[-1] and (body.strip() or not mark):  # A comment does not end a block.
            self.blocks.append([])

    def _read_header(self, line: int, key: str, value: str) -> None:
        name = re.sub(r"[\s_-]+", "-", key.lower())
        is_at = re.match(r"at(?![a-z])", name)
        if not (is_at or name in READERS or name in ("format", "moves")):
            self._keep_unknown(line, key, value)
            return
        if name not in FREE_TEXT and COMMENT in value:
            value, mark, comment = value.partition(COMMENT)
            self.notes.append(mark + comment)
        value = value.strip()
        if name == "format":
            _check_format(value)
        elif name == "moves":
            self.moves += read_moves(value, room=MOST_TICKS - len(self.moves))
            self.lines.setdefault(name, line)
        elif is_at:
            self._set(self.setups, read_at(key), read_setup(value), line)
        else:
            self._set(self.fields, field_of(name), READERS[name](value), line)

    def _set(self, table: dict[Any, Any], key: str | Cell, value: object, line: int) -> None:
        if table.setdefault(key, value) != value:
            raise ValueError(f"line {self.lines[key]} gave it another value: keep one")
        self.lines[key] = line

    def _keep_unknown(self, line: int, key: str, value: str) -> None:
        self.notes.append(f"{key}: {value}".rstrip())
        if len(self.warnings) < MOST_WARNINGS:
            close = get_close_matches(key.lower()[:30], [*READERS, "moves"], n=1, cutoff=0.75)
            hint = f": did you mean '{close[0]}'?" if close else ""
            self.warnings.append(
                Problem(f"the unknown header {quoted(key)} is ignored{hint}", line)
            )

    def _check_against_map(self, level: Level) -> None:
        monsters = set(level.cells(monster_kinds()))
        for cell in self.setups.keys() - monsters:
            cause = f"there is no monster at {cell.x},{cell.y} (columns and rows count from 0)"
            raise LevelError(cause, self.lines[cell])


def _check_format(value: str) -> None:
    version = number(1, MOST_TICKS)(value)
    if version > FORMAT:
        raise ValueError(f"format {version} needs a newer Warehouse Wars: this one reads {FORMAT}")
