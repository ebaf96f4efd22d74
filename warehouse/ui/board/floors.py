"""Drawing the special floors that are in view."""

from collections import defaultdict
from collections.abc import Hashable
from itertools import product
from typing import NamedTuple

from pygame import Rect

from warehouse.rules import Cell, GameStage
from warehouse.ui.board.camera import Camera
from warehouse.ui.board.figures import icon_for
from warehouse.ui.board.floor_looks import FloorLook, look_of_floor
from warehouse.ui.graphics import art
from warehouse.ui.graphics.display_list import Target

SLIDE_TICKS = 2


class Tile(NamedTuple):
    """What floors that always look alike have in common."""

    look: FloorLook
    icon: str
    fit: Hashable
    alone_on: Cell | None
    """The cell of a floor that may change, and so shares its tile with no other."""


class Floors:
    """Remembers how the floors fit together, and how far each gate has slid."""

    def __init__(self) -> None:
        self._stage: GameStage | None = None
        self._count: tuple[int, int] | None = None
        self._laid_out = Rect(0, 0, 0, 0)
        self._tiles: dict[Tile, list[Cell]] = {}
        self._levels: dict[Cell, float] = {}
        self._slide = 0.0

    def update(self, ticks: float) -> None:
        self._slide += ticks / SLIDE_TICKS

    def draw(self, surface: Target, stage: GameStage, camera: Camera, belt_lag: float) -> None:
        self._lay_out(stage, camera)
        unit = camera.unit
        for (look, icon, fit, alone_on), cells in self._tiles.items():
            level = 0.0
            if alone_on and (floor := stage.floors.get(alone_on)):
                icon, level = icon_for(floor), self._level(alone_on, look.goal(stage, floor) or 0)
            picture = art.quick(look.picture(icon, unit, fit, level, belt_lag))
            left, top = (edge - (picture.get_width() - unit) // 2 for edge in camera.origin)
            surface.blits([(picture, (left + x * unit, top + y * unit)) for x, y in cells], False)
        self._slide = 0

    def _lay_out(self, stage: GameStage, camera: Camera) -> None:
        """Work out the tiles afresh if the floors have changed, or the view has left them."""
        if stage is not self._stage:
            self._stage, self._count, self._levels = stage, None, {}
        count = len(stage.floors), len(stage.kills)  # A kill may lay as many puddles as have gone.
        if count != self._count or not self._laid_out.contains(camera.visible()):
            self._count, self._laid_out = count, camera.visible(margin=3)
            self._tiles = _tiles_in(stage, self._laid_out)

    def _level(self, cell: Cell, goal: float) -> float:
        """Bring a floor nearer to its goal, by as much as the time since the last frame allows."""
        level = self._levels.get(cell, goal)
        self._levels[cell] = level + max(-self._slide, min(self._slide, goal - level))
        return self._levels[cell]


def _tiles_in(stage: GameStage, shown: Rect) -> dict[Tile, list[Cell]]:
    """Group the floors by their tiles. Those that change come last, since they may overlap."""
    tiles = defaultdict(list)
    places = product(range(shown.left, shown.right), range(shown.top, shown.bottom))
    for cell in map(Cell._make, sorted(stage.floors.keys() & places)):
        floor = stage.floors[cell]
        look = look_of_floor(floor)
        is_constant = floor.never_changes and look.goal(stage, floor) is None
        tile = Tile(look, icon_for(floor), look.fit(stage, floor), None if is_constant else cell)
        tiles[tile].append(cell)
    return dict(sorted(tiles.items(), key=lambda group: bool(group[0].alone_on)))
