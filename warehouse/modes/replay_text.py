"""The text of a recording that is still growing."""

from warehouse.levels import Level, write_level
from warehouse.levels.moves import MOST_TICKS, Turn, write_moves

TICKS_A_LINE = 50


class ReplayText:
    """Spells out only the moves that have changed, so that a long game holds up no frame."""

    def __init__(self, level: Level) -> None:
        self._headers, _, self._map = write_level(level.recording(())).rpartition("\n\n")
        self._lines: dict[int, tuple[list[Turn], str]] = {}

    def of(self, turns: list[Turn]) -> str:
        starts = range(0, min(len(turns), MOST_TICKS), TICKS_A_LINE)
        lines = [self._line(start, turns[start : start + TICKS_A_LINE]) for start in starts]
        return "\n".join([self._headers, *lines, "", self._map])

    def _line(self, start: int, turns: list[Turn]) -> str:
        spelled, line = self._lines.get(start, ([], ""))
        if spelled != turns:
            line = f"moves: {write_moves(turns)}"
            self._lines[start] = (turns, line)
        return line
