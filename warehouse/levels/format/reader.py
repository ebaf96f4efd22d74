"""From the text of one level to a Level."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from difflib import get_close_matches
from itertools import islice
from os.path import commonprefix
from pathlib import Path
from typing import Any, NamedTuple

from warehouse.levels.format import headers
from warehouse.levels.format.decoding import read_text
from warehouse.levels.format.headers import AT, FORMAT, MOVES, NEEDS, READERS, SCORING, UNDER, WAVE
from warehouse.levels.format.lines import (
    COMMENT,
    SCENERY,
    SOKOBAN_GOALS,
    Header,
    is_format_1_row,
    is_mostly_scenery,
    is_rule,
    is_wall,
    is_words,
    lacks_colon,
    lines_of,
    may_be_words,
    parts_of,
    spellings,
)
from warehouse.levels.level import MOST_CELLS, Level, Setup
from warehouse.levels.moves import MOST_TICKS, Turn, read_moves
from warehouse.levels.problem import LevelError, Problem, blaming, in_file, quoted
from warehouse.rules import FLOOR, KINDS, SEATS, Actor, Cell, Door, Floor, Monster, Pit

MOST_WARNINGS = 50
SOKOBAN = (
    "this looks like Sokoban, but Warehouse Wars has monsters in place of goals: "
    "take out the goals (. * +), and put in a monster such as M"
)
_NAME_IT = "if it is a title, put 'title:' before it"
_COUNTING = "(columns and rows count from 0)"

Block = dict[int, str]
"""Lines that touch each other, by their numbers in the file."""


class Reading(NamedTuple):
    """A level, what was doubtful in its file, and the lines that its parts stood on."""

    level: Level
    warnings: list[Problem]
    row_lines: list[int]
    moves_line: int
    number: int = 0
    """Its place in a pack, counting from 1, or 0 if it has the file to itself."""


def read_file(path: Path, is_built_in: bool = False) -> Reading:
    """Read a file of one level. The game's own are UTF-8, so they need no detection."""
    with in_file(str(path)):
        return read(path.read_text("utf-8") if is_built_in else read_text(path), is_built_in)


def read(text: str, is_built_in: bool = False, first_line: int = 1) -> Reading:
    """Read a level in the format that it names. One that names none goes by its map."""
    lines = dict(enumerate(lines_of(text), first_line))
    named = _named_format(lines)
    reading = _Reader(lines, named or 1, is_built_in).read()
    if reading.level.format == 1 or named not in (None, 1):
        return reading
    if not named:
        return _Reader(lines, 2, is_built_in).read()
    level = reading.level
    x, y = next(level.cells(s for s, kind in level.kinds.items() if kind.first_format > 1))
    cause = f"format 1 has no {level.rows[y][x]!r}: change the format header to 'format: 2'"
    raise LevelError(cause, reading.row_lines[y])


def _named_format(lines: Block) -> int | None:
    """Read the format before all else, for a newer file may be wrong in any other way."""
    versions = []
    for number, line in lines.items():
        if (header := parts_of(line)[0]) and header.name == FORMAT:
            with blaming(number, header.key):
                versions.append(headers.read_format(header.value))
    return max(versions, default=None)


