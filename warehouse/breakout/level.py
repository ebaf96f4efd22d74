"""Levels as text pictures: the designed ones, and endless new ones after them."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from random import Random

from warehouse.breakout.bricks import BRICKS, CRATE, EXPLOSIVE, LOCKED, STEEL, Brick
from warehouse.breakout.field import COLUMNS, Cell, pick

EMPTY = "."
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
            Brick(kind, Cell(column, row), kind.symbols.index(symbol))
            for row, symbols in enumerate(self.picture)
            for column, symbol in enumerate(symbols)
            for kind in BRICKS
            if symbol in kind.symbols
        ]


@cache
def designed_levels(folder_name: str = "levels") -> tuple[Level, ...]:
    """Read a folder's files, by name. Each is a name, an idea, a blank line and a picture."""
    folder = files("warehouse.breakout") / folder_name
    names = sorted(file.name for file in folder.iterdir() if file.name.endswith(".txt"))
    texts = [(folder / name).read_text(encoding="utf-8").strip().splitlines() for name in names]
    return tuple(
        Level(number, name, idea, tuple(picture))
        for number, (name, idea, _, *picture) in enumerate(texts, start=1)
    )


def deal(number: int, seed: int) -> Level:
    """Give the level with this number, counted from 1."""
    designed = designed_levels()
    if number <= len(designed):
        return designed[number - 1]
    difficulty = min((number - len(designed)) / RAMP, 1)
    chance = Random(f"{seed}/{number}")
    picture = tuple("".join(half + half[-2::-1]) for half in _left_half(difficulty, chance))
    name = f"{pick(chance, GOODS)} for {pick(chance, PORTS)}"
    return Level(number, name, "A new load. Clear the dock.", picture)


def _left_half(difficulty: float, chance: Random) -> list[list[str]]:
    """Stack rows until they take enough hits for a difficulty from 0 to 1, and add the extras."""

    def scatter(symbols: str, rows: list[list[str]]) -> None:
        for symbol in symbols:
            pick(chance, rows)[pick(chance, range(1, HALF))] = symbol

    rows: list[list[str]] = []
    hits = 0
    while hits < 45 + 35 * difficulty and len(rows) < 6:
        rows.append(_row_of_crates(difficulty, chance))
        hits += sum(CRATE.symbols.find(symbol) + 1 for symbol in rows[-1])
    scatter(EXPLOSIVE.symbols * 2, rows)
    scatter(LOCKED.symbols * (1 + (chance.random() < difficulty)), rows)
    blank, lowest = [EMPTY] * HALF, [EMPTY] * HALF
    if chance.random() < 0.2 + 0.6 * difficulty:
        scatter(STEEL.symbols, [lowest])  # one pair can wall nothing in
    return [blank, blank, *rows, blank, lowest]


def _row_of_crates(difficulty: float, chance: Random) -> list[str]:
    tiers = {mark: CRATE.symbols[int(chance.uniform(0, 2.2 + 1.7 * difficulty))] for mark in "ab"}
    pattern, margin = pick(chance, PATTERNS) * HALF, pick(chance, (0, 1, 1, 2))
    return [EMPTY] * margin + [tiers.get(mark, EMPTY) for mark in pattern[margin:HALF]]
