"""A level that is being edited."""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from warehouse.levels.editing import map_edits
from warehouse.levels.level import MOST_CELLS, Level, Setup
from warehouse.levels.moves import Turn
from warehouse.rules import FLOOR, KINDS, PATTERN_BOSSES, SEATS, Cell

MOST_UNDOS = 1000


class Draft:
    """Edits a level, with undo and redo. At every step it is one that can be saved and read back.

    Changes of one sort that follow each other, such as the cells of a stroke, are a *gesture*. It
    is undone as one, and lasts until another sort of change comes or `end_gesture` is called.
    """

    def __init__(
        self, level: Level, notify: Callable[[str], object] = lambda _: None, is_saved: bool = True
    ) -> None:
        """`notify` is given a sentence whenever a change does more, or less, than was asked."""
        self.level: Level = level
        self.notify = notify
        self._saved = level if is_saved else None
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
        self.end_gesture()

    def end_gesture(self) -> None:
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
        """Paint a line, or with FLOOR erase one layer of it. A belt runs the way of the line."""
        level = map_edits.stroked(self.level, symbol, start, end, self._before(symbol))
        self._change_map(symbol, level)

    def set_map(self, level: Level) -> None:
        """Take this level with a changed map, as one step."""
        self._change_map(object(), level)

    def set_level(self, level: Level) -> None:
        """Take another level altogether, as one step."""
        self._commit(object(), level)

    def resize(self, width: int, height: int) -> None:
        """Move the right and bottom edges. What a gesture cuts off, it can bring back."""
        if min(width, height) < 1 or width * height > MOST_CELLS:
            raise ValueError(f"a stage has from 1 to {MOST_CELLS:,} cells, not {width} by {height}")
        self._change_map("size", map_edits.resized(self._before("size"), width, height))

    def slide(self, dx: int, dy: int) -> None:
        self._change("slide", map_edits.slid(self.level, dx, dy))

    def set_header(self, field: str, value: Any) -> None:
        self._change(field, replace(self.level, **{field: value}))

    def set_up(self, cell: Cell, setup: Setup) -> None:
        """Give the monster on a cell its own heading and delay, or with None take them away."""
        setups = {**self.level.setups, cell: setup}
        self._change(cell, replace(self.level, setups={c: s for c, s in setups.items() if any(s)}))

    def store_win(self, moves: Iterable[Turn]) -> None:
        self.set_level(self.level.with_moves(moves))

    def _change_map(self, gesture: object, level: Level) -> None:
        """Change the map. Adding or removing the second player's start sets `players`."""
        had, has = (SEATS[1] in "".join(each.rows) for each in (self._before(gesture), level))
        players = self._before(gesture).players if had == has else 1 + has
        self._change(gesture, self._with_doors(replace(level, players=players)))

    def _with_doors(self, level: Level) -> Level:
        """Return a changed level in which every wave still has a door to come in at."""
        if not level.waves:
            return level
        if not level.doors:
            door = self.level.doors[0]
            symbol = map_edits.tile_at(self.level, door).floor
            level = map_edits.painted(level, symbol, [map_edits.nearest_inside(level, door)])
            self.notify("The waves need their last door. Paint another first, or remove them.")
        doors = set(level.doors)
        waves = tuple(w if w.door in doors else w._replace(door=None) for w in level.waves)
        if waves not in (level.waves, self.level.waves):
            self.notify("A wave has lost its door, so it will come in at any. Undo puts it back.")
        return replace(level, waves=waves)

    def _with_patterns(self, level: Level, before: Level) -> Level:
        """Turn boss patterns on with a level's first boss, and off with its last."""
        had, has = _has_boss(before), _has_boss(level)
        if has and not (had or self.level.boss_patterns):
            self.notify("Boss patterns are on: the level ends when its boss falls. See Set up.")
        return replace(level, boss_patterns=before.boss_patterns if had == has else has)

    def _before(self, gesture: object) -> Level:
        """Return the level as it was when this gesture began."""
        return self._past[-1] if gesture == self._gesture else self.level

    def _change(self, gesture: object, level: Level) -> None:
        """Make a change, and drop the stored moves if it could alter how they play."""
        before = self._before(gesture)
        if gesture != "boss_patterns":
            level = self._with_patterns(level, before)
        moves = before.moves if _in_play(level) == _in_play(before) else ()
        self._commit(gesture, replace(level, moves=moves))

    def _commit(self, gesture: object, level: Level) -> None:
        before = self._past.pop() if gesture == self._gesture else self.level
        self.level, self._gesture = before, None
        if level != before:
            self._past.append(before)
            self._future.clear()
            self.level, self._gesture = level, gesture


def blank_level(width: int = 20, height: int = 13) -> Level:
    """Return an empty floor, with the player in the middle."""
    middle = Cell(width // 2, height // 2)
    return map_edits.with_player(Level((FLOOR * width,) * height), SEATS[0], middle)


def _has_boss(level: Level) -> bool:
    symbols = set().union(*level.rows, *(plan.symbols for plan in level.waves))
    return any(KINDS.get(symbol) in PATTERN_BOSSES for symbol in symbols)


def _in_play(level: Level) -> Level:
    """Return a level without the parts that make no difference to what moves do."""
    unnamed = replace(level, title="", tip="", zone="", forklift="")
    return replace(unnamed, par=None, challenge=None, turn_based=False, moves=())
