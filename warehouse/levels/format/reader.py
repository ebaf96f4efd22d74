"""From the text of a level file to a Level."""

import re
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from warehouse.levels.format.decoding import read_text
from warehouse.levels.format.headers import (
    AT,
    FORMAT,
    FREE_TEXT,
    MOVES,
    READERS,
    UNDER,
    WAVE,
    field_of,
    read_cell,
    read_setup,
)
from warehouse.levels.format.map_parser import Line, read_map, spellings, take_title
from warehouse.levels.format.placing import check_floor, check_setup
from warehouse.levels.format.sections import COMMENT, Header, Sections, name_of
from warehouse.levels.format.sokoban import SOKOBAN, is_sokoban
from warehouse.levels.format.splitter import Outline
from warehouse.levels.format.versions import named_format, read_format, unknown_header
from warehouse.levels.format.wave_header import MOST_WAVES, check_wave, read_wave
from warehouse.levels.level import Level, Setup, WavePlan
from warehouse.levels.moves import MOST_TICKS, Turn, read_moves
from warehouse.levels.problem import LevelError, Problem, blaming, in_file, quoted
from warehouse.rules import KINDS, Cell

MOST_WARNINGS = 50


class Reading(NamedTuple):
    """A level, what was doubtful in its file, and the lines that its parts stood on."""

    level: Level
    warnings: list[Problem]
    row_lines: list[int]
    moves_line: int
    number: int = 0
    """Its place in a pack, counting from 1, or 0 if it has the file to itself."""


class SeveralLevelsError(LevelError):
    """A pack was given where one level was wanted."""

    def __init__(self, outline: Outline) -> None:
        cause = f"this is a pack of {len(outline.parts):,} levels, and only one is wanted here"
        super().__init__(cause, outline.maps[1].start + 1)
        self.outline = outline


def read_file(path: Path, is_built_in: bool = False) -> Reading:
    with in_file(str(path)):
        return read(read_text(path), is_built_in)


def read(text: str, is_built_in: bool = False, first_line: int = 1) -> Reading:
    """Read one level. Only a text that fails as one is taken for a pack, or refused as Sokoban."""
    try:
        return _read_in_its_format(text, is_built_in, first_line)
    except LevelError:
        outline = Outline(text)
        if outline.parts:
            raise SeveralLevelsError(outline) from None
        if outline.maps and is_sokoban(outline.rows_of(rows := outline.maps[0])):
            raise LevelError(SOKOBAN, first_line + rows.start) from None
        raise


def _read_in_its_format(text: str, is_built_in: bool, first_line: int) -> Reading:
    """Read a file in the format that it names. One that names none goes by its map."""
    sections = Sections(text, 1, first_line)
    named = named_format(sections)
    if named in (None, 1):
        reading = _Reader(sections, is_built_in).finish()
        if reading.level.format == 1:
            return reading
        if named:
            raise _needs_format_2(reading)
    reading = _Reader(Sections(text, named or 2, first_line), is_built_in).finish()
    if reading.level.format == 1:
        return reading._replace(level=replace(reading.level, least_format=2))
    return reading


class _Reader:
    """Reads each section of a file, and puts them together."""

    def __init__(self, sections: Sections, is_built_in: bool) -> None:
        self.sections = sections
        self.kinds = KINDS.parents if is_built_in else KINDS
        self.fields: dict[str, Any] = {"is_built_in": is_built_in}
        self.setups: dict[Cell, Setup] = {}
        self.under: dict[Cell, str] = {}
        self.moves: list[Turn] = []
        self.waves: dict[int, WavePlan] = {}
        self.lines: dict[object, int] = {}

    def finish(self) -> Reading:
        sections = self.sections
        known = [(header, line) for header, line in sections.headers.items() if header.name]
        for header, line in known + sections.lists:
            with blaming(line, header.key):
                self._read_header(header, line)
        if title := take_title(sections.blocks):
            self._read_title(title)
        rows, notes = read_map(sections.blocks, self.kinds), tuple(sections.notes)
        level = Level(rows, setups=self.setups, under=self.under, notes=notes, **self.fields)
        level = self._checked(level).with_moves(self.moves)
        unknown = ((each.key, line) for each, line in sections.headers.items() if not each.name)
        warnings = [unknown_header(*each) for each in islice(unknown, MOST_WARNINGS)]
        row_lines = [line.number for line in sections.blocks[0]]
        if is_sokoban([line.text for line in sections.blocks[0]]):
            warnings.append(Problem(SOKOBAN, row_lines[0]))
        return Reading(level, warnings, row_lines, self.lines.get(MOVES, 0))

    def _read_header(self, header: Header, line: int) -> None:
        name, key, value = header
        if name == MOVES:
            self.moves += read_moves(value, room=MOST_TICKS - len(self.moves))
            self.lines.setdefault(name, line)
        elif name == WAVE:
            if len(self.waves) == MOST_WAVES:
                raise ValueError(f"there are more than the limit of {MOST_WAVES} waves")
            self.waves[line] = read_wave(value)
        elif name == FORMAT:
            read_format(value)
        elif name == AT:
            self._set(self.setups, name, read_cell(key), read_setup(value), line)
        elif name == UNDER:
            self._set(
                self.under, name, read_cell(key), spellings(self.kinds).get(value, value), line
            )
        else:
            self._set(self.fields, name, field_of(name), READERS[name](value), line)

    def _set(self, table: dict[Any, Any], name: str, key: object, value: object, line: int) -> None:
        first_line = self.lines.setdefault((name, key), line)
        if table.setdefault(key, value) != value:
            raise ValueError(f"line {first_line} gave it another value: keep one")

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
            if (name := name_of(key, self.sections.version)) and name not in FREE_TEXT:
                with suppress(ValueError):
                    self._read_header(Header(name, key, value), line.number)
                    return True
        return False

    def _checked(self, level: Level) -> Level:
        """Check the headers that speak of the map, and return the level with its waves."""
        for cell in self.setups:
            with blaming(self.lines[AT, cell]):
                check_setup(cell, level)
        for cell, symbol in self.under.items():
            with blaming(self.lines[UNDER, cell], UNDER):
                check_floor(cell, symbol, level)
        for line, plan in self.waves.items():
            with blaming(line, WAVE):
                self.waves[line] = check_wave(plan, level)
        return replace(level, waves=tuple(self.waves.values()))


def _needs_format_2(reading: Reading) -> LevelError:
    level = reading.level
    x, y = next(level.cells(s for s in level.kinds if level.kinds[s].first_format > 1))
    cause = f"format 1 has no {level.rows[y][x]!r}: change the format header to 'format: 2'"
    return LevelError(cause, reading.row_lines[y])
