"""How a monster holds itself at one moment: it breathes, crouches, hops, swells and reels."""

from math import sin
from typing import NamedTuple

from pygame import Vector2

from warehouse.rules import GameStage, Monster
from warehouse.ui.board.looks import Look, look_of
from warehouse.ui.board.motion import Motion

CROUCH_TICKS = 3
BREATH, CROUCH, HOP, SWELL, TREMBLE = 0.035, 0.2, 0.12, 0.3, 0.04
FINE_STEP, COARSE_STEP = 1 / 80, 1 / 25  # Poses change in steps, so that each is drawn once.
REEL_DEGREES, REEL_STEPS = 4, 3


class Pose(NamedTuple):
    """All that decides a monster's picture, beside its icon."""

    size: float
    gaze: tuple[int, int]
    wounds: int
    is_dazed: bool
    is_mirrored: bool
    stretch: float = 0
    """Taller and thinner above 0, and squatter below."""
    swell: float = 0
    tilt: int = 0


class Figure(NamedTuple):
    """A monster, the pixel on which it stands, its pose, and how far in cells that shifts it."""

    monster: Monster
    at: Vector2
    pose: Pose
    offset: tuple[float, float]


class Poser:
    """Poses the monsters of one frame. With reduced motion, only their faces change."""

    def __init__(self, stage: GameStage, motion: Motion, is_calm: bool) -> None:
        self._stage = stage
        self._motion = motion
        self._is_calm = is_calm
        self._part_of_tick = motion.part_of_tick
        self._players = stage.player_cells()

    def figure(self, monster: Monster, at: Vector2, offbeat: int) -> Figure:
        look = look_of(monster)
        size, is_dazed = look.size(monster), monster.ticks_to_miss > 0
        is_mirrored = look.is_side_on and monster.heading.dx < 0
        face = (size, self._gaze(monster, look), look.life(monster).wounds, is_dazed, is_mirrored)
        lift = (size - 1) / 3
        if self._is_calm:
            return Figure(monster, at, Pose(*face), (0, -lift))
        beat = self._motion.clock + 5 * offbeat
        if is_dazed:
            tilt = REEL_DEGREES * round(REEL_STEPS * sin(beat * 0.7))
            return Figure(monster, at, Pose(*face, tilt=tilt), (0, -lift))
        hop, strain = HOP * self._motion.stride(monster), self._strain(monster, look)
        swell = _stepped(SWELL * strain, COARSE_STEP) if look.swells else 0
        crouch = 0 if swell else CROUCH * (strain or self._crouch(monster, look))
        if hop or crouch or swell:
            stretch = _stepped(hop - crouch, COARSE_STEP)
        else:
            stretch = _stepped(BREATH * sin(beat * (1.6 if monster.stuck_to else 0.5)), FINE_STEP)
        tremble = TREMBLE * sin(beat * 7) * (1 if monster.trapped_for else strain)
        lift += (stretch + swell / 2) * size / 2 + hop
        return Figure(monster, at, Pose(*face, stretch, swell), (tremble, -lift))

    def _gaze(self, monster: Monster, look: Look[Monster]) -> tuple[int, int]:
        """A monster with no arrow eyes the nearest forklift, which is where it will go."""
        if look.has_arrow or not self._players:
            return monster.heading.dx, monster.heading.dy
        cell, players = self._stage.cell_of(monster), self._players
        way = cell.direction_to(min(players, key=cell.steps_to) if players[1:] else players[0])
        return way.dx, way.dy

    def _strain(self, monster: Monster, look: Look[Monster]) -> float:
        """Return how near a monster is to doing what it has announced, from 0 to 1."""
        if not (announcement := monster.announcement):
            return 0
        left = announcement.ticks_left - self._part_of_tick
        return max(0, 1 - left / look.warning_ticks(monster))

    def _crouch(self, monster: Monster, look: Look[Monster]) -> float:
        """Return how near a monster is to its next step, from 0 to 1."""
        if not look.crouches or monster.stuck_to or monster.announcement:
            return 0
        left = look.ticks_to_step(monster, self._stage) - self._part_of_tick
        return max(0, 1 - left / CROUCH_TICKS)


def _stepped(value: float, step: float) -> float:
    return round(value / step) * step
