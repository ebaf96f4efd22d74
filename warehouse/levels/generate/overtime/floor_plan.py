"""Dealing rooms into a floor plan."""

from collections.abc import Iterable
from itertools import count

from warehouse.levels.generate.dice import Dice
from warehouse.levels.generate.overtime.drawings import Drawing
from warehouse.rules import Cell, Direction, flood, neighbours

BACKS = "nesw"
_TURNED = str.maketrans("^>v<nesw", ">v<^eswn")
_MIRRORED = str.maketrans("><ew", "<>we")
_SOLID, _BOXES = "#=", "$%"


def turned(drawing: Drawing, quarters: int) -> Drawing:
    """Turn a drawing clockwise, belts and all."""
    for _ in range(quarters):
        columns = zip(*reversed(drawing), strict=True)
        drawing = tuple("".join(column).translate(_TURNED) for column in columns)
    return drawing


def mirrored(drawing: Drawing) -> Drawing:
    return tuple(row[::-1].translate(_MIRRORED) for row in drawing)


class FloorPlan:
    """A map in the making: a plan, any way round, whose places are then filled."""

    def __init__(self, plan: Drawing, dice: Dice) -> None:
        self._dice = dice
        self.symbols: dict[Cell, str] = {}
        self._paste(turned(self._either_way(plan), dice.pick([0, 2])), Cell(0, 0))
        self._width, self._height = len(plan[0]), len(plan)

    @property
    def rows(self) -> Drawing:
        across = range(self._width)
        return tuple("".join(self.symbols[Cell(x, y)] for x in across) for y in range(self._height))

    def cells(self, symbols: str) -> list[Cell]:
        return [cell for cell, symbol in self.symbols.items() if symbol in symbols]

    def furnish(self, own: list[Drawing], others: list[Drawing]) -> None:
        """Give every other place one of the zone's `own` rooms, and no room to two places."""
        decks = self._dice.shuffled([self._dice.shuffled(own), self._dice.shuffled(others)])
        while places := self.cells(BACKS):
            first, second = decks
            room = self._fill(places[0], first + second)
            (first if room in first else second).remove(room)
            decks.reverse()
        for cell in self.cells("?"):
            self.symbols[cell] = self._dice.pick("$.")

    def swap(self, old: str, new: str) -> None:
        """Put each of the new symbols in place of the old one that it lines up with."""
        table = str.maketrans(old, new)
        self.symbols = {cell: symbol.translate(table) for cell, symbol in self.symbols.items()}

    def way_out(self, lair: Cell) -> Direction:
        """Return the open way from a lair that leads most nearly to the players."""
        start = self.cells("@")[0]
        ways = [way for way in Direction if self._is_open(lair.step(way))]
        return min(ways, key=lambda way: lair.step(way).steps_to(start))

    def lairs(self, least_steps: int, past_gates: bool) -> list[Cell]:
        """Return places for monsters, well away but open to the players. Marked ones come first."""
        starts = self.cells("@&")
        shut = [] if past_gates else self.cells("|")
        reached = set(flood(starts[0], lambda cell: self._is_open(cell) and cell not in shut))
        far = {cell for cell in reached if min(map(cell.steps_to, starts)) >= least_steps}
        marked, bare = (self._dice.shuffled(self.cells(symbol)) for symbol in "*.")
        return [cell for cell in marked + bare if cell in far and self._can_be_walled_in(cell)]

    def loose_boxes(self) -> list[Cell]:
        """Return the boxes that can be pushed off at once."""
        return [box for box in self.cells("$") if self._is_loose(box)]

    def _fill(self, place: Cell, rooms: Iterable[Drawing]) -> Drawing:
        """Put the first room that fits into the place with this top left cell, and return it."""
        back = BACKS.index(self.symbols[place])
        length = self._run(place, 0, 1) if back % 2 else self._run(place, 1, 0)
        room = next(room for room in rooms if len(room[0]) == length)
        self._paste(turned(self._either_way(room), back), place)
        return room

    def _is_open(self, cell: Cell) -> bool:
        return self.symbols.get(cell, "#") not in _SOLID + _BOXES

    def _can_be_walled_in(self, lair: Cell) -> bool:
        """Say whether each side that needs a box has room behind it for a box and a forklift."""

        def is_floor(cell: Cell) -> bool:
            return cell != lair and self.symbols.get(cell, "#") not in _SOLID

        return all(
            any(is_floor(box := side.step(way)) and is_floor(box.step(way)) for way in Direction)
            for side in filter(is_floor, neighbours(lair))
        )

    def _is_loose(self, box: Cell) -> bool:
        sides = [self._is_open(near) for near in neighbours(box)]
        return any(map(min, sides[:4], sides[4:]))

    def _either_way(self, drawing: Drawing) -> Drawing:
        return self._dice.pick([drawing, mirrored(drawing)])

    def _run(self, start: Cell, dx: int, dy: int) -> int:
        """Count the cells in a line that have the same symbol."""
        line = (self.symbols.get(Cell(start.x + n * dx, start.y + n * dy)) for n in count())
        return next(n for n, symbol in enumerate(line) if symbol != self.symbols[start])

    def _paste(self, drawing: Drawing, corner: Cell) -> None:
        for y, row in enumerate(drawing, corner.y):
            self.symbols |= {Cell(x, y): symbol for x, symbol in enumerate(row, corner.x)}
