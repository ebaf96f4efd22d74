"""Drawing the special floors. A kind with no painter of its own takes its parent's."""

from collections.abc import Callable
from itertools import product
from typing import Any

import pygame
from pygame import Surface

from warehouse.rules import (
    DIRECTIONS,
    Actor,
    Belt,
    Cell,
    Direction,
    Floor,
    GameStage,
    Gate,
    Ice,
    Pit,
    Plate,
    is_anchored,
)
from warehouse.ui.board import parts
from warehouse.ui.board.camera import Camera
from warehouse.ui.board.figures import icon_for
from warehouse.ui.graphics import art
from warehouse.ui.graphics.cache import cached
from warehouse.ui.graphics.display_list import Target

TREAD_STEPS, GATE_STEPS = 12, 8
SLIDE_TICKS = 2  # How long a gate takes to open.
DETAIL_SPACING = 5  # One cell of ice in so many has a glint, and one a crack.
N, E, S, W = DIRECTIONS[::2]

Tile = Callable[[], Surface]
"""Draws one floor as it is now. How it joins its neighbours has been worked out already."""


class Floors:
    """Remembers how the floors fit together, and how far each gate has slid."""

    def __init__(self, stage: GameStage) -> None:
        self._stage = stage
        self._floors: dict[Cell, Floor] = {}
        self._tiles: dict[Cell, Tile] = {}
        self._openings: dict[Cell, float] = {}
        self._unit, self._tread, self._slide = 1, 0.0, 0.0
        self._painters: dict[type, Callable[[Any], Tile]] = {
            Floor: self._plain, Ice: self._pool, Pit: self._pool,
            Belt: self._belt, Plate: self._plate, Gate: self._gate,
        }  # fmt: skip

    def update(self, ticks: float) -> None:
        self._slide += ticks / SLIDE_TICKS

    def draw(self, surface: Target, stage: GameStage, camera: Camera, belt_lag: float) -> None:
        if stage is not self._stage or stage.floors != self._floors:
            self._openings = self._openings if stage is self._stage else {}
            self._stage, self._floors, self._tiles = stage, stage.floors.copy(), {}
        repeats = -2 * belt_lag  # The tread has two arrows to a cell.
        self._unit, self._tread = camera.unit, round(repeats * TREAD_STEPS) % TREAD_STEPS
        shown, (left, top), pictures = camera.visible(), camera.origin, []
        places = product(range(shown.left, shown.right), range(shown.top, shown.bottom))
        for floor in (stage.floors[cell] for cell in sorted(stage.floors.keys() & places)):
            if floor.cell not in self._tiles:
                kind = next(filter(self._painters.__contains__, type(floor).__mro__))
                self._tiles[floor.cell] = self._painters[kind](floor)
            picture, (x, y) = art.quick(self._tiles[floor.cell]()), floor.cell
            rim = (picture.get_width() - self._unit) // 2
            pictures.append((picture, (left + x * self._unit - rim, top + y * self._unit - rim)))
        pictures.sort(key=lambda each: each[0].get_width())  # One that overlaps goes on top.
        surface.blits(pictures, doreturn=False)
        self._slide = 0

    def _plain(self, floor: Floor) -> Tile:
        return lambda: art.icon(icon_for(floor), self._unit)

    def _pool(self, floor: Floor) -> Tile:
        """Ice, or a pit, has a rim only where it ends."""
        cell, floors = floor.cell, self._stage.floors
        absent = [way.name for way in DIRECTIONS if type(floors.get(cell.step(way))) is type(floor)]
        scatter = (3 * cell.x + cell.y**2 + cell.x // 3) % DETAIL_SPACING
        absent += [part for index, part in enumerate(("glint", "crack")) if index != scatter]
        edits = [parts.hide(part) for part in absent]
        return lambda: parts.edited(icon_for(floor), self._unit, *edits)

    def _belt(self, belt: Belt) -> Tile:
        """Belts run into one another, and one that is fed only from a side curves round."""
        way, feeds, joined = belt.direction, [], []
        for turn, side in enumerate(("front", "right", "back", "left")):
            towards = way.turned(2 * turn)
            if isinstance(other := self._stage.floors.get(belt.cell.step(towards)), Belt):
                feeds += [side] * (other.direction is towards.opposite)
                joined += [side] * (side in feeds or side == "front")
        if feeds in (["left"], ["right"]):
            return lambda: _bend(self._unit, self._tread / TREAD_STEPS, way, feeds[0])
        return lambda: _straight(icon_for(belt), self._unit, self._tread / TREAD_STEPS, *joined)

    def _plate(self, plate: Plate) -> Tile:
        """It lights up when it is pressed, widely enough to show round what presses it."""
        up, pressed = self._plain(plate), self._stage.loaded
        return lambda: (
            art.icon("plate_down", self._unit * 6 // 5) if plate.cell in pressed else up()
        )

    def _gate(self, gate: Gate) -> Tile:
        """It lies along its wall, and its leaves slide apart."""
        stage, cell = self._stage, gate.cell

        def joins(way: Direction) -> bool:
            side = cell.step(way)
            return isinstance(stage.floors.get(side), Gate) or not stage.is_not_wall(side)

        def tile() -> Surface:
            goal = cell in stage.loaded or gate.admits(stage, None)
            opening = self._openings.get(cell, goal)
            self._openings[cell] = opening + max(-self._slide, min(self._slide, goal - opening))
            step = round(self._openings[cell] * GATE_STEPS) / GATE_STEPS
            return _leaves(icon_for(gate), self._unit, is_upright, step)

        is_upright = joins(N) + joins(S) > joins(E) + joins(W)
        return tile


def next_carry(stage: GameStage, floor: Floor, load: Actor) -> tuple[Direction, int] | None:
    """Return the way that a floor will move its load, and in how many ticks."""
    if isinstance(floor, Belt):
        ticks = floor.TICKS - stage.tick % floor.TICKS
        return None if is_anchored(load) else (floor.direction, ticks)
    way = floor.drift(stage, load) if isinstance(floor, Ice) else None
    return (way, 1) if way else None


@cached
def _straight(icon: str, unit: int, run: float, *joined: str) -> Surface:
    tread = parts.move("tread", f"translate(0 {-32 * run:.2f})")
    return parts.edited(icon, unit, tread, *map(parts.hide, joined))


@cached
def _bend(unit: int, run: float, way: Direction, fed_from: str) -> Surface:
    bend = parts.edited("belt_bend", unit, parts.move("tread", f"rotate({45 * run:.2f} 64 0)"))
    bend = pygame.transform.flip(bend, fed_from == "left", False)
    return pygame.transform.rotate(bend, -45 * way.place)


@cached
def _leaves(icon: str, unit: int, is_upright: bool, opening: float) -> Surface:
    reach = 33 * opening
    edits = [
        parts.move("left", f"translate({-reach} 0)"),
        parts.move("right", f"translate({reach} 0)"),
    ]
    gate = parts.edited(icon, unit, *edits, *([parts.reveal("open")] if opening else []))
    return pygame.transform.rotate(gate, 90 * is_upright)
