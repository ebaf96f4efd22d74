"""Deals the designed levels, and endless new ones after them."""

from warehouse.breakout.bricks import CrateBrick, ExplosiveBrick, LockedBrick, SteelBrick
from warehouse.breakout.chance import Chance
from warehouse.breakout.field import COLUMNS
from warehouse.breakout.level import EMPTY, Level, designed_levels

HALF = COLUMNS // 2 + 1  # the columns from the left edge to the middle
RAMP = 24  # made levels until the hardest
# A row repeats one of these, where a and b are crates of two tiers: solid, skipping, alternating.
PATTERNS = ("a", "a.", ".a", "ab")
GOODS = ("Coffee", "Bicycles", "Pianos", "Marmalade", "Fireworks", "Umbrellas", "Anvils", "Teapots")
PORTS = ("Lisbon", "Osaka", "Halifax", "Mombasa", "Bergen", "Valparaiso", "Kochi", "Hobart")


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
