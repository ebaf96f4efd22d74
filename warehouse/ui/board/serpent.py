"""The Serpent's body, drawn as one snake."""

from itertools import groupby, pairwise

from pygame import Vector2

from warehouse.rules import Cell, GameStage, TrailingMonster
from warehouse.ui.board.camera import Camera
from warehouse.ui.board.motion import Motion
from warehouse.ui.graphics import art, theme
from warehouse.ui.graphics.display_list import Target

BEADS_A_CELL = 7
NECK, TIP, TAPER_CELLS = 0.82, 0.36, 3
SKINS = ((theme.INK, 0, 0), ("#3350d8", 0.1, 0), ("#5f9bff", 0.34, -0.06))
"""From the outline inwards: a colour, how much thinner it is, and how far below the middle."""
_DIAMOND = '<path d="M50 6L90 50L50 94L10 50z" fill="#ffd23e" stroke="#1a2480" stroke-width="12"/>'


class Serpents:
    """Draws each body through the cells of its coils, and draws its tail in after it."""

    def __init__(self, motion: Motion) -> None:
        self._motion = motion
        self._tails: dict[TrailingMonster, Cell] = {}

    def follow(self, stage: GameStage, serpent: TrailingMonster, ticks: float) -> None:
        """Hear that a head has moved."""
        if serpent.body and serpent in stage:
            tail = stage.cell_of(serpent.body[-1])
            if tail.steps_to(before := self._tails.get(serpent, tail)) == 1:
                self._motion.glide(serpent.body[-1], Vector2(tail) - before, ticks)
            self._tails[serpent] = tail

    def forget(self) -> None:
        self._tails.clear()

    def draw(
        self, surface: Target, stage: GameStage, camera: Camera, serpent: TrailingMonster
    ) -> None:
        within_reach = camera.visible(margin=len(serpent.body))
        if not serpent.body or not within_reach.collidepoint(stage.cell_of(serpent)):
            return
        head, tail = (
            self._motion.position(a, stage.cell_of(a)) for a in (serpent, serpent.body[-1])
        )
        joints = [head, *(Vector2(stage.cell_of(coil)) for coil in serpent.body), tail]
        beads = [(camera.centre(at), width) for at, width in _beads(_rounded(_rounded(joints)))]
        for colour, thinner, lower in SKINS:
            for width, alike in groupby(beads, key=lambda bead: bead[1]):
                disc = art.quick(art.disc(colour, camera.size(width - thinner)))
                shift = Vector2(0, lower * camera.unit) - Vector2(disc.get_size()) / 2
                surface.blits([(disc, at + shift) for at, _ in alike], doreturn=False)
        for at, width in beads[BEADS_A_CELL :: BEADS_A_CELL - 2]:
            art.stamp(surface, art.shape(_DIAMOND, camera.size(width * 0.45)), at)


def _rounded(joints: list[Vector2]) -> list[Vector2]:
    """Cut the corners of a line, and keep its ends."""
    cuts = [one.lerp(other, share) for one, other in pairwise(joints) for share in (0.25, 0.75)]
    return [joints[0], *cuts, joints[-1]]


def _beads(line: list[Vector2]) -> list[tuple[Vector2, float]]:
    """Return evenly spaced places along a line, each with the body's width there."""
    places, ahead = [], 0.0
    for start, end in pairwise(line):
        length = start.distance_to(end)
        while ahead < length:
            places.append(start.lerp(end, ahead / length))
            ahead += 1 / BEADS_A_CELL
        ahead -= length
    taper = (NECK - TIP) / (TAPER_CELLS * BEADS_A_CELL)
    return [(at, min(NECK, TIP + taper * (len(places) - n))) for n, at in enumerate(places)]
