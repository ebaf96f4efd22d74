"""Parts of a level that are lifted off it, turned and put down again. A part is a small Level."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from warehouse.levels.editing import map_edits
from warehouse.levels.editing.map_edits import BELTS, FIRST, Tile, start_of, tile_at, with_tiles
from warehouse.levels.level import Level, Setup
from warehouse.rules import SEATS, Cell, Direction, Monster


class Area(NamedTuple):
    """A rectangle of cells."""

    left: int
    top: int
    width: int
    height: int

    @classmethod
    def between(cls, one: Cell, other: Cell) -> Area:
        (left, right), (top, bottom) = map(sorted, zip(one, other, strict=True))
        return cls(left, top, right - left + 1, bottom - top + 1)

    @property
    def cells(self) -> list[Cell]:
        left, top, width, height = self
        return [Cell(left + x, top + y) for y in range(height) for x in range(width)]

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell.x - self.left < self.width and 0 <= cell.y - self.top < self.height


class Symmetry(NamedTuple):
    """A way to turn a map: perhaps swap x with y, and then multiply each by a sign."""

    swaps: bool
    across: int
    down: int

    def of_way(self, way: Direction) -> Direction:
        return Direction.of(*self._of(way.dx, way.dy))

    def of_level(self, level: Level) -> Level:
        """Turn a map, and with it the belts and the monsters' headings."""
        x, y = self._of(level.width - 1, level.height - 1)  # Where the far corner goes.
        left, top = min(0, x), min(0, y)
        level = map_edits.moved(
            level, abs(x) + 1, abs(y) + 1, lambda cell: _shifted(self._of(*cell), -left, -top)
        )
        belts = {belt: BELTS[self.of_way(way)] for way, belt in BELTS.items()}
        tiles = {}
        for cell in {*level.cells(belts), *level.under, *level.setups}:
            actor, floor, (heading, delay) = tile_at(level, cell)
            setup = Setup(heading and self.of_way(heading), delay)
            tiles[cell] = Tile(actor, belts.get(floor, floor), setup)
        return replace(with_tiles(level, tiles), heading=self.of_way(level.heading))

    def _of(self, x: int, y: int) -> Cell:
        x, y = (y, x) if self.swaps else (x, y)
        return Cell(x * self.across, y * self.down)


CLOCKWISE, MIRROR, FLIP = Symmetry(True, -1, 1), Symmetry(False, -1, 1), Symmetry(False, 1, -1)


@dataclass(frozen=True)
class Selection:
    """A part that lies over the rest of a level, so that what it covers comes back as it moves."""

    part: Level
    corner: Cell
    rest: Level

    @classmethod
    def of(cls, level: Level, area: Area) -> Selection:
        left, top, width, height = area
        part = map_edits.moved(level, width, height, lambda cell: _shifted(cell, -left, -top))
        first = start_of(level, FIRST)  # It stays in the rest too, as every level needs it.
        bare = {cell: Tile(FIRST if cell == first else "") for cell in area.cells}
        return cls(part, Cell(left, top), with_tiles(level, bare))

    @property
    def area(self) -> Area:
        """Where the part lies. It stays on the stage, and shows as much of itself as fits."""
        part, rest = self.part, self.rest
        width, height = min(part.width, rest.width), min(part.height, rest.height)
        left, top = min(self.corner.x, rest.width - width), min(self.corner.y, rest.height - height)
        return Area(max(0, left), max(0, top), width, height)

    @property
    def is_whole(self) -> bool:
        return (self.part.width, self.part.height) == (self.rest.width, self.rest.height)

    @property
    def copy(self) -> Level:
        """The part as it is copied: with no players or waves, which cannot be had twice."""
        part = replace(self.part, waves=())
        for seat in SEATS:
            part = map_edits.without_player(part, seat)
        return part

    @cached_property
    def level(self) -> Level:
        """The level with the part put down. The first player is moved, or else stays on top."""
        area, rest = self.area, self.rest
        tiles = {cell: self._tile(_shifted(cell, -area.left, -area.top)) for cell in area.cells}
        for seat in {tile.actor for tile in tiles.values()}.intersection(SEATS):
            rest = map_edits.without_player(rest, seat)
        waves = list(rest.waves)
        for index, (plan, carried) in enumerate(zip(waves, self.part.waves, strict=False)):
            door = carried.door and _shifted(carried.door, area.left, area.top)
            if door in tiles and carried == plan._replace(door=carried.door):
                waves[index] = plan._replace(door=door)  # A wave follows its door.
        level, first = replace(with_tiles(rest, tiles), waves=tuple(waves)), start_of(rest, FIRST)
        return map_edits.with_player(level, FIRST, first) if first else level

    def moved_by(self, dx: int, dy: int) -> Selection:
        return replace(self, corner=_shifted(self.corner, dx, dy))

    def turned(self, symmetry: Symmetry) -> Selection:
        """Turn the part about its middle. If it is the whole level, the stage turns too."""
        part = symmetry.of_level(self.part)
        rest = symmetry.of_level(self.rest) if self.is_whole else self.rest
        shift = int((self.part.width - part.width) / 2)
        return Selection(part, self.corner, rest).moved_by(shift, -shift)

    def _tile(self, cell: Cell) -> Tile:
        """Return a tile of the part. A heading is spelt out if the rest has another usual one."""
        tile, usual = tile_at(self.part, cell), self.part.heading
        if usual is not self.rest.heading and map_edits.is_a(tile.actor, Monster):
            return tile._replace(setup=Setup(tile.setup.heading or usual, tile.setup.delay))
        return tile


def _shifted(cell: Cell, dx: int, dy: int) -> Cell:
    return Cell(cell.x + dx, cell.y + dy)
