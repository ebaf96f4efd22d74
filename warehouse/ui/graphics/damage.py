"""Gathering many small places into a few larger ones."""

import re
from collections.abc import Sequence
from math import ceil

from pygame import Rect

Box = Rect | tuple[int, int, int, int]
ROWS = 18
BAND = 3  # The rows of a part, at most, so that its layers are painted in the processor's cache.
CROWD = 150  # It is quicker to paint all that lies between so many places than to mark each.
NEAR = re.compile("1+(?:0{1,2}1+)*")  # It is quicker to paint across a small gap than to stop.


class Damage:
    """The parts of a surface that must be painted again, as squares of a coarse grid."""

    def __init__(self, whole: Rect) -> None:
        self._whole = whole
        self._side = ceil(whole.height / ROWS) or 1
        self._rows = [0] * ROWS
        """For each row of the grid, a bit for each square."""

    def add(self, places: Sequence[Box], within: Rect) -> None:
        """Mark the parts of some places that are within a part of the surface."""
        if len(places) > CROWD:
            places = [Rect(places[0]).unionall(places)]
        side, rows = self._side, self._rows
        for left, top, width, height in filter(None, map(within.clip, places)):
            squares = (2 << (left + width - 1) // side) - (1 << left // side)
            for row in range(top // side, (top + height - 1) // side + 1):
                rows[row] |= squares

    def take(self) -> list[Rect]:
        """Return rectangles that cover all that was added and do not overlap, and begin afresh."""
        side, parts = self._side, []
        above: dict[tuple[int, int], Rect] = {}
        for row, squares in enumerate(self._rows):
            spans = [run.span() for run in NEAR.finditer(f"{squares:b}"[::-1])]
            above = {span: above[span] for span in spans if span in above and row % BAND}
            for left, right in spans:
                if (left, right) not in above:
                    above[left, right] = Rect(left * side, row * side, (right - left) * side, 0)
                    parts.append(above[left, right])
                above[left, right].height += side
        self._rows = [0] * ROWS
        return [part.clip(self._whole) for part in parts]
