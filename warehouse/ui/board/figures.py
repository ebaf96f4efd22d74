"""Drawing the actors themselves. A monster breathes, crouches, hops, swells and reels."""

from functools import lru_cache
from itertools import groupby, pairwise
from math import pi, sin
from typing import NamedTuple

import pygame
from pygame import Surface, Vector2

from warehouse.rules import (
    Actor,
    Cell,
    GameStage,
    Monster,
    Piece,
    Player,
    Wall,
    is_disguised,
    ticks_to_step,
)
from warehouse.ui.board import parts
from warehouse.ui.board.looks import is_hunting, look_of
from warehouse.ui.board.marks import Marks
from warehouse.ui.board.motion import Motion
from warehouse.ui.graphics import art, theme
from warehouse.ui.graphics.cache import cached

CROUCH_TICKS, STRAIN_TICKS = 3, 10  # How long before a step, and before an attack, it tenses.
BREATH, CROUCH, HOP, SWELL, TREMBLE, SLUMP = 0.035, 0.16, 0.12, 0.2, 0.04, 0.12
FINE_STEP, COARSE_STEP = 1 / 80, 1 / 25  # Poses change in steps, so that each is drawn once.
REEL_DEGREES, REEL_STEPS = 4, 3
BEADS_A_CELL, NECK, TIP, TAPER_CELLS = 7, 0.82, 0.36, 3  # A snake is a string of discs.
SKINS = ((theme.INK, 0, 0), ("#3350d8", 0.1, 0), ("#5f9bff", 0.34, -0.06))
"""From the outline inwards: a colour, how much thinner it is, and how far below the middle."""
_DIAMOND = '<path d="M50 6L90 50L50 94L10 50z" fill="#ffd23e" stroke="#1a2480" stroke-width="12"/>'
_WOUNDS = (parts.reveal("angry"), parts.reveal("furious"))
_DAZE = (parts.reveal("dazed"), parts.hide("pupil"))
_SHADOW = "".join(
    f'<rect x="{6 - n * 2}" y="{9 - n * 2}" width="{76 + n * 4}" height="{76 + n * 4}" '
    f'rx="{6 + n * 2}" fill="{theme.INK}" opacity="0.09"/>'
    for n in range(4)
)


class Pose(NamedTuple):
    """All that decides a monster's picture."""

    icon: str
    size: float
    gaze: tuple[int, int]
    wounds: int
    is_dazed: bool
    is_mirrored: bool
    stretch: float = 0
    """Taller and thinner above 0, and squatter below."""
    swell: float = 0
    tilt: int = 0


