"""Levels as text pictures: the designed ones, and endless new ones after them."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from warehouse.breakout.bricks import (
    BRICKS,
    Brick,
    CrateBrick,
    ExplosiveBrick,
    LockedBrick,
    SteelBrick,
)
from warehouse.breakout.field import COLUMNS, Cell, Chance

EMPTY = "."
LEGEND = {symbol: (kind, tier) for kind in BRICKS for tier, symbol in enumerate(kind.symbols)}
HALF = COLUMNS // 2 + 1  # the columns from the left edge to the middle
RAMP = 24  # made levels until the hardest
# A row repeats one of these, where a and b are crates of two tiers: solid, skipping, alternating.
PATTERNS = ("a", "a.", ".a", "ab")
GOODS = ("Coffee", "Bicycles", "Pianos", "Marmalade", "Fireworks", "Umbrellas", "Anvils", "Teapots")
PORTS = ("Lisbon", "Osaka", "Halifax", "Mombasa", "Bergen", "Valparaiso", "Kochi", "Hobart")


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


def deal(number: int, seed: int) -> Level:
    """Give the level with this number, counted from 1."""
    designed = designed_levels()
    if number <= len(designed):
        return designed[number - 1]
    difficulty = min((number - len(designed)) / RAMP, 1)
    return LevelMaker(difficulty, Chance(f"{seed}/{number}")).make(number)


class LevelMaker:
    """Draws the left half of a level and mirrors it. Difficulty runs from 0 to 1."""

    def __init__(self, difficulty: float, chance: Chance) -> None:
        self._difficulty, self._chance = difficulty, chance

    def make(self, number: int) -> Level:
        rows = self._crates()
        self._scatter(ExplosiveBrick.symbols, rows, count=2)
        self._scatter(LockedBrick.symbols, rows, count=1 + self._chance.happens(self._difficulty))
        blank = [EMPTY] * HALF
        halves = [blank, blank, *rows, blank, self._steel()]
        picture = tuple("".join(half + half[-2::-1]) for half in halves)
        name = f"{self._chance.pick(GOODS)} for {self._chance.pick(PORTS)}"
        return Level(number, name, "A new load. Clear the dock.", picture)

    def _crates(self) -> list[list[str]]:
        """Stack up rows until they take enough hits to be worth this difficulty."""
        rows: list[list[str]] = []
        hits = 0
        while hits < 45 + 35 * self._difficulty and len(rows) < 6:
            rows.append(self._row())
            hits += sum(CrateBrick.symbols.find(symbol) + 1 for symbol in rows[-1])
        return rows

    def _row(self) -> list[str]:
        symbols = {"a": self._crate(), "b": self._crate(), ".": EMPTY}
        pattern = self._chance.pick(PATTERNS) * HALF
        margin = self._chance.pick((0, 1, 1, 2))
        return [EMPTY] * margin + [symbols[mark] for mark in pattern[margin:HALF]]

    def _crate(self) -> str:
        return CrateBrick.symbols[int(self._chance.between(0, 2.2 + 1.7 * self._difficulty))]

    def _scatter(self, symbol: str, rows: list[list[str]], count: int) -> None:
        for _ in range(count):
            self._chance.pick(rows)[self._chance.pick(range(1, HALF))] = symbol

    def _steel(self) -> list[str]:
        """Make a row with at most a pair of steel bricks, which can wall nothing in."""
        row = [EMPTY] * HALF
        if self._chance.happens(0.2 + 0.6 * self._difficulty):
            self._scatter(SteelBrick.symbols, [row], count=1)
        return row
