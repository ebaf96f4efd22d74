"""What one line of a level file is: a header, a row of a map, a comment, or words."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import NamedTuple

from warehouse.levels.format.headers import FORMAT, FREE_TEXT, MOVES, READERS, name_of, read_format
from warehouse.levels.level import NEWEST_FORMAT
from warehouse.levels.moves import read_moves
from warehouse.rules import FLOOR, KINDS, SEATS, Piece

COMMENT = ";"
SCENERY = frozenset("#$%@.")
SOKOBAN_GOALS = frozenset("*+")
_OTHER_FLOORS = " -_"
_INVISIBLE = {"\ufeff": "", "\u200b": "", "\xa0": " ", "\u202f": " "}
_LINE_ENDS = {"\r\r\n": "\n", "\r\n": "\n", "\r": "\n"}  # The first is CRLF converted twice.
_HEADER = re.compile(r"\s*\w[^:;@$]*:")
_WALL = re.compile(r"[-_\s]*##[-_\s#]*")
_RULE = re.compile(r"\s*(-{3,}|={3,}|~{3,})")
_SYLLABLE = re.compile(r"(?i)[b-df-z][aeiouy][a-z]|[aeiou][b-df-z][a-z]|[a-z][b-df-z][aeiou]|go\b")
_PHRASE = re.compile(r"(?:[#/=_-]+ *|[~<>|!]+ +)?([A-Za-z][^@$%&~<>^|#]*)(?:#+|(?<= )[~<>|]+)?")
"""Words, with no piece of a map among them, and perhaps an ornament at each end."""


class Header(NamedTuple):
    """A header's proper name (none, if it is unknown), its name as written, and its value."""

    name: str
    key: str
    value: str


def lines_of(text: str) -> list[str]:
    for old, new in (_INVISIBLE | _LINE_ENDS).items():
        text = text.replace(old, new)
    return [line.rstrip() for line in text.split("\n")]


def parts_of(line: str, version: int = NEWEST_FORMAT) -> tuple[Header | None, str, str]:
    """Split a line into a header or a row, and a note: what saving should keep besides them."""
    body, mark, comment = line.partition(COMMENT)
    if not _HEADER.match(body) or _is_row_with_colon(body):
        return None, body.rstrip(), mark + comment
    key, _, value = map(str.strip, line.partition(":"))
    name = name_of(key, version)
    if not name:
        return Header(name, key, ""), "", f"{key}: {value}".rstrip()
    if name in FREE_TEXT:
        return Header(name, key, value), "", ""
    return Header(name, key, body.partition(":")[2].strip()), "", mark + comment


def _is_row_with_colon(text: str) -> bool:
    if ": " in text or SCENERY.isdisjoint(text):
        return False
    return is_format_1_row("".join(text.replace(":", "").split()))


def lacks_colon(text: str) -> bool:
    """Say whether a colon would make a good header of a line, as of `lives 3` or `pull=on`."""
    readers: dict[str, Callable[[str], object]] = {
        **READERS,
        FORMAT: read_format,
        MOVES: read_moves,
    }
    for gap in re.finditer(r"[\s=]+", text[:30]):
        key, value = text[: gap.start()], text[gap.end() :]
        name = name_of(key)
        with suppress(ValueError):
            if name in readers and name not in FREE_TEXT:
                readers[name](value)
                return True
    return bool(re.match(r"(?i:at|under) \d+, ?\d+ |(?i:wave) (clear|\d\d+) [A-Z]+\b", text))


def spellings(kinds: Mapping[str, type[Piece]], version: int = NEWEST_FORMAT) -> dict[str, str]:
    """Return the proper symbol for each character that a map may hold.

    Format 2's symbols give way to all others in either case, so that an old file reads as it did.
    """
    new = [symbol for symbol, kind in kinds.items() if kind.first_format > 1]
    old = [*(symbol for symbol in kinds if symbol not in new), *SEATS, FLOOR]
    table = dict.fromkeys(_OTHER_FLOORS, FLOOR)
    for symbols in (new, old) if version > 1 else (old,):
        table |= {symbol.swapcase(): symbol for symbol in symbols}
        table |= {symbol: symbol for symbol in symbols}
    return table


_FORMAT_1_CHARACTERS = frozenset(spellings(KINDS.parents, version=1))


def is_format_1_row(text: str) -> bool:
    return _FORMAT_1_CHARACTERS.issuperset(text)


def is_mostly_scenery(text: str) -> bool:
    return sum(map(text.count, SCENERY)) * 2 > len(text)


def is_wall(text: str) -> bool:
    return bool(_WALL.fullmatch(text))


def is_rule(text: str) -> bool:
    """Say whether a line could be ruled across the page, as well as be floor, pits or ice."""
    return bool(_RULE.fullmatch(text))


def may_be_words(text: str) -> bool:
    """Say whether a line could be read aloud, as `TRAP`, `wait...` and `# go` can."""
    phrase = _phrase_in(text)
    if FLOOR in phrase and _is_in_capitals(phrase):
        return False
    return bool(_SYLLABLE.search(phrase))


def is_words(text: str) -> bool:
    """Say whether a line is written as only words are, like `Trap` or `# my level`.

    Nearly every letter is a symbol too. A row that the game wrote never passes this test, for it
    has no space, and no small letter but the belt's `v`.
    """
    phrase, text = _phrase_in(text), text.strip()
    if FLOOR in phrase.rstrip(FLOOR) or not may_be_words(text):
        return False
    has_capital = re.match(r"[A-Z][a-z]*[a-uw-z]", phrase)
    has_two_words = re.search(r"[A-Za-z]{2} [A-Za-z]{2}|[Aa] [a-z]{3}|[a-z]{3} [Aa]\b", phrase)
    is_remark = re.match(r"(#+|//+|--) [A-Za-z]", text) and not text.endswith(("#", FLOOR))
    return bool(has_capital or is_remark or (has_two_words and not _is_in_capitals(phrase)))


def _is_in_capitals(text: str) -> bool:
    return text.replace("v", "").isupper()


def _phrase_in(text: str) -> str:
    match = _PHRASE.fullmatch(text.strip())
    return match[1] if match else ""
