"""Changes to a level's map. Each returns a new level, and keeps the headers about cells in step."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from warehouse.levels.level import Level, Setup
from warehouse.rules import FLOOR, KINDS, SEATS, Belt, Cell, Floor, Pit, Wall

FIRST = SEATS[0]
BELTS = {kind.direction: symbol for symbol, kind in KINDS.parents.items() if issubclass(kind, Belt)}
"""The symbol of the game's own belt for each way."""


class Tile(NamedTuple):
    """All that a cell holds: the symbols of its actor and its floor, and a monster's setup."""

    actor: str = ""
    floor: str = ""
    setup: Setup = Setup()


def is_a(symbol: str, family: type | tuple[type, ...]) -> bool:
    return issubclass(KINDS.get(symbol, object), family)


def tile_at(level: Level, cell: Cell) -> Tile:
    shown = level.rows[cell.y][cell.x].replace(FLOOR, "")
    if is_a(shown, Floor):
        return Tile(floor=shown)
    return Tile(shown, level.under.get(cell, ""), level.setups.get(cell, Setup()))


def with_tiles(level: Level, tiles: Mapping[Cell, Tile]) -> Level:
    """Replace what some cells hold. Every other change to a map is made of this one."""
    rows, under, setups = [list(row) for row in level.rows], dict(level.under), dict(level.setups)
    for cell, (actor, floor, setup) in tiles.items():
        rows[cell.y][cell.x] = actor or floor or FLOOR
        under[cell], setups[cell] = actor and floor, setup
    under = {cell: floor for cell, floor in under.items() if floor}
    setups = {cell: setup for cell, setup in setups.items() if any(setup)}
    return replace(level, rows=tuple(map("".join, rows)), under=under, setups=setups)


def nearest_inside(level: Level, cell: Cell) -> Cell:
    return Cell(max(0, min(cell.x, level.width - 1)), max(0, min(cell.y, level.height - 1)))


def start_of(level: Level, seat: str) -> Cell | None:
    return next((Cell(row.index(seat), y) for y, row in enumerate(level.rows) if seat in row), None)


def painted(level: Level, symbol: str, cells: Iterable[Cell], before: Level | None = None) -> Level:
    """Put an actor on the floors of some cells, or a floor under their actors.

    FLOOR takes away what is on top, or what was `before`. The first player always stays.
    """
    if symbol == FLOOR:
        return with_tiles(level, {cell: _erased(tile_at(before or level, cell)) for cell in cells})
    return with_tiles(level, {cell: _mixed(tile_at(level, cell), symbol) for cell in cells})


def stroked(level: Level, symbol: str, start: Cell, end: Cell, before: Level) -> Level:
    """Paint a line, as one part of a stroke. A player is moved to its end instead."""
    if symbol in SEATS:
        return with_player(before, symbol, end)
    if symbol in BELTS.values() and is_a(symbol, Belt) and start != end:
        return _with_belt(level, start, end)
    return painted(level, symbol, _line(start, end), before)


def with_player(level: Level, seat: str, cell: Cell) -> Level:
    if tile_at(level, cell).actor in (seat, FIRST):
        return level
    return painted(without_player(level, seat), seat, [cell])


def without_player(level: Level, seat: str) -> Level:
    """Take away a player's start, and leave its floor behind."""
    start = start_of(level, seat)
    return with_tiles(level, {start: Tile(floor=tile_at(level, start).floor)}) if start else level


def moved(level: Level, width: int, height: int, place: Callable[[Cell], Cell]) -> Level:
    """Move every tile, and each wave's door, to its `place` on a bare stage, if that has room."""
    waves = tuple(plan._replace(door=plan.door and place(plan.door)) for plan in level.waves)
    bare = replace(level, rows=(FLOOR * width,) * height, under={}, setups={}, waves=waves)
    places = ((cell, place(cell)) for cell in level.cells([*KINDS, *SEATS]))
    inside = ((at, to) for at, to in places if 0 <= to.x < width and 0 <= to.y < height)
    return with_tiles(bare, {to: tile_at(level, at) for at, to in inside})


def resized(level: Level, width: int, height: int) -> Level:
    """Move the right and bottom edges. They push the first player along, and cut off all else."""
    cut = moved(level, width, height, lambda cell: cell)
    return with_player(cut, FIRST, nearest_inside(cut, next(level.cells(FIRST))))


def slid(level: Level, dx: int, dy: int) -> Level:
    """Slide the whole map. What leaves by one edge comes back by the other."""
    width, height = level.width, level.height
    return moved(level, width, height, lambda at: Cell((at.x + dx) % width, (at.y + dy) % height))


def region(level: Level, start: Cell) -> set[Cell]:
    """Return the cells that look like `start` and join it side to side."""
    like, found, to_visit = set(level.cells(level.rows[start.y][start.x])), set(), [start]
    while to_visit:
        x, y = cell = to_visit.pop()
        if cell in like and cell not in found:
            found.add(cell)
            to_visit += [Cell(x - 1, y), Cell(x + 1, y), Cell(x, y - 1), Cell(x, y + 1)]
    return found


def _line(start: Cell, end: Cell) -> list[Cell]:
    steps, dx, dy = start.steps_to(end), end.x - start.x, end.y - start.y
    shares = (step / max(1, steps) for step in range(steps + 1))
    return [Cell(round(start.x + dx * share), round(start.y + dy * share)) for share in shares]


def _with_belt(level: Level, start: Cell, end: Cell) -> Level:
    """Lay a belt, with a corner in each diagonal step. It joins a belt that it ends on."""
    corners = ((at, Cell(to.x, at.y), to) for at, to in pairwise(_line(start, end)))
    path = list(dict.fromkeys(cell for corner in corners for cell in corner))
    ways = {cell: cell.direction_to(ahead) for cell, ahead in pairwise(path)}
    last = ways[path[-2]]
    if tile_at(level, end).floor not in (BELTS[way] for way in BELTS if way != last.opposite):
        ways[end] = last
    return with_tiles(level, {at: _mixed(tile_at(level, at), BELTS[ways[at]]) for at in ways})


def _erased(old: Tile) -> Tile:
    return Tile(old.actor) if old.actor in ("", FIRST) else Tile(floor=old.floor)


def _mixed(old: Tile, symbol: str) -> Tile:
    """Return what painting makes of a cell. A pit or a wall shares its cell with nothing."""
    if is_a(symbol, Floor):
        alone, both = Tile(floor=symbol), old._replace(floor=symbol)
    else:
        alone, both = Tile(symbol), old if old.actor == symbol else Tile(symbol, old.floor)
    new = alone if is_a(both.floor, Pit) or is_a(both.actor, Wall) else both
    return old if old.actor == FIRST and new.actor != FIRST else new
