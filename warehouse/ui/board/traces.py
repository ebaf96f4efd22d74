"""What the fight leaves on the ground: stains that stay, and tracks that fade."""

from collections import deque
from math import ceil
from typing import NamedTuple

from pygame import Surface, Vector2

from warehouse.rules import Cell, Direction, GameStage
from warehouse.ui.board import parts
from warehouse.ui.board.marks import Marks
from warehouse.ui.graphics import art, theme
from warehouse.ui.graphics.cache import cached

MOST_STAINS, MOST_TRACKS = 60, 40  # In view at once.
STAIN_SHAPES, STAIN_CELLS, TURN = 4, 1.6, 100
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
            turn = parts.move("blot", f"rotate({TURN * (kill % STAIN_SHAPES)} 50 50)")
            size, dye = marks.camera.size(STAIN_CELLS), parts.Edit("#e0509a", colour)
            art.stamp(
                marks.surface, parts.edited("stain", size, turn, dye), marks.camera.centre(cell)
            )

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
