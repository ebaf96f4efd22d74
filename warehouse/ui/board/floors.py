"""Drawing the special floors. A kind with no look of its own takes its parent's."""

from collections import defaultdict
from collections.abc import Hashable
from itertools import product
from typing import Any, NamedTuple

import pygame
from pygame import Rect, Surface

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
DETAIL_SPACING = 5  # One cell in so many has a glint, and one a crack.
N, E, S, W = DIRECTIONS[::2]


class FloorLook:
    """A floor that is always its icon."""

    def fit(self, stage: GameStage, floor: Any) -> Hashable:
        """Return what decides how it joins its neighbours. This is asked once, not each frame."""
        return None

    def goal(self, stage: GameStage, floor: Any) -> float | None:
        """Return whether it should be open or pressed (1) or not (0), if it ever is."""
        return None

    def picture(self, icon: str, unit: int, fit: Any, level: float, belt_lag: float) -> Surface:
        """Draw it at a `level` on the way to its goal."""
        return art.icon(icon, unit)

    def next_carry(self, stage: GameStage, floor: Any, load: Actor) -> tuple[Direction, int] | None:
        """Return the way that it will move its load, and in how many ticks."""
        return None


class PoolLook(FloorLook):
    """Ice, or a pit: it has a rim only where it ends."""

    def fit(self, stage: GameStage, floor: Floor) -> tuple[parts.Edit, ...]:
        joins = [type(stage.floors.get(floor.cell.step(way))) is type(floor) for way in DIRECTIONS]
        left_off = [way.name for way, is_joined in zip(DIRECTIONS, joins, strict=True) if is_joined]
        scatter = (3 * floor.cell.x + floor.cell.y**2 + floor.cell.x // 3) % DETAIL_SPACING
        left_off += [part for index, part in enumerate(("glint", "crack")) if index != scatter]
        return tuple(map(parts.hide, left_off))

    def picture(self, icon: str, unit: int, fit: Any, level: float, belt_lag: float) -> Surface:
        return parts.edited(icon, unit, *fit)


class IceLook(PoolLook):
    """A box on it may be sliding."""

    def next_carry(self, stage: GameStage, floor: Ice, load: Actor) -> tuple[Direction, int] | None:
        way = floor.drift(stage, load)
        return (way, 1) if way else None


class BeltFit(NamedTuple):
    """A belt's way, and the sides, as its load would name them, on which it meets other belts."""

    way: Direction
    joined: tuple[str, ...]
    bend: str = ""
    """The side from which it is fed, if that is the only one."""


class BeltLook(FloorLook):
    """Belts run into one another, and curve round corners."""

    def fit(self, stage: GameStage, floor: Belt) -> BeltFit:
        way, feeds, joined = floor.direction, [], []
        for turn, side in enumerate(("front", "right", "back", "left")):
            towards = way.turned(2 * turn)
            if isinstance(other := stage.floors.get(floor.cell.step(towards)), Belt):
                if other.direction is towards.opposite:
                    feeds.append(side)
                if side in feeds or side == "front":
                    joined.append(side)
        return BeltFit(way, tuple(joined), feeds[0] if feeds in (["left"], ["right"]) else "")

    def picture(self, icon: str, unit: int, fit: Any, level: float, belt_lag: float) -> Surface:
        repeats = -2 * belt_lag  # The tread has two arrows to a cell.
        return _belt(icon, unit, fit, round(repeats * TREAD_STEPS) % TREAD_STEPS / TREAD_STEPS)

    def next_carry(
        self, stage: GameStage, floor: Belt, load: Actor
    ) -> tuple[Direction, int] | None:
        ticks = floor.TICKS - stage.tick % floor.TICKS
        return None if is_anchored(load) else (floor.direction, ticks)


@cached
def _belt(icon: str, unit: int, fit: BeltFit, run: float) -> Surface:
    if not fit.bend:
        tread = parts.move("tread", f"translate(0 {-32 * run:.2f})")
        return parts.edited(icon, unit, tread, *map(parts.hide, fit.joined))
    bend = parts.edited("belt_bend", unit, parts.move("tread", f"rotate({45 * run:.2f} 64 0)"))
    bend = pygame.transform.flip(bend, fit.bend == "left", False)
    return pygame.transform.rotate(bend, -45 * fit.way.place)


class PlateLook(FloorLook):
    """It lights up when it is pressed, widely enough to show round what presses it."""

    def goal(self, stage: GameStage, floor: Floor) -> float:
        return floor.cell in stage.loaded

    def picture(self, icon: str, unit: int, fit: Any, level: float, belt_lag: float) -> Surface:
        return art.icon("plate_down", round(unit * 1.2)) if level else art.icon(icon, unit)


class GateLook(FloorLook):
    """It lies along its wall, and its leaves slide apart."""

    def fit(self, stage: GameStage, floor: Floor) -> bool:
        """Say whether it runs north to south."""

        def joins(way: Direction) -> bool:
            cell = floor.cell.step(way)
            wall = stage.actors.get(cell)
            is_gate = isinstance(stage.floors.get(cell), Gate)
            return is_gate or not stage.includes(cell) or bool(wall and wall.is_permanent)

        return joins(N) + joins(S) > joins(E) + joins(W)

    def goal(self, stage: GameStage, floor: Floor) -> float:
        return floor.cell in stage.loaded or floor.admits(stage, None)

    def picture(self, icon: str, unit: int, fit: Any, level: float, belt_lag: float) -> Surface:
        return _gate(icon, unit, fit, round(level * GATE_STEPS) / GATE_STEPS)


@cached
def _gate(icon: str, unit: int, is_upright: bool, opening: float) -> Surface:
    reach = 33 * opening
    edits = [
        parts.move("left", f"translate({-reach} 0)"),
        parts.move("right", f"translate({reach} 0)"),
    ]
    gate = parts.edited(icon, unit, *edits, *([parts.reveal("open")] if opening else []))
    return pygame.transform.rotate(gate, 90 * is_upright)


_LOOKS: dict[type, FloorLook] = {
    Floor: FloorLook(),
    Belt: BeltLook(),
    Ice: IceLook(),
    Pit: PoolLook(),
    Plate: PlateLook(),
    Gate: GateLook(),
}


def look_of_floor(floor: Floor) -> FloorLook:
    return next(_LOOKS[parent] for parent in type(floor).__mro__ if parent in _LOOKS)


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
        self._floors: dict[Cell, Floor] = {}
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
            self._stage, self._laid_out, self._levels = stage, Rect(0, 0, 0, 0), {}
        if stage.floors != self._floors or not self._laid_out.contains(camera.visible()):
            self._floors, self._laid_out = stage.floors.copy(), camera.visible(margin=3)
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
