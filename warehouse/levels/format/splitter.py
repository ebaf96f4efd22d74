"""Finding the maps in a file of several, and which of the lines between them each one owns.

docs/levels.md states the rule. A comment is passed over as if it were not there.
"""

import re
from collections.abc import Iterable
from enum import Enum, auto
from itertools import groupby, pairwise
from typing import NamedTuple

from warehouse.levels.format.headers import ALWAYS_WRITTEN, AT, FORMAT, MOVES, UNDER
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
from warehouse.levels.level import NEWEST_FORMAT
from warehouse.levels.problem import LevelError
from warehouse.rules import KINDS

MOST_LEVELS = 1000
MOST_LINES = 100_000
_WORD = r"(?:level|lvl|puzzle|stage|map|maze|room|screen|no)\W{0,3}"
_LABEL = re.compile(rf"(?:[\W_]*{_WORD}|[;#/\s]*)\d{{1,3}}\b(?![,/]\d|[.#$@]{{2}}|#)", re.I)
_WRITTEN = re.compile(rf"{FORMAT}: [0-9]")
_CUSTOMARY = re.compile("author|comment|date|copyright|collection|e-?mail|url|solution", re.I)


class Role(Enum):
    """What a line is for."""

    BLANK = auto()
    COMMENT = auto()
    ROW = auto()
    TITLE = auto()
    HEADER = auto()  # Any other that the game obeys.
    UNKNOWN = auto()  # A header that it does not.
    LABEL = auto()  # A level's number, such as `Level 2`.
    WORDS = auto()  # Bare text, which may be a name.
    RULE = auto()  # A line of dashes, or another ornament.
    NOTE = auto()  # What Sokoban collections say of a level, such as its author.
    STRAY = auto()  # Looks like a row with no map, or a header with no colon.


HEADERS = (Role.TITLE, Role.HEADER)
_NAMES = {"title", "label", "name"}


class Part(NamedTuple):
    """The lines of one level, and those of its map, counting from 0."""

    lines: range
    rows: range
    disputed: list[int]
    """Headers that could be either this level's or its neighbour's."""


class Outline:
    """A file's lines, the role of each, and the part that each level takes."""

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
        self.parts = self._split() if self._is_pack() else []
        """There are none unless the file is a pack."""

    def rows_of(self, lines: Iterable[int]) -> list[str]:
        return [self._bare[i] for i in lines if self.roles[i] is Role.ROW]

    def _role_of(self, line: str) -> Role:
        header, text, _ = parts_of(line)
        if header and header.name:
            return Role.TITLE if header.name == "title" else Role.HEADER
        if not (header or text):
            return Role.COMMENT if line else Role.BLANK
        if _LABEL.match(line[:80]) and not {"@", "$"} & set(text):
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
            elif _WRITTEN.fullmatch(line):
                start = None

    def _find_maps(self) -> list[range]:
        maps = []
        for run in self.runs(range(len(self.lines)), {Role.ROW, Role.WORDS, Role.LABEL, Role.RULE}):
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
        for run in self.runs(range(len(self.lines)), roles):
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
        return any(self.roles[i] is not Role.COMMENT or _LABEL.match(self.lines[i]) for i in lines)

    def _has_player(self, rows: Iterable[int]) -> bool:
        return any("@" in row or "+" in row for row in self.rows_of(rows))

    def _is_pack(self) -> bool:
        """One map with a gap in it is no pack."""
        names = map(self.roles.count, (Role.TITLE, Role.LABEL))
        return len(self.maps) > 1 and max(sum(map(self._has_player, self.maps)), *names) > 1

    def runs(self, lines: range, roles: set[Role]) -> list[list[int]]:
        """Return each run of touching lines that have one of these roles, less its comments."""
        kept = (i for i in lines if self.roles[i] is not Role.COMMENT)
        groups = groupby(kept, lambda i: self.roles[i] in roles)
        return [list(run) for is_wanted, run in groups if is_wanted]

    def _split(self) -> list[Part]:
        edges = [0, *(edge for rows in self.maps for edge in (rows.start, rows.stop))]
        between = zip(edges[::2], [*edges[1::2], len(self.lines)], strict=True)
        head, *gaps, tail = (_Gap(self, range(*span)) for span in between)
        is_all_written = all(gap.written for gap in (head, *gaps))
        for gap in (head, *gaps):
            gap.take_in_notes(is_all_written)
        head.drop_preamble(gaps, tail)
        first, last = head.lower_sorts(), set(tail.sorts.values())
        for previous, gap in pairwise([head, *gaps]):
            gap.keep_written_whole(previous.lower_sorts(), last)
            gap.allow_no_repeats(previous.lower_sorts(), last if gap is gaps[-1] else set())
            gap.cut_at_rule()
            gap.place_names(first, last)
            gap.place_paragraphs(first, last)
        spans = pairwise([*(gap.cut() for gap in (head, *gaps)), len(self.lines)])
        disputes = pairwise([[], *(gap.disputed() for gap in gaps), []])
        return [
            Part(range(*span), rows, above + below)
            for span, rows, (above, below) in zip(spans, self.maps, disputes, strict=True)
        ]