class _Reader:
    """Sorts a level's lines into headers, notes and blocks of rows, and then reads each."""

    def __init__(self, lines: Block, version: int, is_built_in: bool) -> None:
        self.version = version
        self.symbols = spellings(KINDS.parents if is_built_in else KINDS)
        self.headers: dict[int, Header] = {}
        self.notes: list[str] = []
        self.blocks: list[Block] = [{}]
        for number, line in lines.items():
            header, row, note = parts_of(line, version)
            if note:
                self.notes.append(note)
            if header:
                self.headers[number] = header
            if row:
                self.blocks[-1][number] = row
            elif (header or not line) and self.blocks[-1]:  # A comment does not end a block.
                self.blocks.append({})
        self.blocks = [block for block in self.blocks if block]
        self.fields: dict[str, Any] = {"is_built_in": is_built_in}
        self.setups: dict[Cell, Setup] = {}
        self.under: dict[Cell, str] = {}
        self.moves: list[Turn] = []
        self.line_of: dict[object, int] = {}

    def read(self) -> Reading:
        for line, header in self.headers.items():
            with blaming(line, header.key):
                self._read_header(header, line)
        self._read_bare_title()
        rows, notes = self._read_map(), tuple(self.notes)
        level = Level(rows, setups=self.setups, under=self.under, notes=notes, **self.fields)
        self._check_cells(level)
        level = self._with_scoring(self._with_waves(level)).with_moves(self.moves)
        unknown = ((line, header.key) for line, header in self.headers.items() if not header.name)
        warnings = [_unknown_header(*each) for each in islice(unknown, MOST_WARNINGS)]
        row_lines = list(self.blocks[0])
        if is_sokoban(list(self.blocks[0].values())):
            warnings.append(Problem(SOKOBAN, row_lines[0]))
        return Reading(level, warnings, row_lines, self.line_of.get(MOVES, 0))

    def _read_header(self, header: Header, line: int) -> None:
        name, key, value = header
        self.line_of.setdefault(name, line)
        if name in READERS:
            self._set(self.fields, name, headers.field_of(name), READERS[name](value), line)
        elif name == AT:
            self._set(self.setups, name, headers.read_cell(key), headers.read_setup(value), line)
        elif name == UNDER:
            self._set(
                self.under, name, headers.read_cell(key), self.symbols.get(value, value), line
            )
        elif name == SCORING:
            self._set(self.fields, name, "least_format", headers.number(1, 2)(value), line)
        elif name == MOVES:
            self.moves += read_moves(value, room=MOST_TICKS - len(self.moves))
        elif name == NEEDS:
            headers.check_needs(value)

    def _set(self, table: dict[Any, Any], name: str, key: object, value: object, line: int) -> None:
        first_line = self.line_of.setdefault((name, key), line)
        if table.setdefault(key, value) != value:
            raise ValueError(f"line {first_line} gave it another value: keep one")

    def _read_bare_title(self) -> None:
        """Take a line that is set apart above the map for a title, unless it may be a row."""
        if len(self.blocks) < 2 or len(self.blocks[0]) > 1:
            return
        [(number, line)] = self.blocks[0].items()
        text = line.strip()
        if is_format_1_row(text):
            if any(map(str.isalpha, text)) and not set(text) & (SCENERY - {FLOOR}):
                raise _title_or_row(number, text)
            return
        is_row = set(text) <= self.symbols.keys() and not (text.isalpha() or may_be_words(text))
        if is_row or is_mostly_scenery(text):
            return
        if lacks_colon(text):
            cause = f"{quoted(text)} could be a title or a header"
            raise LevelError(f"{cause}: put 'title:' before it, or a colon in it", number)
        del self.blocks[0]
        if self.fields.setdefault("title", text) != text:
            self.notes.append(f"{COMMENT} {text}")

    def _read_map(self) -> tuple[str, ...]:
        """Return the one map, in proper symbols and equal rows."""
        if not self.blocks:
            raise LevelError("there is no map: draw one, with @ for the player", 1)
        rows, *others = map(_unindented, self.blocks[:2])
        if FORMAT not in self.line_of:
            _check_for_quoting(rows, self.notes)
        for block in (rows, *others):
            _check_symbols(block, self.symbols)
            _check_for_words(block, self.symbols)
        if others:
            raise LevelError(
                f"a second map begins here, after the one on line {min(rows)}: a level has "
                "one map, with no blank line or header inside it (write an empty row as dots)",
                min(others[0]),
            )
        width = max(map(len, rows.values()))
        if width * len(rows) > MOST_CELLS:
            cause = f"the map is {width:,} by {len(rows):,}, over the limit of {MOST_CELLS:,} cells"
            raise LevelError(cause, min(rows))
        _check_players(rows)
        proper = str.maketrans(self.symbols)
        return tuple(row.translate(proper).ljust(width, FLOOR) for row in rows.values())

    def _check_cells(self, level: Level) -> None:
        """Check that each `at` is on a monster, and each `under` puts a floor under an actor."""
        monsters = set(level.cells(level.symbols_of(Monster)))
        for x, y in (cell for cell in self.setups if cell not in monsters):
            cause = f"there is no monster at {x},{y} {_COUNTING}"
            raise LevelError(cause, self.line_of[AT, (x, y)])
        actors = set(level.cells({*level.symbols_of(Actor), *SEATS}))
        pits = level.symbols_of(Pit)
        floors = sorted(level.symbols_of(Floor) - pits)
        for (x, y), symbol in self.under.items():
            with blaming(self.line_of[UNDER, (x, y)], UNDER):
                if symbol in pits:
                    raise ValueError("nothing can start in a pit")
                if symbol not in floors:
                    choice = " ".join(floors)
                    raise ValueError(f"{quoted(symbol)} is not a special floor: use {choice}")
                if (x, y) not in actors:
                    raise ValueError(f"nothing stands at {x},{y} {_COUNTING}: draw it on the map")

    def _with_waves(self, level: Level) -> Level:
        waves, doors = [], level.doors
        is_saved = self.line_of.keys() >= {*headers.ALWAYS_WRITTEN}
        for line, (name, _, value) in self.headers.items():
            if name == WAVE:
                with blaming(line, WAVE):
                    waves.append(wave := headers.read_wave(value, level, is_saved))
                    if len(waves) > headers.MOST_WAVES:
                        raise ValueError(f"it is over the limit of {headers.MOST_WAVES} waves")
                    if not doors:
                        raise ValueError(f"there is no door to come in at: draw a {Door.symbol}")
                    if wave.door and wave.door not in doors:
                        x, y = wave.door
                        raise ValueError(f"there is no door at {x},{y} {_COUNTING}")
        return replace(level, waves=tuple(waves))

    def _with_scoring(self, level: Level) -> Level:
        """A file of a later format scores as format 2 does, unless it says otherwise."""
        if self.fields.get("least_format") != 1:
            is_plain = self.version > 1 and level.format == 1
            return replace(level, least_format=2) if is_plain else level
        if level.format > 1:
            cause = "scoring: 1 is only for a level with nothing of a later format: take it out"
            raise LevelError(cause, self.line_of[SCORING])
        return level


