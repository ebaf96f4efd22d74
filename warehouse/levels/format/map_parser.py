"""Finding the map among a file's lines, and tidying it into equal rows."""

import re
from collections.abc import Iterable, Mapping
from itertools import takewhile
from typing import NamedTuple

from warehouse.levels.format.sokoban import ON_GOALS
from warehouse.levels.level import MOST_CELLS
from warehouse.levels.problem import LevelError, quoted
from warehouse.rules import FLOOR, KINDS, SEATS, Piece

_OTHER_FLOORS = " -_"
_SCENERY = frozenset("#$%@.")
_FORMAT_1 = "".join(symbol for symbol, kind in KINDS.parents.items() if kind.first_format == 1)
_ROW_CHARACTERS = frozenset(_FORMAT_1 + _FORMAT_1.lower() + SEATS + FLOOR + _OTHER_FLOORS)
_SYLLABLE = re.compile("[b-df-z][ae][a-z]|[ae][b-df-z][a-z]|[a-z][b-df-z][ae]", re.IGNORECASE)
_NAME_IT = "if it is a title, put 'title:' before it"


class Line(NamedTuple):
    """A line of a file, and its number."""

    number: int
    text: str


def is_slip(text: str) -> bool:
    """Say whether a line with a colon in it is no header, but a row where one was mistyped."""
    if ": " in text or _SCENERY.isdisjoint(text):
        return False
    return _is_row("".join(text.replace(":", "").split()))


def is_mostly_scenery(text: str) -> bool:
    return sum(map(text.count, _SCENERY)) * 2 > len(text)


def take_title(blocks: list[list[Line]]) -> Line | None:
    """Remove and return a bare title that is set apart above the map, if there is one."""
    if len(blocks) < 2 or len(blocks[0]) > 1:
        return None
    number, text = blocks[0][0]
    text = text.strip()
    if _is_row(text):
        if any(map(str.isalpha, text)) and not set(text) & (_SCENERY - {FLOOR}):
            raise _ambiguous(number, text)
        return None
    if is_mostly_scenery(text):
        return None  # A row with a slip in it.
    del blocks[0]
    return Line(number, text)


def read_map(blocks: list[list[Line]], kinds: Mapping[str, type[Piece]]) -> tuple[str, ...]:
    """Return the one map among these blocks of lines."""
    if not blocks:
        raise LevelError("there is no map: draw one, with @ for the player", 1)
    table = spellings(kinds)
    lines, *others = map(_unindented, blocks[:2])
    for block in (lines, *others):
        _check_symbols(block, table)
        _check_for_words(block)
    if others:
        raise LevelError(
            f"a second map begins here, after the one on line {blocks[0][0].number}: a level has "
            "one map, with no blank line or header inside it (write an empty row as dots)",
            blocks[1][0].number,
        )
    width = max(len(line.text) for line in lines)
    if width * len(lines) > MOST_CELLS:
        cause = f"the map is {width:,} by {len(lines):,}, over the limit of {MOST_CELLS:,} cells"
        raise LevelError(cause, lines[0].number)
    _check_players(lines)
    proper = str.maketrans(table)
    return tuple(line.text.translate(proper).ljust(width, FLOOR) for line in lines)


def spellings(kinds: Mapping[str, type[Piece]]) -> dict[str, str]:
    """Return the proper symbol for each character that a map may hold.

    Format 2's symbols give way to all others in either case, so that an old file reads as it did.
    """
    new = [symbol for symbol in kinds if kinds[symbol].first_format > 1]
    old = [*(symbol for symbol in kinds if symbol not in new), *SEATS, FLOOR]
    table = dict.fromkeys(_OTHER_FLOORS, FLOOR)
    for symbols in (new, old):
        table |= {symbol.swapcase(): symbol for symbol in symbols}
        table |= {symbol: symbol for symbol in symbols}
    return table


def _is_row(text: str) -> bool:
    """Say whether a line looks like a row. New symbols have no say, so that titles stay titles."""
    return set(text) <= _ROW_CHARACTERS


def _unindented(lines: list[Line]) -> list[Line]:
    """Take off the indentation that all the lines share."""
    indents = [text.removesuffix(text.lstrip()) for _, text in lines]
    columns = zip(min(indents), max(indents), strict=False)  # These two differ soonest.
    margin = len(list(takewhile(lambda pair: pair[0] == pair[1], columns)))
    return [Line(number, text[margin:]) for number, text in lines]


def _check_symbols(lines: list[Line], known: Iterable[str]) -> None:
    stranger = re.compile(f"[^{re.escape(''.join(known))}]")
    for number, text in lines:
        if found := stranger.search(text):
            cause = f"unknown symbol {found[0]!r} in column {found.end()} of the map"
            hint = f": {_NAME_IT}" if text.strip()[0].isalpha() and FLOOR not in text else ""
            if found[0] in ON_GOALS:
                hint = ": it is Sokoban's, and this game has monsters in place of goals"
            raise LevelError(cause + hint, number)


def _check_for_words(lines: list[Line]) -> None:
    """Refuse a first or last row of letters that is spelled as a word is, or sticks out as one."""
    widths = [len(line.text) for line in lines]
    for (number, text), others in ((lines[0], widths[1:]), (lines[-1], widths[:-1])):
        if len(text) > 2 and text.replace(" ", "").isalpha():
            is_out_of_line = len(text) != max(others, default=0) and _SYLLABLE.search(text)
            if is_out_of_line or re.match(" *[A-Z][a-z]", text):
                raise _ambiguous(number, text.strip())


def _ambiguous(number: int, text: str) -> LevelError:
    cause = f"{quoted(text)} could be a title or a row of monsters: {_NAME_IT}"
    return LevelError(
        f"{cause}; if it is a row, join it to the map, in capitals and at full width", number
    )


def _check_players(lines: list[Line]) -> None:
    for symbol, which in zip(SEATS, ("first", "second"), strict=True):
        numbers = [number for number, text in lines for _ in range(text.count(symbol))]
        if len(numbers) > 1:
            raise LevelError(f"there are two {which} players: keep one {symbol}", numbers[1])
    if not any(SEATS[0] in line.text for line in lines):
        raise LevelError(f"there is no player: put {SEATS[0]} on the map", lines[0].number)
