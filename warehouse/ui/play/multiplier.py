"""The score's multiplier, as the player sees it grow, run out and break."""

from math import inf

from pygame import Rect, Vector2

from warehouse.profile import Settings
from warehouse.rules import STREAK_TICKS, TOP_MULTIPLIER, GameStage, Streak
from warehouse.ui.audio.sound import Speaker
from warehouse.ui.graphics import art, lettering, theme
from warehouse.ui.graphics.canvas import Canvas, Point

COLOURS = (theme.DISABLED, theme.GREEN, theme.YELLOW, theme.ORANGE, theme.PINK)
"""From no streak to the top multiplier."""
SWELL_SECONDS, BREAK_SECONDS = 0.35, 1.4
SWELL_STEPS = 6  # The figure has only so many sizes, since each is a picture to make.
DIAL, FIGURE = 74, 34
FUSE = (460, 14)


class MultiplierDisplay:
    """Follows a stage's streak. It swells at each kill, and falls in two at a bite."""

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
        """Draw what the next kill is multiplied by, in a ring that empties."""
        pixel, size = canvas.to_pixel(centre), canvas.length(DIAL)
        art.stamp(canvas.surface, art.disc(theme.NIGHT, size), pixel)
        if self.is_broken:
            art.stamp(canvas.surface, art.arc(theme.RED, size, thickness=4), pixel)
        elif self.streak.ticks_left:
            art.stamp(canvas.surface, art.arc(self._colour, size, self._share_left), pixel)
        self._draw_figure(canvas, centre, FIGURE)

    def draw_fuse(self, canvas: Canvas, centre: Point) -> None:
        """Draw the streak as a bar, to be seen from the corner of an eye that is on the board."""
        bar = Rect((0, 0), FUSE)
        bar.center = (round(centre[0]) + FIGURE, round(centre[1]))
        if self.is_broken:
            canvas.badge("Bitten! The streak is over.", bar.center, 26, theme.RED)
        elif self.streak.ticks_left:
            canvas.panel(bar.inflate(6, 6), theme.INK)
            canvas.meter(bar, self._share_left, self._colour)
        else:
            return
        self._draw_figure(canvas, (bar.left - FIGURE, bar.centery), FIGURE)

    @property
    def _colour(self) -> str:
        return COLOURS[(self.streak.multiplier - 1) * (len(COLOURS) - 1) // (TOP_MULTIPLIER - 1)]

    @property
    def _share_left(self) -> float:
        return self.streak.ticks_left / STREAK_TICKS

    def _draw_figure(self, canvas: Canvas, centre: Point, size: float) -> None:
        if self.is_broken:
            self._draw_halves(canvas, centre, size)
            return
        swell = 0 if self._settings.reduced_motion else max(0, 1 - self._since_kill / SWELL_SECONDS)
        size *= 1 + round(swell * SWELL_STEPS) / SWELL_STEPS * 0.8
        canvas.badge(f"x{self.streak.multiplier}", centre, size, self._colour)

    def _draw_halves(self, canvas: Canvas, centre: Point, size: float) -> None:
        """Draw the figure that was lost, cracked down the middle and falling apart."""
        share = 0.3 if self._settings.reduced_motion else self._since_bite / BREAK_SECONDS
        picture = lettering.outlined(f"x{self._broken}", canvas.length(size), theme.RED)
        half = Rect(0, 0, picture.get_width() * 0.55, picture.get_height())
        rest = Rect(half.topright, (picture.get_width() - half.width, half.height))
        for side, part in ((-1, half), (1, rest)):
            fall = Vector2(side * (2 + 12 * share), (14 + 8 * side) * share**2 + 3 * side)
            place = picture.get_rect(center=canvas.to_pixel(centre + fall))
            canvas.surface.blit(picture, place.move(part.topleft), part)
