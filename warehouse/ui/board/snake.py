"""A body of several cells, drawn as one snake."""

from itertools import groupby, pairwise

from pygame import Vector2

from warehouse.ui.board.marks import Marks
from warehouse.ui.graphics import art, theme

BEADS_A_CELL = 7
NECK, TIP, TAPER_CELLS = 0.82, 0.36, 3
SKINS = ((theme.INK, 0, 0), ("#3350d8", 0.1, 0), ("#5f9bff", 0.34, -0.06))
"""From the outline inwards: a colour, how much thinner it is, and how far below the middle."""
_DIAMOND = '<path d="M50 6L90 50L50 94L10 50z" fill="#ffd23e" stroke="#1a2480" stroke-width="12"/>'


def draw_snake(marks: Marks, joints: list[Vector2]) -> None:
    """Draw it through some pixels, from the head to the tip of the tail."""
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
