"""Parts of a level that are lifted off it, turned and put down again. A part is a small Level."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import NamedTuple

from warehouse.levels import map_edits
from warehouse.levels.level import Level, Setup
from warehouse.levels.map_edits import FIRST, belts_of, cut_out, moved, start_of
from warehouse.levels.shapes import Area
from warehouse.rules import FLOOR, SEATS, Cell, Direction, Monster


class Symmetry(NamedTuple):
    """A way to turn a map: perhaps swap x with y, and then multiply each by a sign."""

    swaps: bool
    across: int
    down: int

    def of_way(self, way: Direction) -> Direction:
        dx, dy = (way.dy, way.dx) if self.swaps else (way.dx, way.dy)
        return Direction.of(dx * self.across, dy * self.down)

    def of_level(self, level: Level) -> Level:
        """Turn a map, and with it the belts and the monsters' headings."""
        swaps, across, down = self
        rows = [*map("".join, zip(*level.rows, strict=True))] if swaps else level.rows
        xs, ys = enumerate(range(len(rows[0]))[::across]), enumerate(range(len(rows))[::down])
        belts = belts_of(level)
        turn = {ord(belt): belts[self.of_way(way)] for way, belt in belts.items()}
        rows = [row[::across].translate(turn) for row in rows[::down]]
        level = moved(level, rows, ys, xs, swaps) if swaps else moved(level, rows, xs, ys)
        of_setup = cache(lambda own: Setup(own.heading and self.of_way(own.heading), own.delay))
        return replace(
            level,
            heading=self.of_way(level.heading),
            setups={cell: of_setup(setup) for cell, setup in level.setups.items()},
            under={cell: floor.translate(turn) for cell, floor in level.under.items()},
        )


CLOCKWISE, MIRROR, FLIP = Symmetry(True, -1, 1), Symmetry(False, -1, 1), Symmetry(False, 1, -1)


@dataclass(frozen=True)
class Selection:
    """A part that lies over the rest of a level, so that what it covers comes back as it moves."""

    part: Level
    corner: Cell
    rest: Level

    @classmethod
    def of(cls, level: Level, area: Area) -> Selection:
        corner, bare = Cell(area.left, area.top), Level((FLOOR * area.width,) * area.height)
        return cls(cut_out(level, area), corner, cls(bare, corner, level).level)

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
        """The part without what a level has only one of: each player, and each wave's own door."""
        part = replace(_with_own_headings(self.part, self.rest.heading), waves=())
        for seat in SEATS:
            part = map_edits.without_player(part, seat)
        return part

    @cached_property
    def level(self) -> Level:
        """The level with the part put down. The first player is moved, or else stays on top."""
        part, rest, area = self.part, self.rest, self.area
        if (part.width, part.height) != area[2:]:
            part = cut_out(part, Area(0, 0, area.width, area.height))
        for seat in SEATS:
            rest = map_edits.without_player(rest, seat) if start_of(part, seat) else rest
        level = _covered(rest, _with_own_headings(part, rest.heading), area)
        first = start_of(rest, FIRST)
        return map_edits.with_player(level, FIRST, first) if first else level

    def moved_by(self, dx: int, dy: int) -> Selection:
        return replace(self, corner=Cell(self.corner.x + dx, self.corner.y + dy))

    def turned(self, symmetry: Symmetry) -> Selection:
        """Turn the part about its middle. If it is the whole level, the stage turns too."""
        part = symmetry.of_level(self.part)
        rest = symmetry.of_level(self.rest) if self.is_whole else self.rest
        shift = int((self.part.width - part.width) / 2)
        return Selection(part, self.corner, rest).moved_by(shift, -shift)


def _with_own_headings(part: Level, usual: Direction) -> Level:
    """Spell out the headings that would be lost in a level with another `usual` one."""
    if part.heading is usual:
        return part
    monsters = part.symbols_of(Monster)
    spelled = cache(lambda own: Setup(own.heading or part.heading, own.delay))
    setups = {cell: spelled(own) for cell, own in part.setups.items()}
    if len(setups) < sum(map("".join(part.rows).count, monsters)):
        setups = dict.fromkeys(part.cells(monsters), Setup(part.heading)) | setups
    return replace(part, setups=setups, heading=usual)


def _covered(level: Level, part: Level, area: Area) -> Level:
    """Replace an area with a part of its size. A wave follows its door, if that is in the part."""
    rows, xs, ys = list(level.rows), area.columns, area.rows
    for y, row in zip(ys, part.rows, strict=True):
        rows[y] = rows[y][: xs.start] + row + rows[y][xs.stop :]
    part = moved(part, rows, enumerate(xs), enumerate(ys))
    setups = {
        cell: own for cell, own in level.setups.items() if not (cell.x in xs and cell.y in ys)
    }
    under = {cell: own for cell, own in level.under.items() if not (cell.x in xs and cell.y in ys)}
    waves = list(level.waves)
    for index, (plan, carried) in enumerate(zip(level.waves, part.waves, strict=False)):
        if carried.door and carried == plan._replace(door=carried.door):
            waves[index] = carried
    setups, under = {**setups, **part.setups}, {**under, **part.under}
    return replace(level, rows=part.rows, setups=setups, under=under, waves=tuple(waves))
