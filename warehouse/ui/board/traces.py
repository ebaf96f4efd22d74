"""What the fight leaves on the ground: stains that stay, and tracks that fade."""

from collections import deque
from math import ceil
from random import Random
from typing import NamedTuple

from pygame import Surface, Vector2

from warehouse.rules import Cell, Direction, GameStage
from warehouse.ui.board.marks import Marks
from warehouse.ui.graphics import art, theme
from warehouse.ui.graphics.cache import cached

MOST_STAINS, MOST_TRACKS = 60, 40  # In view at once.
STAIN_SHAPES, STAIN_CELLS = 4, 1.6
TRACK_TICKS, TRACK_CELLS, FADE_STEPS = 30, 2, 6
TYRES = f'stroke="{theme.INK}" stroke-width="6" opacity="0.13"'
SKID = 'stroke="#4a9fd0" stroke-width="2.5" opacity="0.7"'


class Stain(NamedTuple):
    """Where the stage's kill of a given number was made."""

    kill: int
    cell: Cell
    colour: str


class Track(NamedTuple):
    """A pair of lines from one cell to the next."""

    cell: Cell
    way: Direction
    paint: str
    made: float


class Traces:
    """The stains and the tracks. Its clock counts ticks."""

    def __init__(self) -> None:
        self.stains: list[Stain] = []
        self.tracks: deque[Track] = deque(maxlen=MOST_TRACKS)
        self._clock = 0.0

    def track(self, cell: Cell, to: Cell, paint: str) -> None:
        self.tracks.append(Track(cell, cell.direction_to(to), paint, self._clock))

    def rewind(self, stage: GameStage) -> None:
        """Wipe away what has not happened yet."""
        self.stains = [stain for stain in self.stains if stain.kill < len(stage.kills)]
        self.tracks.clear()

    def update(self, ticks: float) -> None:
        self._clock += ticks
        while self.tracks and self._clock - self.tracks[0].made >= TRACK_TICKS:
            self.tracks.popleft()

    def draw_stains(self, marks: Marks) -> None:
        shown = marks.camera.visible()
        latest = {stain.cell: stain for stain in self.stains if shown.collidepoint(stain.cell)}
        for kill, cell, colour in list(latest.values())[-MOST_STAINS:]:
            splat = _SPLATS[kill % STAIN_SHAPES].format(colour)
            marks.shape(splat, marks.camera.centre(cell), STAIN_CELLS)

    def draw_tracks(self, marks: Marks) -> None:
        for cell, way, paint, made in self.tracks:
            strength = ceil((1 - (self._clock - made) / TRACK_TICKS) * FADE_STEPS) / FADE_STEPS
            middle = marks.camera.centre(Vector2(cell) + Vector2(way.value) / 2)
            picture = _track(way, paint, strength, marks.camera.size(TRACK_CELLS))
            art.stamp(marks.surface, picture, middle)


@cached
def _track(way: Direction, paint: str, strength: float, size: int) -> Surface:
    half = Vector2(way.value).length() * 25
    lines = "".join(f"M{x} {50 - half:.1f}V{50 + half:.1f}" for x in (35, 65))
    path = f'<path transform="rotate({way.place % 4 * 45} 50 50)" d="{lines}" {paint}/>'
    return art.packed(art.faded(art.shape(path, size), strength))


def _splat(seed: int) -> str:
    """Return a blot with arms and stray drops, as SVG with a gap for its colour."""
    chance, middle, arms = Random(seed), Vector2(50), 9

    def place(arm: float, reach: float) -> Vector2:
        return middle + Vector2(reach, 0).rotate(360 * arm / arms + 40 * seed)

    def point(arm: float, reach: float) -> str:
        return "{:.1f} {:.1f} ".format(*place(arm, reach))

    outline, drops = f"M{point(0, 21)}", ""
    for arm in range(arms):
        reach = chance.uniform(26, 48)
        outline += f"C{point(arm + 0.1, reach)}{point(arm + 0.9, reach)}{point(arm + 1, 21)}"
        x, y = place(arm + chance.random(), chance.uniform(36, 46))
        drops += f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{chance.uniform(1, 3.2):.1f}"/>'
    return f'<g fill="{{}}" opacity="0.28"><path d="{outline}z"/>{drops}</g>'


_SPLATS = [_splat(seed) for seed in range(STAIN_SHAPES)]
