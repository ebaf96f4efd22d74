"""Levels as text pictures."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from warehouse.breakout.bricks import BRICKS, Brick
from warehouse.breakout.field import Cell

EMPTY = "."
LEGEND = {symbol: (kind, tier) for kind in BRICKS for tier, symbol in enumerate(kind.symbols)}


@dataclass(frozen=True)
class Level:
    """A numbered, named picture of bricks, with a line that tells the player its idea."""

    number: int
    name: str
    idea: str
    picture: tuple[str, ...]

    @property
    def speed(self) -> float:
        """How fast its serves fly, in units a second."""
        return min(360 + 5 * self.number, 480)

    def bricks(self) -> list[Brick]:
        """Make a fresh set of its bricks."""
        return [
            _brick(symbol, Cell(column, row))
            for row, symbols in enumerate(self.picture)
            for column, symbol in enumerate(symbols)
            if symbol != EMPTY
        ]


@cache
def designed_levels(folder_name: str = "levels") -> tuple[Level, ...]:
    """Read a folder's files, by name. Each is a name, an idea, a blank line and a picture."""
    folder = files("warehouse.breakout") / folder_name
    names = sorted(file.name for file in folder.iterdir() if file.name.endswith(".txt"))
    texts = [(folder / name).read_text(encoding="utf-8") for name in names]
    return tuple(_parse(number, text) for number, text in enumerate(texts, start=1))


def _parse(number: int, text: str) -> Level:
    name, idea, _, *picture = text.strip().splitlines()
    return Level(number, name, idea, tuple(picture))


def _brick(symbol: str, cell: Cell) -> Brick:
    kind, tier = LEGEND[symbol]
    return kind(cell, tier)