class _Gap:
    """The lines between two maps, or between a map and an end of the file.

    Those up to `upper_end` belong to the map above, and those from `lower_start` to the map below.
    Each step of the rule moves the two closer, and never undoes an earlier one. A line's sort is
    its header's name, or "label" or "name". `first` and `last` are the sorts that the first level
    has above its map, and that the last level has below.
    """

    def __init__(self, outline: Outline, span: range) -> None:
        self.text, self.roles = outline.lines, outline.roles
        self.upper_end, self.lower_start = span.start - 1, span.stop
        self.paragraphs = outline.runs(span, set(Role) - {Role.BLANK})
        self.lines = [i for paragraph in self.paragraphs for i in paragraph]
        ends = [self.roles[i] for i in span if self.roles[i] is not Role.COMMENT] or [Role.BLANK]
        self.touching_upper = [] if ends[0] is Role.BLANK else self.paragraphs[0]
        self.touching_lower = [] if ends[-1] is Role.BLANK else self.paragraphs[-1]
        self.sorts = self._sorts()
        self.written = self._written()

    def _sorts(self) -> dict[int, str]:
        sorts = {i: "label" for i in self.lines if self.roles[i] is Role.LABEL}
        for paragraph in [] if sorts else self.paragraphs:
            words = [i for i in paragraph if self.roles[i] in (Role.WORDS, Role.TITLE)]
            if len(words) == 1:  # More would be prose.
                sorts = {words[0]: "name"}
        for i in self.lines:
            if self.roles[i] in HEADERS and (header := parts_of(self.text[i])[0]):
                cell = re.findall(r"\d+", header.key) if header.name in (AT, UNDER) else []
                sorts[i] = " ".join([header.name, *cell])
        return dict(sorted(sorts.items()))

    def _written(self) -> list[int]:
        """Return the headers of the map below, from `format` on, if the game wrote them."""
        paragraph = self.paragraphs[-1] if self.paragraphs else []
        starts = [k for k, i in enumerate(paragraph) if _WRITTEN.fullmatch(self.text[i])]
        block = paragraph[starts[-1] :] if starts else []
        return block if set(map(self.sorts.get, block)) >= set(ALWAYS_WRITTEN) else []

    def take_in_notes(self, is_all_written: bool) -> None:
        """The game writes a level's unknown headers above its `format`, whatever they look like."""
        if self.written:
            version = int(self.text[self.written[0]][-1]) if is_all_written else NEWEST_FORMAT
            for index in reversed(self.paragraphs[-1][: -len(self.written)]):
                header = parts_of(self.text[index], version)[0]
                if not header or header.name:
                    break
                self.written.insert(0, index)
                self.roles[index] = Role.UNKNOWN
                self.sorts.pop(index, None)

    def drop_preamble(self, gaps: list["_Gap"], tail: "_Gap") -> None:
        """Begin the first level at a name like the others', or else at its first header."""
        names = {sort: i for i, sort in self.sorts.items() if sort in _NAMES}
        own = [i for i in names.values() if not self._names_the_pack(i, gaps, tail)]
        between = {sort for gap in gaps for sort in gap.sorts.values()}
        headers = [i for i in self.lines if self.roles[i] is Role.HEADER]
        if openers := [i for i in own if self.sorts[i] in between]:
            own = openers + [i for i in headers if self.sorts[i] in between]
        else:
            own += headers
        if own:
            self.lower_start = self._paragraph_of(min(own))[0]
        self.upper_end = max((i for i in self.lines if i < self.lower_start), default=-1)

    def _names_the_pack(self, line: int, gaps: list["_Gap"], tail: "_Gap") -> bool:
        """Say whether a name above the first map is the whole pack's."""
        sort, paragraph = self.sorts[line], self._paragraph_of(line)
        roles = {self.roles[i] for i in paragraph}
        if Role.HEADER in roles or paragraph is self.touching_lower:
            return False
        later = {self.roles[i] for i in self.lines if i > paragraph[-1]}
        is_far = bool(later & {Role.WORDS, Role.LABEL})
        alike = [gap for gap in gaps if sort in gap.sorts.values()]
        if not alike and sort == "name":
            return bool(later or tail.sorts) or not any(gap._of(_NAMES) for gap in gaps)
        if not alike:
            return is_far or Role.NOTE in roles
        others_follow = sort in map(alike[0].sorts.get, alike[0].touching_upper)
        if sort in tail.sorts.values():
            return others_follow or (sort != "name" and alike == gaps)
        return sort == "title" and is_far and (others_follow or alike != gaps)

    def keep_written_whole(self, upper: list[str], last: set[str]) -> None:
        """A level that the game wrote begins where it did, unless it was saved below its map.

        Headers that touch a map which has no others could be either.
        """
        if self.written and (upper or self.written[0] not in self.touching_upper[:1]):
            before = [i for i in self.sorts if i < self.written[0]]
            if not (last and set(before) & set(self.paragraphs[-1])):
                self._narrow([i for i in before if self.roles[i] is Role.HEADER], self.written)

    def allow_no_repeats(self, upper: list[str], lower: set[str]) -> None:
        """No level has two titles, or lines of one sort on both sides of its map."""
        if len(titles := self._of({"title"})) > 1:
            self._narrow(titles[:-1], titles[-1:])
        taken = set(upper) - ({"name"} if "title" in upper else set())
        self._narrow(self._of(lower - _NAMES), self._of(taken))

    def cut_at_rule(self) -> None:
        """A line of dashes with a blank line on each side ends a level."""
        for paragraph in self.paragraphs:
            is_apart = paragraph not in (self.touching_upper, self.touching_lower)
            if is_apart and [self.roles[i] for i in paragraph] == [Role.RULE]:
                self._narrow(paragraph, [i for i in self.lines if i > paragraph[0]])
                return

    def place_names(self, first: list[str], last: set[str]) -> None:
        """A name is on the side that the ends show. Above a map, it opens the level."""
        self._narrow(self._of(_NAMES & last - set(first)), self._of(_NAMES & set(first) - last))
        if not last - {MOVES}:
            self._narrow(down=set(self._of(_NAMES)) - set(self.touching_upper))
        names = [i for i in self._of(_NAMES) if i >= self.lower_start]
        if names and not _has_header_before_name(first):
            start = self._paragraph_of(names[0])[0]
            self._narrow(up=[i for i in self.lines if i < start])

    def place_paragraphs(self, first: list[str], last: set[str]) -> None:
        """A paragraph goes with a line of it that is placed, or else by the ends of the file."""
        for paragraph in self.paragraphs:
            is_up, is_down = paragraph[0] <= self.upper_end, paragraph[-1] >= self.lower_start
            if not (is_up or is_down):
                is_up, is_down = self._sides_for(paragraph, set(first), last)
            elif is_down and self._may_be_two_files(paragraph):
                is_down = is_up or _has_header_before_name(first)
            if is_up != is_down:
                self._narrow(paragraph if is_up else [], paragraph if is_down else [])

    def _sides_for(self, lines: list[int], first: set[str], last: set[str]) -> tuple[bool, bool]:
        """Say whether anything speaks for the map above, and for the map below.

        Moves show nothing, for they are often added below a map whose other headers are above it.
        """
        sorts = {self.sorts[i] for i in lines if i in self.sorts}
        is_like_last, is_like_first = bool(sorts & last - first), bool(sorts & first - last)
        if lines is self.touching_lower and lines is not self.touching_upper:
            return is_like_last, sorts != {MOVES} or MOVES in first
        if sorts & _NAMES:
            return is_like_last, False
        all_follow = bool(last - {MOVES}) and not first - _NAMES
        all_precede = bool(first - _NAMES) and not last - {MOVES} and sorts != {MOVES}
        may_precede = lines is not self.touching_upper
        return is_like_last or all_follow, may_precede and (is_like_first or all_precede)

    def _may_be_two_files(self, lines: list[int]) -> bool:
        """Say whether the headers that lead up to the level below may be the end of another."""
        leading = {self.sorts.get(i, FORMAT) for i in lines if i < self.lower_start}
        has_name = any(self.sorts.get(i) in _NAMES for i in lines)
        return bool(leading - {FORMAT} - _NAMES) and (has_name or lines is self.touching_upper)

    def _narrow(self, up: Iterable[int] = (), down: Iterable[int] = ()) -> None:
        """Give lines to the map above and to the map below, unless that contradicts itself."""
        upper_end = max([self.upper_end, *(i for i in up if i < self.lower_start)])
        lower_start = min([self.lower_start, *(i for i in down if i > self.upper_end)])
        if upper_end < lower_start:
            self.upper_end, self.lower_start = upper_end, lower_start

    def _of(self, sorts: set[str]) -> list[int]:
        return [i for i, sort in self.sorts.items() if sort in sorts]

    def _paragraph_of(self, line: int) -> list[int]:
        return next(paragraph for paragraph in self.paragraphs if line <= paragraph[-1])

    def lower_sorts(self) -> list[str]:
        return [sort for i, sort in self.sorts.items() if i >= self.lower_start]

    def disputed(self) -> list[int]:
        return [i for i in self.sorts if self.upper_end < i < self.lower_start]

    def cut(self) -> int:
        """Return the first line of the level below. Undecided lines stay with what they touch."""
        end = max([self.upper_end, *(i for i in self.touching_upper if i < self.lower_start)])
        blanks = (i for i in range(end + 1, self.lower_start) if self.roles[i] is Role.BLANK)
        return next(blanks, end) + 1


def _has_header_before_name(sorts: list[str]) -> bool:
    sorts = [sort for sort in sorts if sort != FORMAT]
    return bool(_NAMES & set(sorts)) and sorts[0] not in _NAMES
