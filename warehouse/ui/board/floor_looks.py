"""How each special floor is shown. A kind with no look of its own is shown by its icon."""

from collections.abc import Hashable
from typing import Any, NamedTuple

import pygame
from pygame import Surface

from warehouse.rules import (
    DIRECTIONS,
    Actor,
    Belt,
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
from warehouse.ui.graphics import art
from warehouse.ui.graphics.cache import cached

TREAD_STEPS, GATE_STEPS = 12, 8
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
