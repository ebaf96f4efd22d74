"""Finding the map among a file's lines, and tidying it into equal rows."""

from textwrap import dedent
from typing import NamedTuple

from warehouse.levels.level import MOST_CELLS
from warehouse.levels.problem import LevelError, quoted
from warehouse.rules import FLOOR, KINDS, SEATS

_OTHER_FLOORS = " -_"
_NAME_IT = "if it is a title, put 'title:' before it"


class Line(NamedTuple):
    """A line of a file, and its number."""

    number: int
    text: str


def take_title(blocks: list[list[Line]]) -> str:
    """Remove and return a bare title that is set apart above the map, if there is one."""
    if len(blocks) < 2 or len(blocks[0]) > 1:
        return ""
    number, text = blocks[0][0]
    text = text.strip()
    if _is_row(text):
        if any(map(str.isalpha, text)) and not set(text) & set("#$%@"):
            raise _ambiguous(number, text)
        return ""
    if sum(symbol in "#$%@." for symbol in text) * 2 > len(text):
        return ""  # A row with a slip in it.
    del blocks[0]
    return text


def read_map(blocks: list[list[Line]]) -> tuple[str, ...]:
    """Return the one map among these blocks of lines."""
    if not blocks:
        raise LevelError("there is no map: draw one, with @ for the player", 1)
    for block in blocks[:2]:
        _check_symbols(block)
    if len(blocks) > 1:
        raise LevelError(
            f"a second map begins here, after the one on line {blocks[0][0].number}: a file holds "
            "one map, with no blank line or header inside it (write an empty row as dots)",
            blocks[1][0].number,
        )
    lines = _unindented(blocks[0])
    width = max(len(line.text) for line in lines)
    if width * len(lines) > MOST_CELLS:
        cause = f"the map is {width:,} by {len(lines):,}, over the limit of {MOST_CELLS:,} cells"
        raise LevelError(cause, lines[0].number)
    _check_players(lines)
    table = _spellings()
    return tuple("".join(table[c] for c in line.text).ljust(width, FLOOR) for line in lines)


def _spellings() -> dict[str, str]:
    """Return the proper symbol for each character that a map may hold."""
    symbols = [*KINDS, *SEATS, FLOOR]
    any_case = {symbol.swapcase(): symbol for symbol in symbols}
    return dict.fromkeys(_OTHER_FLOORS, FLOOR) | any_case | {symbol: symbol for symbol in symbols}


def _is_row(text: str) -> bool:
    return set(text) <= set(_spellings())


def _unindented(lines: list[Line]) -> list[Line]:
    texts = dedent("\n".join(line.text for line in lines)).split("\n")
    return [Line(line.number, text) for line, text in zip(lines, texts, strict=True)]


def _check_symbols(lines: list[Line]) -> None:
    known = set(_spellings())
    lines = _unindented(lines)
    for number, text in lines:
        if strangers := set(text) - known:
            column = min(map(text.index, sorted(strangers)[:99]))
            cause = f"unknown symbol {text[column]!r} in column {column + 1} of the map"
            hint = f": {_NAME_IT}" if text.strip()[0].isalpha() and FLOOR not in text else ""
            raise LevelError(cause + hint, number)
    for number, text in (lines[0], lines[-1]):
        if len(text) > 2 and text.replace(" ", "").isalpha() and text.strip()[:2].istitle():
            raise _ambiguous(number, text.strip())


def _ambiguous(number: int, text: str) -> LevelError:
    cause = f"{quoted(text)} could be a title or a row of monsters: {_NAME_IT}"
    return LevelError(f"{cause}; if it is a row, join it to the map in capitals", number)


def _check_players(lines: list[Line]) -> None:
    for symbol, which in zip(SEATS, ("first", "second"), strict=True):
        numbers = [number for number, text in lines for _ in range(text.count(symbol))]
        if len(numbers) > 1:
            raise LevelError(f"there are two {which} players: keep one {symbol}", numbers[1])
    if not any(SEATS[0] in line.text for line in lines):
        raise LevelError(f"there is no player: put {SEATS[0]} on the map", lines[0].number)
