"""Telling what each line of a pack is, in all the ways that people write collections."""

import re
from enum import Enum, auto
from itertools import groupby

from warehouse.levels.format.headers import FORMAT, FREE_TEXT
from warehouse.levels.format.map_parser import is_mostly_scenery, spellings
from warehouse.levels.format.sections import name_of, parts_of
from warehouse.levels.format.sokoban import ON_GOALS
from warehouse.levels.level import NEWEST_FORMAT
from warehouse.rules import KINDS

_WORD = r"(?:level|lvl|puzzle|stage|map|maze|room|screen|no)\W{0,3}"
_LABEL = re.compile(rf"(?:[\W_]*{_WORD}|[;#/\s]*)\d{{1,3}}\b(?![,/]\d|[.#$@]{{2}}|#)", re.I)
_WORDY = re.compile("[A-Za-z][aeiouy]|[A-Z][a-z]")
_CUSTOMARY = re.compile("author|comment|date|copyright|collection|e-?mail|url|solution", re.I)
_BLOCK_BEGINS = re.compile(r"\s*comments?\s*:", re.I)
_BLOCK_ENDS = re.compile(r"\s*comments?[-_ ]?end\b", re.I)
_RULE = re.compile(r"\s*(-{3,}|={3,})")
_WALL = re.compile(r"[-_\s]*##[-_\s#]*")


class Role(Enum):
    """What a line is for."""

    BLANK = auto()
    ROW = auto()
    TITLE = auto()
    FORMAT = auto()
    HEADER = auto()
    """Any other header that the game obeys."""
    UNKNOWN = auto()
    """A header that it does not."""
    LABEL = auto()
    """A level's number, bare or in a comment."""
    WORDS = auto()
    """Bare text, which may be a name."""
    NOTE = auto()
    STRAY = auto()
    """Looks like a row with no map, or a header with no colon."""


NAMES = frozenset({Role.TITLE, Role.LABEL})
HEADERS = frozenset({Role.TITLE, Role.FORMAT, Role.HEADER})


def roles_of(lines: list[str]) -> list[Role]:
    symbols = frozenset(spellings(KINDS)) | ON_GOALS
    roles = [_role_of(line, symbols) for line in lines]
    _mark_comment_blocks(lines, roles)
    _mark_rules(lines, roles)
    return roles


def is_map(rows: list[str]) -> bool:
    """Say whether some rows have anything of a level in them."""
    symbols = {*"".join(rows)}
    is_walled = len(rows) > 1 and "#" in symbols and any(map(str.isalpha, symbols))
    return is_walled or bool(symbols & {"@", "$"}) or {"#", "+", "*"} <= symbols


def role_outside_a_map(row: str) -> Role:
    """What looks like a row may also be a mistake, a name in capitals, or an ornament."""
    if {"#", "."} & {*row}:
        return Role.STRAY
    return Role.WORDS if any(map(str.isalpha, row)) else Role.NOTE


def runs_of(roles: list[Role], wanted: set[Role]) -> list[range]:
    """Return each stretch of lines that have one of the wanted roles."""
    runs, start = [], 0
    for is_wanted, run in groupby(roles, wanted.__contains__):
        stop = start + len(list(run))
        if is_wanted:
            runs.append(range(start, stop))
        start = stop
    return runs


def _role_of(line: str, symbols: frozenset[str]) -> Role:
    if not line:
        return Role.BLANK
    header, row, _ = parts_of(line, NEWEST_FORMAT)
    if header and header.name:
        return {"title": Role.TITLE, FORMAT: Role.FORMAT}.get(header.name, Role.HEADER)
    if _LABEL.match(line[:80]) and not {"@", "$"} & {*row}:
        return Role.LABEL
    if header:
        return Role.NOTE if _CUSTOMARY.match(header.key) else Role.UNKNOWN
    if not row:
        return Role.NOTE
    if _is_row("".join(row.split()), symbols):
        return Role.ROW
    if not any(map(str.isalnum, row)):
        return Role.NOTE
    key, _, _ = row.replace("=", " ").strip().rpartition(" ")
    return Role.WORDS if name_of(key, NEWEST_FORMAT) in ("", *FREE_TEXT) else Role.STRAY


def _is_row(text: str, symbols: frozenset[str]) -> bool:
    """Say whether a line with its spaces taken out is a row, though perhaps one with a slip."""
    if _WORDY.search(text):
        return is_mostly_scenery(text)
    used = {*text}
    strangers = sum(map(text.count, used - symbols))
    return not strangers or (strangers * 2 < len(text) and bool(used & {"#", "@", "$"}))


def _mark_comment_blocks(lines: list[str], roles: list[Role]) -> None:
    """Anything at all may stand between `Comment:` and `Comment-End:`."""
    start = None
    for index, line in enumerate(lines):
        if _BLOCK_BEGINS.match(line):
            start = index
        elif start is not None and _BLOCK_ENDS.match(line):
            roles[start : index + 1] = [Role.NOTE] * (index + 1 - start)
            start = None


def _mark_rules(lines: list[str], roles: list[Role]) -> None:
    """A line of dashes outside a map's outer wall is no row of floor."""
    for index, line in enumerate(lines):
        around = lines[max(0, index - 1) : index + 2]
        if _RULE.fullmatch(line) and any(map(_WALL.fullmatch, around)):
            roles[index] = Role.NOTE