class Figures:
    """The actors that are in view in one frame, sorted by how they are drawn."""

    def __init__(
        self, stage: GameStage, marks: Marks, motion: Motion, reduced_motion: bool
    ) -> None:
        self.stage: GameStage = stage
        self.marks: Marks = marks
        self.motion: Motion = motion
        self.reduced_motion = reduced_motion
        self.walls: set[Cell] = set()
        """The plain walls, which the zone paints. A programmer's own keep their icons."""
        self.monsters: dict[Monster, Vector2] = {}
        self.disguised: list[Actor] = []
        """These pass for boxes, so nothing that is drawn may give them away."""
        self.players = {player: self.pixel(player) for player in stage.players if player in stage}
        self._snakes = {m: body for m in stage.monsters if (body := look_of(m).body(m))}
        self._blocks: list[tuple[Cell, Actor]] = []
        drawn_apart = {*self.players, *(coil for body in self._snakes.values() for coil in body)}
        for cell, actor in marks.camera.actors_in_view(stage):
            if type(actor) is Wall:
                self.walls.add(cell)
            elif isinstance(actor, Monster) and not is_disguised(actor):
                self.monsters[actor] = self.pixel(actor)
            elif actor not in drawn_apart:
                self._blocks.append((cell, actor))
                self.disguised += [actor] * isinstance(actor, Monster)
        self.poses = {each: self._pose(each, index) for index, each in enumerate(self.monsters)}

    def pixel(self, actor: Actor) -> Vector2:
        """Return where an actor seems to be."""
        return self.marks.camera.centre(self.motion.position(actor, self.stage.cell_of(actor)))

    def draw_blocks(self) -> None:
        """Draw the boxes, in reading order so that each covers the last one's shadow, and goo."""
        marks, camera = self.marks, self.marks.camera
        stuck = {monster: at for monster, at in self.monsters.items() if monster.stuck_to}
        for at in stuck.values():
            marks.icon("goo", at, 1.25)
        unit, (left, top), moving, blocks = camera.unit, camera.origin, self.motion.moving, []
        pictures: dict[object, Surface] = {}
        for cell, actor in sorted(self._blocks, key=lambda block: block[1] in moving):
            if (look := (type(actor), str(actor.appearance))) not in pictures:
                pictures[look] = _block(icon_for(actor), unit)
            x, y = self.motion.position(actor, cell) if actor in moving else cell
            blocks.append((pictures[look], (left + x * unit, top + y * unit)))
        marks.surface.blits(blocks, doreturn=False)
        for monster, at in stuck.items():
            for box in monster.stuck_to:
                _draw_goo(marks, at, self.pixel(box))
        for head, body in self._snakes.items():
            joints = [camera.centre(self.stage.cell_of(coil)) for coil in body]
            _draw_snake(marks, [self.pixel(head), *joints, self.pixel(body[-1])])

    def draw_monsters(self, is_rimmed: bool) -> None:
        """Draw the largest first, so that no boss hides a gremlin."""
        unit, surface = self.marks.camera.unit, self.marks.surface
        poses = sorted(self.poses.items(), key=lambda each: -each[1][0].size)
        for monster, (pose, _) in poses:
            foot = self.marks.beside(self.monsters[monster], 0, 0.38)
            art.stamp(surface, _oval_shadow(round(unit * pose.size)), foot)
        for _, (pose, at) in poses:
            picture = _posed(unit, pose)
            art.stamp(surface, art.rimmed(picture) if is_rimmed else picture, at)

    def draw_eyes(self) -> None:
        """Draw the monsters' eyes again, to shine in the dark."""
        for pose, at in self.poses.values():
            if not pose.is_dazed:
                art.stamp(self.marks.surface, _posed_eyes(self.marks.camera.unit, pose), at)

    def draw_players(self) -> None:
        marks = self.marks
        for player, at in self.players.items():
            marks.glow(marks.beside(at, 0.04, 0.08), theme.INK, 1.15, 0.35)
            size, degrees = marks.camera.size(1.1), self.motion.facing(player.seat)
            art.stamp(marks.surface, art.turned(icon_for(player), size, degrees), at)

    def _pose(self, monster: Monster, index: int) -> tuple[Pose, Vector2]:
        """Return a pose, and the pixel of its middle. With reduced motion only faces change."""
        look, motion, at = look_of(monster), self.motion, self.monsters[monster]
        life, full_life = look.life(monster)
        is_dazed = monster.ticks_to_miss > 0
        is_mirrored = look.is_side_on and monster.heading.dx < 0
        face = (look.size, self._gaze(monster), full_life - life, is_dazed, is_mirrored)
        pose, beat = Pose(icon_for(monster), *face), motion.clock + 5 * index
        if self.reduced_motion:
            return pose, at
        if is_dazed:
            tilt = REEL_DEGREES * round(REEL_STEPS * sin(beat * 0.7))
            return pose._replace(stretch=-SLUMP * monster.traits.is_boss, tilt=tilt), at
        strain = crouch = 0.0
        if monster.announcement:
            strain = self._nearness(monster.announcement.ticks_left, STRAIN_TICKS)
        elif is_hunting(monster):
            crouch = self._nearness(ticks_to_step(monster, self.stage), CROUCH_TICKS)
        swell = _stepped(SWELL * strain, COARSE_STEP) if monster.traits.is_rooted else 0
        hop, crouch = HOP * motion.stride(monster), 0 if swell else CROUCH * (strain or crouch)
        if hop or crouch or swell:
            stretch = _stepped(hop - crouch, COARSE_STEP)
        else:
            stretch = _stepped(BREATH * sin(beat * (1.6 if monster.stuck_to else 0.5)), FINE_STEP)
        tremble = TREMBLE * sin(beat * 7) * (1 if monster.trapped_for else strain)
        lift = (stretch + swell / 2) * look.size / 2 + hop
        at = at + Vector2(tremble, -lift) * self.marks.camera.unit
        return pose._replace(stretch=stretch, swell=swell), at

    def _gaze(self, monster: Monster) -> tuple[int, int]:
        """A hunter eyes the nearest forklift, which is where it will go."""
        way, cell = monster.heading, self.stage.cell_of(monster)
        if self.players and is_hunting(monster):
            way = cell.direction_to(min(map(self.stage.cell_of, self.players), key=cell.steps_to))
        return way.dx, way.dy

    def _nearness(self, ticks_left: float, horizon: int) -> float:
        """Return how near a moment is, from 0 at the horizon to 1."""
        return max(0, 1 - (ticks_left - self.motion.part_of_tick) / horizon)


