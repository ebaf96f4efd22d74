"""What lies on the ground: the special floors, stains that stay, and tracks that fade."""

from collections import deque
from collections.abc import Iterator
from itertools import product
from math import ceil
from typing import NamedTuple

import pygame
from pygame import Surface, Vector2

from warehouse.rules import (
    DIRECTIONS,
    Belt,
    Cell,
    Direction,
    Floor,
    GameStage,
    Gate,
    Ice,
    Pit,
    Plate,
)
from warehouse.ui.board import parts
from warehouse.ui.board.figures import icon_for
from warehouse.ui.board.marks import Marks
from warehouse.ui.graphics import art, theme
from warehouse.ui.graphics.cache import cached

TREAD_STEPS, GATE_STEPS = 12, 8
SLIDE_TICKS = 2  # How long a gate takes to open.
DETAIL_SPACING = 5  # One cell of ice in so many has a glint, and one a crack.
MOST_STAINS, MOST_TRACKS = 60, 40  # In view at once.
STAIN_SHAPES, STAIN_CELLS, TURN = 4, 1.6, 100
TRACK_TICKS, TRACK_CELLS, FADE_STEPS = 30, 2, 6
TYRES = f'stroke="{theme.INK}" stroke-width="6" opacity="0.13"'
SKID = 'stroke="#4a9fd0" stroke-width="2.5" opacity="0.7"'


class Stain(NamedTuple):
    """Where the stage's kill of a given number was made."""

    kill: int
    cell: Cell
    colour: str


