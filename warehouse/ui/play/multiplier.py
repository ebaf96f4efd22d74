"""The score's multiplier, as the player sees it grow, run out and break."""

from math import inf

from pygame import Rect

from warehouse.profile import Settings
from warehouse.rules import STREAK_TICKS, TOP_MULTIPLIER, GameStage, Streak
from warehouse.ui.audio.sound import Speaker
from warehouse.ui.graphics import art, theme
from warehouse.ui.graphics.canvas import Canvas, Point

COLOURS = (theme.DISABLED, theme.GREEN, theme.YELLOW, theme.ORANGE, theme.PINK)
"""From no streak to the top multiplier."""
SWELL_SECONDS, BREAK_SECONDS = 0.35, 1.4
SWELL_STEPS = 6  # The figure has only so many sizes, since each is a picture to make.
DIAL, FIGURE = 74, 34


class MultiplierDisplay:
    """Follows a stage's streak. It swells at each kill, and is struck out at a bite."""

    def __init__(
        self, stage: GameStage, settings: Settings, speaker: Speaker | None = None
    ) -> None:
        self.streak: Streak = stage.streak
        self._settings, self._speaker = settings, speaker
        self._lives = stage.lives
        self._broken = 1
        self._since_kill = self._since_bite = inf

    @property
    def is_broken(self) -> bool:
        """Whether a bite has just ended a streak."""
        return self._since_bite < BREAK_SECONDS

    def follow(self, stage: GameStage, seconds: float) -> None:
        before, self.streak = self.streak, stage.streak
        self._since_kill += seconds
        self._since_bite += seconds
        if self.streak.ticks_left:
            self._since_bite = inf
            if self.streak > before:
                self._since_kill = 0
        elif before.ticks_left and stage.lives < self._lives:
            self._broken, self._since_bite = before.multiplier, 0
            if self._speaker:
                self._speaker.play("streak_broken")
        self._lives = stage.lives

    def draw_dial(self, canvas: Canvas, centre: Point) -> None:
        """Draw the multiplier, in a ring that empties."""
        pixel, size = canvas.to_pixel(centre), canvas.length(DIAL)
        colour = COLOURS[(self.streak.multiplier - 1) * (len(COLOURS) - 1) // (TOP_MULTIPLIER - 1)]
        art.stamp(canvas.surface, art.disc(theme.NIGHT, size), pixel)
        if self.is_broken:
            art.stamp(canvas.surface, art.arc(theme.RED, size, thickness=4), pixel)
        elif self.streak.ticks_left:
            share_left = self.streak.ticks_left / STREAK_TICKS
            art.stamp(canvas.surface, art.arc(colour, size, share_left), pixel)
        swell = 0 if self._settings.reduced_motion else max(0, 1 - self._since_kill / SWELL_SECONDS)
        size = round(FIGURE * (1 + round(swell * SWELL_STEPS) / SWELL_STEPS * 0.8))
        figure = self._broken if self.is_broken else self.streak.multiplier
        canvas.badge(f"x{figure}", centre, size, theme.RED if self.is_broken else colour)
        if self.is_broken:
            canvas.panel(Rect(centre[0] - FIGURE, centre[1] - 2, 2 * FIGURE, 4), theme.WHITE, 0)
