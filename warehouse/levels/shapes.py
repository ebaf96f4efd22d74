"""The cells that the editor's tools cover."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, Self

from warehouse.rules import Cell

Shape = Mapping[int, Sequence[int]]
"""Some columns in each of some rows. A whole stage of Cells would take too long to make."""
_RUN = re.compile(b"\1+")


class Area(NamedTuple):
    """A rectangle of cells."""

    left: int
    top: int
    width: int
    height: int

    @classmethod
    def between(cls, one: Cell, other: Cell) -> Self:
        (left, right), (top, bottom) = map(sorted, zip(one, other, strict=True))
        return cls(left, top, right - left + 1, bottom - top + 1)

    @property
    def columns(self) -> range:
        return range(self.left, self.left + self.width)

    @property
    def rows(self) -> range:
        return range(self.top, self.top + self.height)

    @property
    def shape(self) -> Shape:
        return dict.fromkeys(self.rows, self.columns)

    def holds(self, cell: Cell) -> bool:
        return cell.x in self.columns and cell.y in self.rows


def shape_of(cells: Iterable[Cell]) -> Shape:
    shape = defaultdict(list)
    for x, y in cells:
        shape[y].append(x)
    return shape


def line(start: Cell, end: Cell) -> Iterator[Cell]:
    yield start
    steps = start.steps_to(end)
    for step in range(1, steps + 1):
        yield Cell(*(round(a + (b - a) * step / steps) for a, b in zip(start, end, strict=True)))


def without_diagonals(cells: Iterable[Cell]) -> Iterator[Cell]:
    """Yield the same path, with a corner put into each diagonal step."""
    last = None
    for cell in cells:
        if last and last.x != cell.x and last.y != cell.y:
            yield Cell(cell.x, last.y)
        yield (last := cell)


def region(rows: Sequence[str], start: Cell) -> Shape:
    """Return the cells like `start` that join it side to side. It goes a run of cells at a time."""
    pitch, like = len(rows[0]) + 1, rows[start.y][start.x]
    unseen = bytearray(map(like.__eq__, "\n".join([*rows, ""])))
    shape: dict[int, list[int]] = defaultdict(list)
    seeds = [start.y * pitch + start.x]
    while seeds:
        if unseen[seed := seeds.pop()]:
            left, right = unseen.rfind(0, 0, seed) + 1, unseen.find(0, seed)
            unseen[left:right] = bytes(right - left)
            shape[seed // pitch] += range(left % pitch, right % pitch)
            for step in (-pitch, pitch):
                seeds += map(re.Match.start, _RUN.finditer(unseen, left + step, right + step))
    return shape
