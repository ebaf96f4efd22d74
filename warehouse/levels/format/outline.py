"""What each line of a file of several levels is for, and where its maps are."""

import re
from collections.abc import Iterable
from enum import Enum, auto
from itertools import groupby, pairwise

from warehouse.levels.format.headers import FORMAT, MOVES
from warehouse.levels.format.lines import (
    COMMENT,
    SCENERY,
    SOKOBAN_GOALS,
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
from warehouse.levels.problem import LevelError
from warehouse.rules import KINDS

MOST_LEVELS = 1000
MOST_LINES = 100_000
_WORD = r"(?:level|lvl|puzzle|stage|map|maze|room|screen|no)\W{0,3}"
_LABEL = re.compile(rf"(?:[\W_]*{_WORD}|[;#/\s]*)\d{{1,3}}\b(?![,/]\d|[.#$@]{{2}}|#)", re.I)
_CUSTOMARY = re.compile("author|comment|date|copyright|collection|e-?mail|url|solution", re.I)


class Role(Enum):
    """What a line is for."""

    BLANK = auto()
    COMMENT = auto()
    ROW = auto()
    TITLE = auto()
    FORMAT = auto()
    MOVES = auto()
    SETTING = auto()  # Any other header that the game obeys.
    UNKNOWN = auto()  # A header that it does not.
    LABEL = auto()  # A level's number, such as `Level 2`.
    WORDS = auto()  # Bare text, which may be a name.
    RULE = auto()  # A line of dashes, or another ornament.
    NOTE = auto()  # What Sokoban collections say of a level, such as its author.
    STRAY = auto()  # Looks like a row with no map, or a header with no colon.


_HEADER_ROLES = {"title": Role.TITLE, FORMAT: Role.FORMAT, MOVES: Role.MOVES}
HEADERS = frozenset({*_HEADER_ROLES.values(), Role.SETTING})


class Outline:
    """A file's lines, the role of each, and the lines of each map, counting from 0."""

    def __init__(self, text: str) -> None:
        self.lines = lines_of(text)
        if len(self.lines) > MOST_LINES:
            raise LevelError(f"the file is over the limit of {MOST_LINES:,} lines")
        self._symbols = spellings(KINDS).keys() | SOKOBAN_GOALS
        self._bare = [line.partition(COMMENT)[0].rstrip() for line in self.lines]
        self.roles = list(map(self._role_of, self.lines))
        self._mark_comment_blocks()
        self.maps = self._find_maps()
        if len(self.maps) > MOST_LEVELS:
            cause = f"the pack has {len(self.maps):,} levels, over the limit of {MOST_LEVELS:,}"
            raise LevelError(cause, self.maps[MOST_LEVELS].start + 1)

    def rows_of(self, lines: Iterable[int]) -> list[str]:
        return [self._bare[i] for i in lines if self.roles[i] is Role.ROW]

    def _role_of(self, line: str) -> Role:
        header, text, _ = parts_of(line)
        if header and header.name:
            return _HEADER_ROLES.get(header.name, Role.SETTING)
        if not (header or text):
            return Role.COMMENT if line else Role.BLANK
        if is_label(line) and not {"@", "$"} & set(text):
            return Role.LABEL
        if header:
            return Role.NOTE if _CUSTOMARY.match(header.key) else Role.UNKNOWN
        if self._is_row("".join(text.split())) and not may_be_words(text):
            return Role.ROW
        if not any(map(str.isalnum, text)):
            return Role.RULE
        return Role.STRAY if lacks_colon(text.strip()) else Role.WORDS

    def _is_row(self, text: str) -> bool:
        """Say whether a line with its spaces taken out is a row, though perhaps a mistyped one."""
        if re.search("[A-Za-z][aeiouy]|[A-Z][a-uw-z]", text):
            return is_mostly_scenery(text)
        strangers = sum(each not in self._symbols for each in text)
        return not strangers or (strangers * 2 < len(text) and not SCENERY.isdisjoint(text))

    def _mark_comment_blocks(self) -> None:
        """Anything but a `format` line may stand between `Comment:` and `Comment-End:`."""
        start = None
        for index, line in enumerate(self.lines):
            if re.match(r"(?i)\s*comments?\s*:", line):
                start = index
            elif start is not None and re.match(r"(?i)\s*comments?[-_ ]?end\b", line):
                self.roles[start : index + 1] = [Role.NOTE] * (index + 1 - start)
                start = None
            elif self.roles[index] is Role.FORMAT:
                start = None

    def _find_maps(self) -> list[range]:
        maps = []
        for run in self._runs({Role.ROW, Role.WORDS, Role.LABEL, Role.RULE}):
            self._mark_rows(run)
        for rows in self._blocks():
            symbols = set("".join(self.rows_of(rows)))
            is_walled = len(rows) > 1 and "#" in symbols and any(map(str.isalpha, symbols))
            if is_walled or symbols & {"@", "$"} or symbols >= {"#", "+", "*"}:
                maps.append(range(rows[0], rows[-1] + 1))
                continue
            for index in rows:
                text = self._bare[index]
                self.roles[index] = Role.WORDS if any(map(str.isalpha, text)) else Role.RULE
                if {"#", "."} & set(text):
                    self.roles[index] = Role.STRAY
        return maps

    def _mark_rows(self, run: list[int]) -> None:
        """Among lines that touch, tell rows that look like words or rules from the real thing."""
        texts = [self._bare[i] for i in run]
        width = max((len(row) for row in self.rows_of(run) if not is_rule(row)), default=0)
        if len(run) > 1 and len(set(map(len, texts))) == 1 and "@" in "".join(texts):
            width = len(texts[0])  # It has the shape of a map, though every row may spell a word.
        for k, (index, text) in enumerate(zip(run, texts, strict=True)):
            is_by_wall = any(map(is_wall, texts[max(0, k - 1) : k + 2]))
            fits, role = len(text) == width, self.roles[index]
            if is_rule(text):
                is_row = not is_by_wall or (fits and "-" not in text)
            elif role is Role.ROW or not width:
                continue
            elif not self._symbols >= set(text):  # It may be a row with a wrong symbol.
                is_row = fits and not (is_by_wall or role is Role.LABEL or may_be_words(text))
            elif is_words(text):  # As a row it is refused, which is better than losing a row.
                is_row = fits and not (is_by_wall or (text.isalpha() and text.istitle()))
            else:
                is_row = fits or not is_by_wall
            self.roles[index] = Role.ROW if is_row else Role.RULE if is_rule(text) else role

    def _blocks(self) -> list[list[int]]:
        """Group the rows into maps. A comment or a line of words ends one only between players."""
        blocks = []
        roles = set(Role) - {Role.BLANK, Role.LABEL, Role.RULE, *HEADERS}
        for run in self._runs(roles):
            rows = [i for i in run if self.roles[i] is Role.ROW]
            breaks = [k for k in range(1, len(rows)) if rows[k] > rows[k - 1] + 1]
            clear = [k for k in breaks if self._is_clear_break(range(rows[k - 1] + 1, rows[k]))]
            pieces = [rows[a:b] for a, b in pairwise([0, *(clear or breaks), len(rows)])]
            players = list(map(self._has_player, pieces))
            if sum(players) > 1 and (clear or all(players)):
                blocks += pieces
            elif rows:
                blocks.append(rows)
        return blocks

    def _is_clear_break(self, lines: range) -> bool:
        """Say whether some lines hold more than comments, or one that numbers a level."""
        return any(self.roles[i] is not Role.COMMENT or is_label(self.lines[i]) for i in lines)

    def _has_player(self, rows: Iterable[int]) -> bool:
        return any("@" in row or "+" in row for row in self.rows_of(rows))

    @property
    def is_pack(self) -> bool:
        """One map with a gap in it is no pack."""
        names = map(self.roles.count, (Role.TITLE, Role.LABEL))
        return len(self.maps) > 1 and max(sum(map(self._has_player, self.maps)), *names) > 1

    def _runs(self, roles: set[Role]) -> list[list[int]]:
        """Return each run of touching lines that have one of these roles, less its comments."""
        kept = (i for i, role in enumerate(self.roles) if role is not Role.COMMENT)
        groups = groupby(kept, lambda i: self.roles[i] in roles)
        return [list(run) for is_wanted, run in groups if is_wanted]


def is_label(line: str) -> bool:
    """Say whether a line numbers a level, as `Level 2` and `; 2` do."""
    return bool(_LABEL.match(line[:80]))
