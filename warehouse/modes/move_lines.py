"""The words for the moves of a game that is still growing."""

from collections.abc import Iterator

from warehouse.levels.moves import MOST_TICKS, Turn, write_moves

TICKS_A_LINE = 50


class MoveLines:
    """Spells out only the moves that have changed, so that a long game holds up no frame."""

    def __init__(self) -> None:
        self._lines: dict[int, tuple[list[Turn], str]] = {}

    def of(self, turns: list[Turn]) -> Iterator[str]:
        for start in range(0, min(len(turns), MOST_TICKS), TICKS_A_LINE):
            some = turns[start : start + TICKS_A_LINE]
            if start not in self._lines or self._lines[start][0] != some:
                self._lines[start] = (some, write_moves(some))
            yield self._lines[start][1]