def icon_for(piece: Piece) -> str:
    """Return the icon of a piece as it looks now."""
    icon = art.SEAT_ICONS[piece.seat] if isinstance(piece, Player) else art.icon_of(type(piece))
    return _variant(icon, str(piece.appearance))


@lru_cache(maxsize=256)
def _variant(icon: str, appearance: str) -> str:
    variant = f"{icon}_{appearance}"
    return variant if appearance and (art.ICONS / f"{variant}.svg").is_file() else icon


def _stepped(value: float, step: float) -> float:
    return round(value / step) * step


def _draw_goo(marks: Marks, monster: Vector2, box: Vector2) -> None:
    for colour, width in (("#3f7a14", 0.34), (theme.GREEN, 0.24)):
        for bead in range(7):
            waist = 1 - 0.35 * sin(bead / 6 * pi)
            marks.disc(monster.lerp(box, 0.2 + bead / 10), colour, width * waist)


def _draw_snake(marks: Marks, joints: list[Vector2]) -> None:
    """Draw a snake through some pixels, from the head to the tip of the tail."""
    camera = marks.camera
    beads = _beads(_rounded(_rounded(joints)), gap=camera.unit / BEADS_A_CELL)
    for colour, thinner, lower in SKINS:
        for width, alike in groupby(beads, key=lambda bead: bead[1]):
            disc = art.quick(art.disc(colour, camera.size(width - thinner)))
            shift = Vector2(0, lower * camera.unit) - Vector2(disc.get_size()) / 2
            marks.surface.blits([(disc, at + shift) for at, _ in alike], doreturn=False)
    for at, width in beads[BEADS_A_CELL :: BEADS_A_CELL - 2]:
        marks.shape(_DIAMOND, at, width * 0.45)


def _rounded(joints: list[Vector2]) -> list[Vector2]:
    """Cut the corners of a line, and keep its ends."""
    cuts = [one.lerp(other, share) for one, other in pairwise(joints) for share in (0.25, 0.75)]
    return [joints[0], *cuts, joints[-1]]


def _beads(line: list[Vector2], gap: float) -> list[tuple[Vector2, float]]:
    """Return evenly spaced places along a line, each with the body's width there."""
    places, ahead = [], 0.0
    for start, end in pairwise(line):
        length = start.distance_to(end)
        while ahead < length:
            places.append(start.lerp(end, ahead / length))
            ahead += gap
        ahead -= length
    taper = (NECK - TIP) / (TAPER_CELLS * BEADS_A_CELL)
    return [(at, min(NECK, TIP + taper * (len(places) - n))) for n, at in enumerate(places)]


@cached
def _block(icon: str, unit: int) -> Surface:
    """Render a thing that fills its cell, with its shadow below and to the right."""
    picture = art.shape(_SHADOW, round(unit * 1.22)).copy()
    picture.blit(art.icon(icon, unit), (0, 0))
    return art.packed(picture)


@cached
def _oval_shadow(unit: int) -> Surface:
    disc = art.glow(theme.INK, unit, 0.35)
    return art.packed(pygame.transform.smoothscale(disc, (unit, max(1, unit * 2 // 5))))


@cached
def _posed(unit: int, pose: Pose) -> Surface:
    moods = _WOUNDS[: pose.wounds] + (_DAZE if pose.is_dazed else ())
    size = round(unit * pose.size)
    return _bent(parts.edited(pose.icon, art.oversize(size), *moods, _pupils(pose)), size, pose)


@cached
def _posed_eyes(unit: int, pose: Pose) -> Surface:
    size = round(unit * pose.size)
    return _bent(parts.shining_eyes(pose.icon, art.oversize(size), _pupils(pose)), size, pose)


def _pupils(pose: Pose) -> parts.Edit:
    across, down = pose.gaze
    across *= -1 if pose.is_mirrored else 1
    return parts.move("pupil", f"translate({1.9 * across} {1.3 * down})")


def _bent(large: Surface, size: int, pose: Pose) -> Surface:
    """Shrink an oversize picture to its pose."""
    if pose.is_mirrored:
        large = pygame.transform.flip(large, True, False)
    if pose.tilt:
        large = pygame.transform.rotozoom(large, pose.tilt, 1)
    side = large.get_width() * size / art.oversize(size) * (1 + pose.swell)
    shape = (round(side * (1 - pose.stretch)), round(side * (1 + pose.stretch)))
    return art.packed(pygame.transform.smoothscale(large, shape))
