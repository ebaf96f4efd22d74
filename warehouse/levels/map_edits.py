"""Changes to a level's map. Each returns a new level, and keeps the headers about cells in step."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple, TypeVar

from warehouse.levels.level import Level
from warehouse.rules import FLOOR, SEATS, Belt, Cell, Direction, Floor, Pit, Wall
from warehouse.rules.symbols import needs_format_2

T = TypeVar("T")
FIRST, SECOND = SEATS[0], SEATS[1]


class Layers(NamedTuple):
    """The symbols of what stands on a cell and of its special floor. Either may be empty."""

    actor: str = ""
    floor: str = ""


def layers_at(level: Level, cell: Cell) -> Layers:
    symbol = level.rows[cell.y][cell.x]
    if is_a(level, symbol, Floor):
        return Layers(floor=symbol)
    return Layers(symbol.replace(FLOOR, ""), level.under.get(cell, ""))


def is_a(level: Level, symbol: str, family: type) -> bool:
    return issubclass(level.kinds.get(symbol, object), family)


def belts_of(level: Level) -> dict[Direction, str]:
    """Return the symbol of the game's own belt for each way, clockwise from north."""
    own = ((symbol, kind) for symbol, kind in level.kinds.items() if issubclass(kind, Belt))
    return {kind.direction: symbol for symbol, kind in own if needs_format_2(symbol, level.kinds)}


def painted(level: Level, symbols: Mapping[Cell, str]) -> Level:
    """Put actors on the floors, and floors under the actors, of some cells."""
    return _with(level, {cell: _mixed(level, cell, symbol) for cell, symbol in symbols.items()})


def erased(level: Level, cells: Iterable[Cell], before: Level) -> Level:
    """Take away what was on top of some cells `before`. The first player always stays."""
    changes = {}
    for cell in cells:
        actor, floor = layers_at(before, cell)
        changes[cell] = Layers(actor) if actor in ("", FIRST) else Layers(floor=floor)
    return _with(level, changes)


def with_belt(level: Level, symbol: str, start: Cell, end: Cell) -> Level:
    """Lay a belt that runs from one cell to another. It joins a belt that it ends on."""
    belts, path = belts_of(level), list(_without_diagonals(line(start, end)))
    symbols = {cell: belts.get(cell.direction_to(ahead), symbol) for cell, ahead in pairwise(path)}
    if not symbols:
        return painted(level, {end: symbol})
    onward = [belt for way, belt in belts.items() if end.step(way) != path[-2]]
    if layers_at(level, end).floor not in onward:
        symbols[end] = symbols[path[-2]]
    return painted(level, symbols)


def with_player(level: Level, seat: str, cell: Cell) -> Level:
    """Move a player's start, and leave its floor behind."""
    if layers_at(level, cell).actor in (seat, FIRST):
        return level
    changes = {old: Layers(floor=level.under.get(old, "")) for old in level.cells(seat)}
    return _with(level, changes | {cell: _mixed(level, cell, seat)})


def resized(level: Level, width: int, height: int) -> Level:
    """Move the right and bottom edges. They push the first player along, and cut off all else."""
    rows = [row[:width].ljust(width, FLOOR) for row in (*level.rows, *[""] * height)[:height]]
    cut = _moved(level, rows, lambda cell: cell if cell.x < width and cell.y < height else None)
    return painted(cut, {nearest_inside(cut, next(level.cells(FIRST))): FIRST})


def slid(level: Level, dx: int, dy: int) -> Level:
    """Slide the whole map. What leaves by one edge comes back by the other."""
    width, height = level.width, level.height
    rows = [level.rows[(y - dy) % height] for y in range(height)]
    rows = [row[-dx % width :] + row[: -dx % width] for row in rows]
    return _moved(level, rows, lambda cell: Cell((cell.x + dx) % width, (cell.y + dy) % height))


def nearest_inside(level: Level, cell: Cell) -> Cell:
    return Cell(max(0, min(cell.x, level.width - 1)), max(0, min(cell.y, level.height - 1)))


def line(start: Cell, end: Cell) -> Iterator[Cell]:
    yield start
    steps = start.steps_to(end)
    for step in range(1, steps + 1):
        yield Cell(*(round(a + (b - a) * step / steps) for a, b in zip(start, end, strict=True)))


def _without_diagonals(cells: Iterable[Cell]) -> Iterator[Cell]:
    """Yield the same path, with a corner put into each diagonal step."""
    last = None
    for cell in cells:
        if last and last.x != cell.x and last.y != cell.y:
            yield Cell(cell.x, last.y)
        yield (last := cell)


def _mixed(level: Level, cell: Cell, symbol: str) -> Layers:
    """Return what painting makes of a cell. A pit or a wall shares its cell with nothing."""
    old = layers_at(level, cell)
    alone = Layers(floor=symbol) if is_a(level, symbol, Floor) else Layers(symbol)
    both = Layers(alone.actor or old.actor, alone.floor or old.floor)
    new = alone if is_a(level, both.floor, Pit) or is_a(level, both.actor, Wall) else both
    return old if old.actor == FIRST and new.actor != FIRST else new


def _with(level: Level, changes: Mapping[Cell, Layers]) -> Level:
    """Change some cells. A monster that goes takes its setup with it."""
    rows, setups, under = list(level.rows), dict(level.setups), dict(level.under)
    for cell, (actor, floor) in changes.items():
        row, symbol = rows[cell.y], actor or floor or FLOOR
        if row[cell.x] != symbol:
            rows[cell.y] = row[: cell.x] + symbol + row[cell.x + 1 :]
            setups.pop(cell, None)
        if actor and floor:
            under[cell] = floor
        else:
            under.pop(cell, None)
    return replace(_redrawn(level, rows), setups=setups, under=under)


def _moved(level: Level, rows: Iterable[str], move: Callable[[Cell], Cell | None]) -> Level:
    """Return a level with other rows, in which `move` says where each cell went, if anywhere."""

    def carried(table: Mapping[Cell, T]) -> dict[Cell, T]:
        return {new: value for cell, value in table.items() if (new := move(cell))}

    waves = [
        plan._replace(door=plan.door and (move(plan.door) or plan.door)) for plan in level.waves
    ]
    setups, under = carried(level.setups), carried(level.under)
    return replace(_redrawn(level, rows), setups=setups, under=under, waves=tuple(waves))


def _redrawn(level: Level, rows: Iterable[str]) -> Level:
    """Return a level with another map. Adding or removing the second player sets `players`."""
    rows = tuple(rows)
    had, has = (SECOND in "".join(each) for each in (level.rows, rows))
    return replace(level, rows=rows, players=level.players if had == has else 1 + has)
