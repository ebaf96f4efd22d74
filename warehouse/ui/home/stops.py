"""The map's buttons."""

from functools import cached_property, partial

from pygame import Rect, Vector2

from warehouse.levels import Level
from warehouse.levels.catalog import built_in
from warehouse.modes.progress import Progress
from warehouse.ui.graphics import art, theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.home.level_button import LevelButton, play_level
from warehouse.ui.play.story.boss_entrance import boss_of
from warehouse.ui.shell.app import App
from warehouse.ui.widgets.stars import STARS, draw_stars

SIZE, BOSS_SIZE, STAR_SIZE = 40, 76, 16


class Stop(LevelButton):
    """A level on the route: its number or its boss, and its stars."""

    def __init__(
        self, app: App, progress: Progress, level_id: str, at: Vector2, is_lair: bool
    ) -> None:
        number = progress.level_ids.index(level_id) + 1
        play = partial(play_level, app, progress.pack, level_id)
        super().__init__(app, str(number), play, level_id)
        size = BOSS_SIZE if is_lair else SIZE
        self.rect = Rect(at - Vector2(size / 2), (size, size))
        self.is_next = level_id == progress.next_id
        self._boss = boss_of(self.level) if is_lair else None

    @cached_property
    def level(self) -> Level:
        return built_in(self.level_id)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        centre, size = self.rect.center, self.rect.width
        rim, face, ink = self._colours(focused)
        for colour, width in ((theme.NIGHT, size + 4), (rim, size), (face, size - 7)):
            disc = art.disc(colour, canvas.length(width + (6 if focused else 0)))
            art.stamp(canvas.surface, disc, canvas.to_pixel(centre))
        if self._boss:
            canvas.icon(art.icon_of(self._boss), centre, size - 10)
        else:
            canvas.text(self.label, centre, theme.BUTTON.sized(22).tinted(ink), "center")
        below = (self.rect.centerx, self.rect.bottom + 7)
        if self.best or self.is_skipped:
            canvas.panel(Rect(below, (0, 0)).inflate(STARS * STAR_SIZE + 6, 20), theme.NIGHT)
        if self.best:
            draw_stars(canvas, below, STAR_SIZE, self.best)
        elif self.is_skipped:
            canvas.icon("skip", below, STAR_SIZE + 2)

    def _colours(self, focused: bool) -> tuple[str, str, str]:
        """Return the colours of the rim, the face and the number."""
        if focused:
            return theme.WHITE, theme.YELLOW, theme.INK
        if self.is_next:
            return theme.YELLOW, theme.SLATE, theme.YELLOW
        if self.best:
            return theme.WHITE, theme.SELECTION, theme.WHITE
        return theme.RED if self._boss else theme.DISABLED, theme.SLATE, theme.MUTED