def is_sokoban(rows: list[str]) -> bool:
    """Say whether a map has goals and no monster. A programmer's own symbol is no goal."""
    symbols = "".join(map(str.strip, rows))
    if others := set(symbols) - set("#$@. -_"):
        return others <= SOKOBAN_GOALS - KINDS.keys()
    dots, boxes = symbols.count("."), symbols.count("$")
    return "#" in symbols and min(dots, boxes) > 0 and (dots == boxes or " " in symbols)


def _unknown_header(line: int, key: str) -> Problem:
    close = get_close_matches(key.lower()[:30], [*READERS, MOVES, WAVE], n=1, cutoff=0.75)
    hint = f": did you mean '{close[0]}'?" if close else ""
    if name := headers.name_of(key):
        hint = f": it needs 'format: {headers.FIRST_FORMATS[name]}'"
    return Problem(f"the unknown header {quoted(key)} is ignored{hint}", line)


def _unindented(rows: Block) -> Block:
    """Take off the indentation that all the rows share."""
    indents = [row.removesuffix(row.lstrip()) for row in rows.values()]
    margin = len(commonprefix(indents))  # noqa: RUF071 (these are no paths)
    return {number: row[margin:] for number, row in rows.items()}


def _check_for_quoting(rows: Block, notes: list[str]) -> None:
    """Refuse the marks of a mail reply or of XML, which would pass for belts."""
    is_reply = any(re.search(r"(?i)\b(wrote|writes|said):$", note) for note in notes)
    if all(re.match(">" if is_reply else ">+( |$)", row) for row in rows.values()):
        cause = "each row begins with '>', as in a mail reply: take the marks off"
        raise LevelError(f"{cause}, or add 'format: 2' if they are belts", min(rows))
    for number, row in rows.items():
        if re.fullmatch(r"\s*<(\w+)>.*</\1>", row):
            raise LevelError("this is XML, not a plain map: take the tags off the rows", number)


def _check_symbols(rows: Block, known: Mapping[str, str]) -> None:
    stranger = re.compile(f"[^{re.escape(''.join(known))}]")
    for number, row in rows.items():
        if found := stranger.search(row):
            cause = f"unknown symbol {found[0]!r} in column {found.end()} of the map"
            hint = ": if a mod defines it, give --mod FILE.py" if found[0].isalnum() else ""
            if may_be_words(row):
                hint = f": {_NAME_IT}"
            if found[0] in SOKOBAN_GOALS:
                hint = ": it is Sokoban's, and this game has monsters in place of goals"
            raise LevelError(cause + hint, number)


def _check_for_words(rows: Block, symbols: Mapping[str, str]) -> None:
    """Refuse a row that is written as words, unless it is inside the map and as wide as another.

    Refuse also a first or last row that sticks out as a name does.
    """
    texts = list(rows.values())
    widths = Counter(map(len, texts))
    for index, (number, row) in enumerate(rows.items()):
        is_end = index in (0, len(texts) - 1)
        is_doubtful = is_words(row) and any(symbols[each] != each for each in row)
        is_doubtful &= is_end or widths[len(row)] == 1
        if is_end and (others := texts[:index] or texts[1:]):
            is_underline = is_rule(row) and is_wall(others[-1 if index else 0])
            sticks_out = len(row) != max(map(len, others))
            is_doubtful |= sticks_out and (is_underline or may_be_words(row))
        if is_doubtful:
            raise _title_or_row(number, row.strip())


def _title_or_row(number: int, text: str) -> LevelError:
    return LevelError(
        f"{quoted(text)} could be a title or a row of monsters: {_NAME_IT}; if a comment, "
        f"'{COMMENT}'; if it is a row, join it to the map, in capitals and at full width",
        number,
    )


def _check_players(rows: Block) -> None:
    for symbol, which in zip(SEATS, ("first", "second"), strict=True):
        numbers = [number for number, row in rows.items() for _ in range(row.count(symbol))]
        if len(numbers) > 1:
            raise LevelError(f"there are two {which} players: keep one {symbol}", numbers[1])
    if not any(SEATS[0] in row for row in rows.values()):
        raise LevelError(f"there is no player: put {SEATS[0]} on the map", min(rows))
