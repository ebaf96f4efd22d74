"""Finding where each level of a pack begins and ends."""

from itertools import pairwise
from typing import NamedTuple

from warehouse.levels.format.pack_lines import (
    HEADERS,
    Role,
    is_map,
    role_outside_a_map,
    roles_of,
    runs_of,
)
from warehouse.levels.format.sections import COMMENT, lines_of
from warehouse.levels.problem import LevelError

MOST_LEVELS = 1000
MOST_LINES = 100_000
_NAMES = frozenset({Role.TITLE, Role.LABEL})
_OPENERS = _NAMES | {Role.FORMAT}
_SOLID = frozenset("#$@.")
_TEXT = set(Role) - {Role.BLANK}


class Part(NamedTuple):
    """The lines of one level, and those of its map, counting from 0."""

    lines: range
    rows: range


class Outline:
    """A file's lines, the role of each, and the part that each level takes.

    The lines between two maps may belong to either. The ends of the file show its custom: what
    stands before the first map but not after the last is what begins a level.
    """

    def __init__(self, text: str) -> None:
        self.lines = lines_of(text)
        if len(self.lines) > MOST_LINES:
            raise LevelError(f"the file is over the limit of {MOST_LINES:,} lines")
        self.roles = roles_of(self.lines)
        self.maps: list[range] = []
        for rows in self._blocks():
            if is_map(self.rows_of(rows)):
                self.maps.append(rows)
            else:
                for index in (i for i in rows if self.roles[i] is Role.ROW):
                    self.roles[index] = role_outside_a_map(self.lines[index])
        if len(self.maps) > MOST_LEVELS:
            cause = f"the pack has {len(self.maps):,} levels, over the limit of {MOST_LEVELS:,}"
            raise LevelError(cause, self.maps[MOST_LEVELS].start + 1)
        self.parts = self._split() if self._is_pack() else []
        """There are none unless the file is a pack."""

    def rows_of(self, rows: range) -> list[str]:
        return [self.lines[i].partition(COMMENT)[0] for i in rows if self.roles[i] is Role.ROW]

    def _blocks(self) -> list[range]:
        """A comment or a mistyped row does not end a map, unless it lies between two players."""
        maps: list[range] = []
        for rows in runs_of(self.roles, {Role.ROW}):
            if maps and self._carries_on(maps[-1], rows):
                maps[-1] = range(maps[-1].start, rows.stop)
            else:
                maps.append(rows)
        return maps

    def _carries_on(self, above: range, below: range) -> bool:
        if {*self.roles[above.stop : below.start]} & {Role.BLANK, Role.LABEL, *HEADERS}:
            return False
        sides = (below, above)
        is_ornament = any(_SOLID.isdisjoint("".join(self.rows_of(rows))) for rows in sides)
        return not is_ornament and not all(map(self._has_player, sides))

    def _has_player(self, rows: range) -> bool:
        return any("@" in row or "+" in row for row in self.rows_of(rows))

    def _is_pack(self) -> bool:
        """One map with a gap in it is no pack."""
        signs = (sum(map(self._has_player, self.maps)), *map(self.roles.count, _NAMES))
        return len(self.maps) > 1 and max(signs) > 1

    def _split(self) -> list[Part]:
        head, tail = self.roles[: self.maps[0].start], self.roles[self.maps[-1].stop :]
        gaps = [self.roles[above.stop : below.start] for above, below in pairwise(self.maps)]
        head = _without_pack_title(head, gaps)
        custom = _Custom(head, gaps, tail)
        starts = [custom.first_start(head, gaps[0])]
        starts += [rows.stop + custom.cut(gap) for rows, gap in zip(self.maps, gaps, strict=False)]
        spans = pairwise([*starts, len(self.lines)])
        return [Part(range(*span), rows) for span, rows in zip(spans, self.maps, strict=True)]


def _set_apart(gap: list[Role]) -> list[Role]:
    """Return the lines between two maps that touch neither."""
    blanks = [index for index, role in enumerate(gap) if role is Role.BLANK]
    return gap[blanks[0] : blanks[-1]] if blanks else []


def _without_pack_title(head: list[Role], gaps: list[list[Role]]) -> list[Role]:
    """A title is the whole pack's if the first level's number or name comes well after it."""
    is_usual = all(Role.TITLE in _set_apart(gap) for gap in gaps)
    signs = {Role.LABEL} if is_usual else {Role.LABEL, Role.WORDS}
    starts = [p.start for p in runs_of(head, _TEXT) if signs & {*head[p.start : p.stop]}]
    end = max(starts, default=0)
    return [Role.NOTE if role is Role.TITLE else role for role in head[:end]] + head[end:]


class _Custom:
    """On which side of its maps a pack puts their names and headers."""

    def __init__(self, head: list[Role], gaps: list[list[Role]], tail: list[Role]) -> None:
        between = {role for gap in gaps for role in gap}
        self._openers = (_OPENERS & between & {*head}) - {*tail}
        self._titles_float_above = Role.TITLE in head and tail[:1] != [Role.BLANK]
        self._all_follows = bool(_NAMES & between & {*tail}) or bool(
            _TEXT & {*tail} and not _TEXT & {*head}
        )
        self._headers_follow = bool(HEADERS & {*tail})

    def first_start(self, head: list[Role], next_gap: list[Role]) -> int:
        """Return where the preamble ends."""
        paragraphs = runs_of(head, _TEXT)
        if (opener := self._opener(head)) is not None:
            return next(each.start for each in paragraphs if opener in each)
        for each in paragraphs:
            if {Role.HEADER, Role.FORMAT} & {*head[each.start : each.stop]}:
                return each.start
        if not paragraphs:
            return len(head)
        last = paragraphs[-1]
        is_titled = Role.TITLE in head[last.start :]
        cut = self.cut(next_gap)
        if is_titled and Role.TITLE in next_gap[:cut]:
            return len(head)
        is_like_the_next = _TEXT & {*next_gap[cut:]}
        return last.start if last.stop == len(head) or is_titled or is_like_the_next else len(head)

    def cut(self, gap: list[Role]) -> int:
        """Return how many of the lines between two maps belong to the upper one."""
        paragraphs = runs_of(gap, _TEXT)
        if (opener := self._opener(gap)) is not None:
            start = next(each.start for each in paragraphs if opener in each)
            if start == 0:
                return opener if self._headers_follow else 0
            is_under_name = gap[max(0, start - 3) : start] == [Role.BLANK, Role.WORDS, Role.BLANK]
            return start - 2 if is_under_name and not self._all_follows else start
        if Role.BLANK not in gap:
            return len(gap) if self._all_follows else 0
        return next((p.start for p in paragraphs if p.start and self._leads(p, gap)), len(gap))

    def _leads(self, paragraph: range, gap: list[Role]) -> bool:
        """Say whether lines that do not touch the upper map belong to the lower."""
        is_title = self._titles_float_above and Role.TITLE in gap[paragraph.start : paragraph.stop]
        return paragraph.stop == len(gap) or is_title or not self._all_follows

    def _opener(self, roles: list[Role]) -> int | None:
        """Find the line that begins a level. It has one of each sort, so only the last can be."""
        last = {role: index for index, role in enumerate(roles) if role in self._openers}
        return min(last.values(), default=None)
