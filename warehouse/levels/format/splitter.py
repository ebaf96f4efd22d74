"""Finding where each level of a pack begins and ends."""

from itertools import pairwise
from typing import NamedTuple

from warehouse.levels.format.pack_lines import (
    HEADERS,
    NAMES,
    Role,
    is_map,
    role_outside_a_map,
    roles_of,
    runs_of,
)
from warehouse.levels.format.pack_style import PackStyle
from warehouse.levels.format.sections import COMMENT, lines_of
from warehouse.levels.problem import LevelError

MOST_LEVELS = 1000
MOST_LINES = 100_000
_SOLID = frozenset("#$@.")


class Part(NamedTuple):
    """The lines of one level, and those of its map, counting from 0."""

    lines: range
    rows: range


class Outline:
    """A file's lines, the role of each, and the part that each level takes."""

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
        is_ornament = any(_SOLID.isdisjoint(self.lines[i]) for i in (above[-1], below[0]))
        return not is_ornament and not (self._has_player(below) and self._has_player(above))

    def _has_player(self, rows: range) -> bool:
        return any("@" in row or "+" in row for row in self.rows_of(rows))

    def _is_pack(self) -> bool:
        """One map with a gap in it is no pack."""
        signs = (sum(map(self._has_player, self.maps)), *map(self.roles.count, NAMES))
        return len(self.maps) > 1 and max(signs) > 1

    def _split(self) -> list[Part]:
        head, tail = self.roles[: self.maps[0].start], self.roles[self.maps[-1].stop :]
        gaps = [self.roles[above.stop : below.start] for above, below in pairwise(self.maps)]
        style = PackStyle(head, gaps, tail)
        starts = [style.first_start(gaps[0])]
        starts += [rows.stop + style.cut(gap) for rows, gap in zip(self.maps, gaps, strict=False)]
        spans = pairwise([*starts, len(self.lines)])
        return [Part(range(*span), rows) for span, rows in zip(spans, self.maps, strict=True)]
