"""Whether what a header says of a cell fits the map. Each check raises ValueError if not."""

from warehouse.levels.level import Level
from warehouse.levels.problem import quoted
from warehouse.rules import SEATS, Actor, Cell, Floor, Monster, Pit

_COUNTING = "(columns and rows count from 0)"


def check_setup(cell: Cell, level: Level) -> None:
    if not _holds(level, cell, Monster):
        raise ValueError(f"there is no monster at {cell.x},{cell.y} {_COUNTING}")


def check_floor(cell: Cell, symbol: str, level: Level) -> None:
    """Check that an actor stands on a cell, and can start on this floor."""
    kind = level.kinds.get(symbol)
    if not (kind and issubclass(kind, Floor)):
        floors = " ".join(sorted(level.symbols_of(Floor) - level.symbols_of(Pit)))
        raise ValueError(f"{quoted(symbol)} is not a special floor: use one of {floors}")
    if issubclass(kind, Pit):
        raise ValueError("nothing can start in a pit")
    if not (_holds(level, cell, Actor) or _symbol_at(level, cell) in tuple(SEATS)):
        raise ValueError(
            f"nothing stands at {cell.x},{cell.y} {_COUNTING}: draw an empty floor on the map"
        )


def _holds(level: Level, cell: Cell, family: type[Actor]) -> bool:
    return issubclass(level.kinds.get(_symbol_at(level, cell), object), family)


def _symbol_at(level: Level, cell: Cell) -> str:
    is_inside = 0 <= cell.x < level.width and 0 <= cell.y < level.height
    return level.rows[cell.y][cell.x] if is_inside else ""