class Ground:
    """Draws what lies under the actors. Its times are those of the Motion's clock."""

    def __init__(self) -> None:
        self.stains: list[Stain] = []
        self.tracks: deque[tuple[Cell, Direction, str, float]] = deque(maxlen=MOST_TRACKS)
        """Each has where it starts, its way, its paint, and when it was made."""
        self._floors: dict[Cell, Floor] = {}
        self._joins: dict[Cell, list[str]] = {}
        self._openings: dict[Cell, tuple[float, float]] = {}
        """How far each gate had opened, and when."""

    def rewind(self, stage: GameStage) -> None:
        """Wipe away what has not happened yet."""
        self.stains = [stain for stain in self.stains if stain.kill < len(stage.kills)]
        self.tracks.clear()
        self._openings.clear()

    def draw_stains(self, marks: Marks) -> None:
        shown, size = marks.camera.visible(), marks.camera.size(STAIN_CELLS)
        latest = {stain.cell: stain for stain in self.stains if shown.collidepoint(stain.cell)}
        for kill, cell, colour in list(latest.values())[-MOST_STAINS:]:
            turn = parts.move("blot", f"rotate({TURN * (kill % STAIN_SHAPES)} 50 50)")
            picture = parts.edited("stain", size, turn, ("#e0509a", colour))
            art.stamp(marks.surface, picture, marks.camera.centre(cell))

    def draw_tracks(self, marks: Marks, clock: float) -> None:
        for cell, way, paint, made in self.tracks:
            if (strength := ceil((1 - (clock - made) / TRACK_TICKS) * FADE_STEPS) / FADE_STEPS) > 0:
                middle = marks.camera.centre(Vector2(cell) + Vector2(way.value) / 2)
                picture = _track(way, paint, strength, marks.camera.size(TRACK_CELLS))
                art.stamp(marks.surface, picture, middle)

    def draw_floors(self, marks: Marks, stage: GameStage, clock: float, belt_lag: float) -> None:
        if stage.floors != self._floors:
            self._floors, self._joins, self._openings = stage.floors.copy(), {}, {}
        run = round(-2 * belt_lag * TREAD_STEPS) % TREAD_STEPS / TREAD_STEPS  # Two arrows a cell.
        shown, unit, (left, top) = marks.camera.visible(), marks.camera.unit, marks.camera.origin
        places = product(range(shown.left, shown.right), range(shown.top, shown.bottom))
        pictures = []
        for floor in (stage.floors[cell] for cell in sorted(stage.floors.keys() & places)):
            picture, (x, y) = art.quick(self._picture(stage, floor, unit, clock, run)), floor.cell
            rim = (picture.get_width() - unit) // 2
            pictures.append((picture, (left + x * unit - rim, top + y * unit - rim)))
        pictures.sort(key=lambda each: each[0].get_width())  # One that overlaps goes on top.
        marks.surface.blits(pictures, doreturn=False)

    def _picture(
        self, stage: GameStage, floor: Floor, unit: int, clock: float, run: float
    ) -> Surface:
        cell, icon = floor.cell, icon_for(floor)
        if cell not in self._joins:
            self._joins[cell] = list(_joins_of(stage, floor))
        joins = self._joins[cell]
        match floor:
            case Belt() if {*joins} - {"front"} in ({"left"}, {"right"}):  # Fed only from a side.
                return _bend(unit, run, floor.direction, "left" in joins)
            case Belt():
                return _straight(icon, unit, run, *joins)
            case Plate() if cell in stage.loaded:  # It glows, widely enough to show round its load.
                return art.icon("plate_down", unit * 6 // 5)
            case Gate():
                goal = cell in stage.loaded or floor.admits(stage, None)
                opening, then = self._openings.get(cell, (goal, clock))
                most = (clock - then) / SLIDE_TICKS
                opening += max(-most, min(most, goal - opening))
                self._openings[cell] = opening, clock
                step = round(opening * GATE_STEPS) / GATE_STEPS
                is_upright = sum(1 if side in ("N", "S") else -1 for side in joins) > 0
                return _leaves(icon, unit, is_upright, step)
        return _tile(icon, unit, *joins)


def _joins_of(stage: GameStage, floor: Floor) -> Iterator[str]:
    """Yield the sides on which a floor joins its like, and any other part of its icon to hide.

    A gate joins walls too, and lies along them.
    """
    cell, floors = floor.cell, stage.floors
    if isinstance(floor, Belt):
        for turn, side in enumerate(("front", "right", "back", "left")):
            towards = floor.direction.turned(2 * turn)
            other = floors.get(cell.step(towards))
            if isinstance(other, Belt) and (side == "front" or other.direction is towards.opposite):
                yield side
    elif isinstance(floor, Ice | Pit):
        yield from (
            way.name for way in DIRECTIONS if type(floors.get(cell.step(way))) is type(floor)
        )
        scatter = (3 * cell.x + cell.y**2 + cell.x // 3) % DETAIL_SPACING
        yield from (part for index, part in enumerate(("glint", "crack")) if index != scatter)
    elif isinstance(floor, Gate):
        for way in DIRECTIONS[::2]:
            if isinstance(floors.get(near := cell.step(way)), Gate) or not stage.is_not_wall(near):
                yield way.name


@cached
def _tile(icon: str, unit: int, *hidden: str) -> Surface:
    return parts.edited(icon, unit, *map(parts.hide, hidden))


@cached
def _straight(icon: str, unit: int, run: float, *joined: str) -> Surface:
    tread = parts.move("tread", f"translate(0 {-32 * run:.2f})")
    return parts.edited(icon, unit, tread, *map(parts.hide, joined))


@cached
def _bend(unit: int, run: float, way: Direction, is_mirrored: bool) -> Surface:
    bend = parts.edited("belt_bend", unit, parts.move("tread", f"rotate({45 * run:.2f} 64 0)"))
    bend = pygame.transform.flip(bend, is_mirrored, False)
    return pygame.transform.rotate(bend, -45 * way.place)


@cached
def _leaves(icon: str, unit: int, is_upright: bool, opening: float) -> Surface:
    left, right = f"translate({-33 * opening} 0)", f"translate({33 * opening} 0)"
    edits = parts.move("left", left), parts.move("right", right)
    gate = parts.edited(icon, unit, *edits, *([parts.reveal("open")] if opening else []))
    return pygame.transform.rotate(gate, 90 * is_upright)


@cached
def _track(way: Direction, paint: str, strength: float, size: int) -> Surface:
    half = Vector2(way.value).length() * 25
    lines = "".join(f"M{x} {50 - half:.1f}V{50 + half:.1f}" for x in (35, 65))
    path = f'<path transform="rotate({way.place % 4 * 45} 50 50)" d="{lines}" {paint}/>'
    return art.packed(art.faded(art.shape(path, size), strength))
