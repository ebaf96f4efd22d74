"""The map's buttons, and the panel that describes the one in focus."""

from functools import cached_property

from pygame import Rect, Vector2

from warehouse.levels import Level
from warehouse.levels.catalog import built_in
from warehouse.modes.progress import Progress, stars_held
from warehouse.profile import Result
from warehouse.ui.board.thumbnail import thumbnail_of
from warehouse.ui.graphics import art, theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.play.story.boss_entrance import boss_of
from warehouse.ui.play.wording import duration, star_labels
from warehouse.ui.shell.scene import Action
from warehouse.ui.widgets import legend
from warehouse.ui.widgets.menu import Button
from warehouse.ui.widgets.stars import STARS, draw_stars, star_icon
from warehouse.ui.zones import zone_of

SIZE, BOSS_SIZE, STAR_SIZE = 40, 76, 16
WATCH_KEYS = ("v", "pad_y")
DETAILS = Rect(24, 604, 1232, 108)


class Stop(Button):
    """A level on the route: its number or its boss, and its stars."""

    def __init__(
        self, progress: Progress, level_id: str, at: Vector2, is_lair: bool, action: Action
    ) -> None:
        size = BOSS_SIZE if is_lair else SIZE
        number = progress.level_ids.index(level_id) + 1
        super().__init__(Rect(at - Vector2(size / 2), (size, size)), str(number), action)
        self.level_id = level_id
        self.best: Result | None = progress.wins.get(level_id)
        self.is_skipped = level_id in progress.skipped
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

    def draw_details(self, canvas: Canvas) -> None:
        level, zone = self.level, zone_of(self.level)
        canvas.panel(DETAILS, zone.panel, 14, rim=zone.card)
        frame = Rect(DETAILS.left + 12, DETAILS.top + 10, 140, DETAILS.height - 20)
        picture = thumbnail_of(level, *canvas.pixels(frame).size)
        canvas.surface.blit(picture, picture.get_rect(center=canvas.to_pixel(frame.center)))
        words = Rect(frame.right + 16, DETAILS.top + 48, 540, 54)
        heading = theme.HEADING.tinted(zone.accent)
        title = f"{self.label}. {level.title}"
        canvas.text(title, (words.left, DETAILS.top + 28), heading, room=words.width)
        canvas.paragraph(level.tip, words, theme.BODY.sized(18))
        self._draw_goals(canvas, words.right + 36)
        self._draw_best(canvas, DETAILS.right - 200)

    def _colours(self, focused: bool) -> tuple[str, str, str]:
        """Return the colours of the rim, the face and the number."""
        if focused:
            return theme.WHITE, theme.YELLOW, theme.INK
        if self.is_next:
            return theme.YELLOW, theme.SLATE, theme.YELLOW
        if self.best:
            return theme.WHITE, theme.SELECTION, theme.WHITE
        return theme.RED if self._boss else theme.DISABLED, theme.SLATE, theme.MUTED

    def _draw_goals(self, canvas: Canvas, left: int) -> None:
        goals = zip(star_labels(self.level), stars_held(self.level, self.best), strict=True)
        for index, (label, is_held) in enumerate(goals):
            y = DETAILS.centery + (index - 1) * 30
            canvas.icon(star_icon(is_held, bool(self.best and self.best.assisted)), (left, y), 26)
            style = theme.STRONG.sized(18).tinted(theme.WHITE if is_held else theme.MUTED)
            canvas.text(label if index else "Win", (left + 20, y), style, room=264)

    def _draw_best(self, canvas: Canvas, left: int) -> None:
        top, middle, bottom = (DETAILS.centery + offset for offset in (-30, -2, 30))
        if best := self.best:
            canvas.text("ASSISTED BEST" if best.assisted else "BEST", (left, top), theme.LABEL)
            figures = f"{best.points:,} in {duration(self.level, best.ticks)}"
            canvas.text(figures, (left, middle), theme.BUTTON, room=186)
            legend.entry(canvas, WATCH_KEYS[:1], "Watch it", (left, bottom))
        else:
            state = "SKIPPED" if self.is_skipped else "NOT YET WON"
            canvas.text(state, (left, top), theme.LABEL)
            legend.entry(canvas, ["return"], "Play", (left, middle + 6))
