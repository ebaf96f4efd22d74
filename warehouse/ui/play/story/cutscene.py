"""The base of the short scenes that come before a level."""

from typing import ClassVar

from pygame import Rect, Vector2

from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import Canvas, Point
from warehouse.ui.input import chords
from warehouse.ui.shell.scene import Scene
from warehouse.ui.widgets import legend
from warehouse.ui.zones import Zone, picture_of

PROMPT = (180, 44)


def eased(age: float, start: float, seconds: float) -> float:
    """Return how far along a movement is, from 0 to 1. It slows as it arrives."""
    share = min(max((age - start) / seconds, 0), 1)
    return 1 - (1 - share) ** 3


def draw_backdrop(canvas: Canvas, zone: Zone) -> None:
    if canvas.legibility.high_contrast:
        canvas.clear()
    else:
        canvas.surface.blit(picture_of(zone, *canvas.surface.get_size()), (0, 0))
        canvas.dim()


class Cutscene(Scene):
    """Plays for a moment and then holds. Any key, button or click ends it, at any time."""

    seconds: ClassVar[float]
    sound: str
    sound_at: ClassVar[float]
    """How many seconds in the sound comes."""
    _played_for = 0.0

    @property
    def age(self) -> float:
        """How far it has played. With reduced motion, only its last picture shows."""
        return self.seconds if self.app.settings.reduced_motion else self._played_for

    @property
    def is_still(self) -> bool:
        return self.age >= self.seconds

    def update(self, seconds: float) -> None:
        if self._played_for <= self.sound_at < self._played_for + seconds:
            self.app.speaker.play(self.sound)
        self._played_for += seconds

    def press(self, key: str) -> None:
        if not (chords.is_chord(key) or key in chords.MODIFIERS):
            self.app.pop()

    def click(self, at: Vector2, button: int) -> None:
        self.app.pop()

    def draw_prompt(self, canvas: Canvas, centre: Point) -> None:
        canvas.panel(Rect(centre, (0, 0)).inflate(PROMPT), theme.NIGHT)
        legend.strip(canvas, [(["return"], "or any key")], centre)
