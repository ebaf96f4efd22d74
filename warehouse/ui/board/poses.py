"""How a monster holds itself at one moment: it breathes, crouches, hops, swells and reels."""

from functools import cache
from math import sin
from typing import NamedTuple

from pygame import Vector2

from warehouse.rules import Direction, Monster, Stage
from warehouse.ui.board import parts
from warehouse.ui.board.looks import look_of
from warehouse.ui.board.motion import Motion

CROUCH_TICKS = 3
BREATH, CROUCH, HOP, SWELL, TREMBLE = 0.035, 0.2, 0.12, 0.3, 0.04
FINE_STEP, COARSE_STEP = 1 / 80, 1 / 25  # Poses change in steps, so that each is drawn once.
REEL_DEGREES, REEL_STEPS = 4, 3
_WOUNDS = (parts.reveal("angry"), parts.reveal("furious"))
_DAZE = (parts.reveal("dazed"), parts.hide("pupil"))


class Pose(NamedTuple):
    """All that is needed to draw a monster, beside its icon. Lengths are in cells."""

    size: float
    offset: Vector2
    gaze: parts.Edit
    moods: tuple[parts.Edit, ...]
    is_mirrored: bool
    stretch: float = 0
    """Taller and thinner above 0, and squatter below."""
    swell: float = 0
    tilt: int = 0


class Poser:
    """Poses the monsters of one frame. With reduced motion, only their faces change."""

    def __init__(self, stage: Stage, motion: Motion, is_calm: bool) -> None:
        self._stage = stage
        self._motion = motion
        self._is_calm = is_calm
        self._players = stage.player_cells()

    def pose(self, monster: Monster, offbeat: int) -> Pose:
        look = look_of(monster)
        size, life, is_dazed = look.size(monster), look.life(monster), look.dazed_for(monster) > 0
        moods = _WOUNDS[: life.wounds] + (_DAZE if is_dazed else ())
        is_mirrored = look.is_side_on and monster.heading.dx < 0
        gaze = _gaze(self._looks_towards(monster), is_mirrored)
        offset = Vector2(0, (1 - size) / 3)
        if self._is_calm:
            return Pose(size, offset, gaze, moods, is_mirrored)
        beat, hop = self._motion.clock + 5 * offbeat, HOP * self._motion.stride(monster)
        strain = self._strain(monster)
        swell = _stepped(SWELL * strain, COARSE_STEP) if look.swells else 0
        crouch = 0 if is_dazed or swell else CROUCH * max(strain, self._crouch(monster))
        if hop or crouch:
            stretch = _stepped(hop - crouch, COARSE_STEP)
        else:
            stretch = _stepped(BREATH * sin(beat * (1.6 if monster.stuck_to else 0.5)), FINE_STEP)
        tremble = TREMBLE * sin(beat * 7) * (1 if monster.trapped_for else strain)
        offset += (tremble, -(stretch + swell / 2) * size / 2 - hop)
        tilt = REEL_DEGREES * round(REEL_STEPS * sin(beat * 0.7)) if is_dazed else 0
        return Pose(size, offset, gaze, moods, is_mirrored, 0 if is_dazed else stretch, swell, tilt)

    def _looks_towards(self, monster: Monster) -> Direction:
        """A monster with no arrow eyes the nearest forklift, which is where it will go."""
        if look_of(monster).has_arrow or not self._players:
            return monster.heading
        cell = self._stage.cell_of(monster)
        return cell.direction_to(min(self._players, key=cell.steps_to))

    def _strain(self, monster: Monster) -> float:
        """Return how near a monster is to doing what it has announced, from 0 to 1."""
        if not monster.announcement:
            return 0
        left = monster.announcement.ticks_left - self._motion.part_of_tick
        return max(0, 1 - left / look_of(monster).warning_ticks(monster))

    def _crouch(self, monster: Monster) -> float:
        """Return how near a monster is to its next step, from 0 to 1."""
        look = look_of(monster)
        if not look.crouches or monster.stuck_to or monster.announcement:
            return 0
        left = look.ticks_to_step(monster, self._stage) - self._motion.part_of_tick
        return max(0, 1 - left / CROUCH_TICKS)


@cache
def _gaze(way: Direction, is_mirrored: bool) -> parts.Edit:
    across = -way.dx if is_mirrored else way.dx
    return parts.move("pupil", f"translate({1.9 * across} {1.3 * way.dy})")


def _stepped(value: float, step: float) -> float:
    return round(value / step) * step
