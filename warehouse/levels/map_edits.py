"""Changes to a level's map. Each returns a new level, and keeps the headers about cells in step."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import cache
from itertools import count, pairwise
from typing import Any, NamedTuple, TypeVar

from warehouse.levels.level import Level
from warehouse.levels.shapes import Area, Shape, line, shape_of, without_diagonals
from warehouse.rules import FLOOR, SEATS, Belt, Cell, Direction, Floor, Pit, Wall

T = TypeVar("T")
Pairs = Iterable[tuple[int, int]]
FIRST = SEATS[0]
_new = tuple.__new__  # Makes a Cell in half the time, which counts on the largest stages.


class Layers(NamedTuple):
    """The symbols of what stands on a cell and of its special floor. Either may be empty."""

    actor: str = ""
    floor: str = ""


def layers_at(level: Level, cell: Cell) -> Layers:
    return _layers(level, level.rows[cell.y][cell.x], level.under.get(cell, ""))


def is_a(level: Level, symbol: str, family: type) -> bool:
    return issubclass(level.kinds.get(symbol, object), family)


def belts_of(level: Level) -> dict[Direction, str]:
    """Return the symbol of the game's own belt for each way, clockwise from north."""
    own = ((symbol, kind) for symbol, kind in level.kinds.items() if issubclass(kind, Belt))
    return {kind.direction: symbol for symbol, kind in own}


def start_of(level: Level, seat: str) -> Cell | None:
    return next((Cell(row.index(seat), y) for y, row in enumerate(level.rows) if seat in row), None)


def nearest_inside(level: Level, cell: Cell) -> Cell:
    return Cell(max(0, min(cell.x, level.width - 1)), max(0, min(cell.y, level.height - 1)))


def painted(level: Level, symbol: str, shape: Shape, before: Level | None = None) -> Level:
    """Put an actor on the floors of some cells, or a floor under their actors.

    FLOOR takes away what is on top, or what was `before`. The first player always stays.
    """
    if symbol == FLOOR:
        return _with(level, shape, _peeled, before or level)
    return _with(level, shape, lambda old: _mixed(level, old, symbol), level)


def stroked(level: Level, symbol: str, start: Cell, end: Cell, before: Level) -> Level:
    """Paint a line, as one part of a stroke. A player is moved to its end instead."""
    if symbol in SEATS:
        return with_player(before, symbol, end)
    if symbol in belts_of(level).values() and start != end:
        return _with_belt(level, start, end)
    return painted(level, symbol, shape_of(line(start, end)), before)


def with_player(level: Level, seat: str, cell: Cell) -> Level:
    if layers_at(level, cell).actor in (seat, FIRST):
        return level
    return painted(without_player(level, seat), seat, shape_of([cell]))


def without_player(level: Level, seat: str) -> Level:
    """Take away a player's start, and leave its floor behind."""
    if start := start_of(level, seat):
        return _with(level, shape_of([start]), lambda old: old._replace(actor=""), level)
    return level


def cut_out(level: Level, area: Area) -> Level:
    """Return a part of a level. What lies beyond its right and bottom edges is bare floor."""
    rows = [level.rows[y][area.left :] if y < level.height else "" for y in area.rows]
    rows = [row[: area.width].ljust(area.width, FLOOR) for row in rows]
    return moved(level, rows, zip(area.columns, count()), zip(area.rows, count()))


def resized(level: Level, width: int, height: int) -> Level:
    """Move the right and bottom edges. They push the first player along, and cut off all else."""
    cut = replace(cut_out(level, Area(0, 0, width, height)), waves=level.waves)
    return with_player(cut, FIRST, nearest_inside(cut, next(level.cells(FIRST))))


def slid(level: Level, dx: int, dy: int) -> Level:
    """Slide the whole map. What leaves by one edge comes back by the other."""
    width, height = level.width, level.height
    rows = [level.rows[(y - dy) % height] for y in range(height)]
    rows = [row[-dx % width :] + row[: -dx % width] for row in rows]
    columns = ((x, (x + dx) % width) for x in range(width))
    return moved(level, rows, columns, ((y, (y + dy) % height) for y in range(height)))


def moved(
    level: Level, rows: Iterable[str], columns: Pairs, lines: Pairs, swaps: bool = False
) -> Level:
    """Return a level with other rows. Pairs say where each column and line went, if anywhere."""
    xs, ys = dict(columns), dict(lines)

    def carried(table: Mapping[Cell, T]) -> dict[Cell, T]:
        return {
            _new(Cell, (ys[y], xs[x]) if swaps else (xs[x], ys[y])): value
            for (x, y), value in table.items()
            if x in xs and y in ys
        }

    came_from = carried({plan.door: plan.door for plan in level.waves if plan.door})
    doors = {old: new for new, old in came_from.items()}
    waves = tuple(plan._replace(door=plan.door and doors.get(plan.door)) for plan in level.waves)
    setups, under = carried(level.setups), carried(level.under)
    return replace(level, rows=tuple(rows), setups=setups, under=under, waves=waves)


def _with_belt(level: Level, start: Cell, end: Cell) -> Level:
    """Lay a belt that runs from one cell to another. It joins a belt that it ends on."""
    belts, path = belts_of(level), list(without_diagonals(line(start, end)))
    ways = {cell: cell.direction_to(ahead) for cell, ahead in pairwise(path)}
    last = ways[path[-2]]
    if layers_at(level, end).floor not in (belts[way] for way in belts if way != last.opposite):
        ways[end] = last
    for way, belt in belts.items():
        level = painted(level, belt, shape_of(cell for cell in ways if ways[cell] is way))
    return level


def _layers(level: Level, shown: str, under: str = "") -> Layers:
    is_floor = is_a(level, shown, Floor)
    return Layers(floor=shown) if is_floor else Layers(shown.replace(FLOOR, ""), under)


def _peeled(old: Layers) -> Layers:
    return Layers(old.actor) if old.actor in ("", FIRST) else Layers(floor=old.floor)


def _mixed(level: Level, old: Layers, symbol: str) -> Layers:
    """Return what painting makes of a cell. A pit or a wall shares its cell with nothing."""
    alone = _layers(level, symbol)
    both = Layers(alone.actor or old.actor, alone.floor or old.floor)
    new = alone if is_a(level, both.floor, Pit) or is_a(level, both.actor, Wall) else both
    return old if old.actor == FIRST and new.actor != FIRST else new


def _with(level: Level, shape: Shape, change: Callable[[Layers], Layers], source: Level) -> Level:
    """Give some cells what `change` makes of them in `source`. A monster's setup goes with it."""

    @cache
    def outcome(shown: str, under: str) -> tuple[str, str]:
        actor, floor = change(_layers(level, shown, under))
        return actor or floor or FLOOR, actor and floor

    rows, layered = list(level.rows), {y for _, y in source.under}
    under: dict[Any, str] = dict(level.under)  # A plain pair finds a Cell, and is much cheaper.
    old_under: Mapping[Any, str] = source.under
    for y, columns in shape.items():
        row, old, is_layered = list(rows[y]), source.rows[y], y in layered
        usual = {shown: outcome(shown, "") for shown in set(old)}
        for x in columns:
            was = is_layered and old_under.get((x, y))
            row[x], floor = outcome(old[x], was) if was else usual[old[x]]
            if floor:
                under[_new(Cell, (x, y))] = floor
            elif was:
                under.pop((x, y), None)
        rows[y] = "".join(row)
    setups = {c: s for c, s in level.setups.items() if rows[c.y][c.x] == level.rows[c.y][c.x]}
    return replace(level, rows=tuple(rows), setups=setups, under=under)
