"""Drawing the special floors that are in view."""

from collections.abc import Hashable
from itertools import product

from pygame import Surface

from warehouse.rules import Cell, Stage
from warehouse.ui.board.camera import Camera
from warehouse.ui.board.figures import icon_for
from warehouse.ui.board.floor_looks import FloorLook, look_of_floor
from warehouse.ui.graphics import art

SLIDE_TICKS = 2


class Floors:
    """Remembers how the floors fit together, and how far each gate has slid."""

    def __init__(self) -> None:
        self._stage: Stage | None = None
        self._layout: object = None
        self._fits: dict[Cell, tuple[FloorLook, Hashable]] = {}
        self._levels: dict[Cell, float] = {}
        self._slide = 0.0

    def update(self, ticks: float) -> None:
        self._slide += ticks / SLIDE_TICKS

    def draw(self, surface: Surface, stage: Stage, camera: Camera, belt_lag: float) -> None:
        self._fit(stage, camera)
        unit, (left, top) = camera.unit, camera.origin
        pictures: dict[object, tuple[Surface, int]] = {}
        tiles = []
        for cell, (look, fit) in self._fits.items():
            floor = stage.floors[cell]
            level = self._level(cell, look.goal(stage, floor))
            state = (type(floor), str(floor.appearance), fit, level)
            if state not in pictures:
                picture = look.picture(icon_for(floor), unit, fit, level, belt_lag)
                pictures[state] = art.quick(picture), (picture.get_width() - unit) // 2
            picture, overlap = pictures[state]
            tiles.append((picture, (left + cell.x * unit - overlap, top + cell.y * unit - overlap)))
        surface.blits(tiles, doreturn=False)
        self._slide = 0

    def _fit(self, stage: Stage, camera: Camera) -> None:
        """Work out the joins afresh, if another part of the stage shows or its floors changed."""
        if stage is not self._stage:
            self._stage, self._layout, self._levels = stage, None, {}
        shown = camera.visible()
        if (layout := (shown, len(stage.floors))) != self._layout or (
            not self._fits.keys() <= stage.floors.keys()
        ):
            self._layout, self._fits = layout, {}
            places = product(range(shown.left, shown.right), range(shown.top, shown.bottom))
            for cell in map(Cell._make, stage.floors.keys() & places):
                look = look_of_floor(stage.floors[cell])
                self._fits[cell] = look, look.fit(stage, stage.floors[cell])

    def _level(self, cell: Cell, goal: float | None) -> float:
        """Bring a floor nearer to its goal, by as much as the time since the last frame allows."""
        if goal is None:
            return 0
        level = self._levels.get(cell, goal)
        self._levels[cell] = level + max(-self._slide, min(self._slide, goal - level))
        return self._levels[cell]
