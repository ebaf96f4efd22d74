"""A level that is being edited."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from warehouse.levels.level import MOST_CELLS, Level, Setup
from warehouse.levels.moves import Turn
from warehouse.rules import FLOOR, SEATS, Cell

MOST_UNDOS = 1000
FIRST, SECOND = SEATS[0], SEATS[1]


class Draft:
    """Edits a level, with undo and redo. At every step it is one that can be saved and read back.

    Changes of one sort that follow each other, such as the cells of a stroke, are a *gesture*. It
    is undone as one, and lasts until another sort of change comes or `settle` is called.
    """

    def __init__(self, level: Level) -> None:
        self.level: Level = level
        self._saved = level
        self._past: deque[Level] = deque(maxlen=MOST_UNDOS)
        self._future: list[Level] = []
        self._gesture: object = None

    @property
    def is_saved(self) -> bool:
        return self.level == self._saved

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def mark_saved(self) -> None:
        self._saved = self.level
        self.settle()

    def settle(self) -> None:
        """End the gesture."""
        self._gesture = None

    def undo(self) -> None:
        if self._past:
            self._future.append(self.level)
            self.level, self._gesture = self._past.pop(), None

    def redo(self) -> None:
        if self._future:
            self._past.append(self.level)
            self.level, self._gesture = self._future.pop(), None

    def paint(self, symbol: str, start: Cell, end: Cell) -> None:
        """Paint a line. A player is moved to its end instead, and harms nothing on the way."""
        if symbol in SEATS:
            self._change(symbol, _with_player(self._before(symbol), symbol, end))
        else:
            self._change(symbol, _painted(self.level, symbol, _line(start, end)))

    def resize(self, width: int, height: int) -> None:
        """Move the right and bottom edges. What a gesture cuts off, it can bring back."""
        if min(width, height) < 1 or width * height > MOST_CELLS:
            raise ValueError(f"a stage has from 1 to {MOST_CELLS:,} cells, not {width} by {height}")
        self._change("size", _resized(self._before("size"), width, height))

    def slide(self, dx: int, dy: int) -> None:
        """Slide the whole map. What leaves by one edge comes back by the other."""
        level = self.level
        width, height = level.width, level.height
        rows = [level.rows[(y - dy) % height] for y in range(height)]
        slid = tuple(row[-dx % width :] + row[: -dx % width] for row in rows)
        setups = {
            Cell((x + dx) % width, (y + dy) % height): own for (x, y), own in level.setups.items()
        }
        self._change("slide", replace(level, rows=slid, setups=setups))

    def set_header(self, field: str, value: Any) -> None:
        self._change(field, replace(self.level, **{field: value}))

    def set_up(self, cell: Cell, setup: Setup) -> None:
        """Give the monster on a cell its own heading and delay, or with None take them away."""
        setups = {**self.level.setups, cell: setup}
        self._change(cell, replace(self.level, setups={c: s for c, s in setups.items() if any(s)}))

    def store_win(self, moves: Iterable[Turn]) -> None:
        self.settle()
        self._commit("win", self.level.with_moves(moves))

    def _before(self, gesture: object) -> Level:
        """Return the level as it was when this gesture began."""
        return self._past[-1] if gesture == self._gesture else self.level

    def _change(self, gesture: object, level: Level) -> None:
        """Make a change, and drop the stored moves if it could alter how they play."""
        before = self._before(gesture)
        moves = before.moves if _in_play(level) == _in_play(before) else ()
        self._commit(gesture, replace(level, moves=moves))

    def _commit(self, gesture: object, level: Level) -> None:
        before = self._past.pop() if gesture == self._gesture else self.level
        self.level, self._gesture = level, None
        if level != before:
            self._past.append(before)
            self._future.clear()
            self._gesture = gesture


def blank_level(width: int = 20, height: int = 13) -> Level:
    """Return an empty floor, with the player in the middle."""
    return _painted(Level((FLOOR * width,) * height), FIRST, [Cell(width // 2, height // 2)])


def _in_play(level: Level) -> Level:
    """Return a level without the parts that make no difference to what moves do."""
    return replace(level, title="", tip="", par=None, turn_based=False, moves=())


def _line(start: Cell, end: Cell) -> Iterator[Cell]:
    steps = max(1, start.steps_to(end))
    for step in range(steps + 1):
        yield Cell(*(round(a + (b - a) * step / steps) for a, b in zip(start, end, strict=True)))


def _painted(level: Level, symbol: str, cells: Iterable[Cell]) -> Level:
    """Paint some cells, but never over the first player."""
    rows, setups = list(level.rows), dict(level.setups)
    for x, y in cells:
        if rows[y][x] not in (symbol, FIRST):
            rows[y] = rows[y][:x] + symbol + rows[y][x + 1 :]
            setups.pop(Cell(x, y), None)
    return _redrawn(level, rows, setups)


def _with_player(level: Level, symbol: str, cell: Cell) -> Level:
    if level.rows[cell.y][cell.x] in (symbol, FIRST):
        return level
    without = replace(level, rows=tuple(row.replace(symbol, FLOOR) for row in level.rows))
    moved = _painted(without, symbol, [cell])
    return _redrawn(level, moved.rows, dict(moved.setups))


def _resized(level: Level, width: int, height: int) -> Level:
    rows = [row[:width].ljust(width, FLOOR) for row in (*level.rows, *[""] * height)[:height]]
    setups = {cell: own for cell, own in level.setups.items() if cell.x < width and cell.y < height}
    x, y = next(level.cells(FIRST))
    inside = Cell(min(x, width - 1), min(y, height - 1))
    return _painted(_redrawn(level, rows, setups), FIRST, [inside])


def _redrawn(level: Level, rows: Iterable[str], setups: dict[Cell, Setup]) -> Level:
    """Return a level with another map. Adding or removing the second player sets `players`."""
    rows = tuple(rows)
    had, has = (SECOND in "".join(each) for each in (level.rows, rows))
    return replace(
        level, rows=rows, setups=setups, players=level.players if had == has else 1 + has
    )
