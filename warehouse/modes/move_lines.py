"""The text of a game that is still growing."""

from collections.abc import Iterator

from warehouse.levels import Level, write_level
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


class ReplayText:
    """Puts a game's moves into the text of its level."""

    def __init__(self, level: Level) -> None:
        self._headers, _, self._map = write_level(level.recording(())).rpartition("\n\n")
        self._lines = MoveLines()

    def of(self, turns: list[Turn]) -> str:
        lines = (f"moves: {words}" for words in self._lines.of(turns))
        return "\n".join([self._headers, *lines, "", self._map])
