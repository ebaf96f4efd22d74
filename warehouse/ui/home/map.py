"""Choosing a level of the Siege, on a drawing of the warehouse."""

from bisect import bisect
from functools import partial
from math import sin

from pygame import Rect, Vector2

from warehouse.levels.packs import Pack
from warehouse.modes.progress import Progress
from warehouse.ui.board.thumbnail import draw_thumbnail
from warehouse.ui.graphics import art, theme
from warehouse.ui.graphics.canvas import PAGE, Canvas
from warehouse.ui.home.picker import LevelButton, Wins, play_level
from warehouse.ui.input.keys import meaning_of
from warehouse.ui.play.story import building
from warehouse.ui.play.story.building import GROUND, ROOMS
from warehouse.ui.play.story.cutscene import boss_of
from warehouse.ui.play.story.ending import Ending
from warehouse.ui.shell.app import App
from warehouse.ui.widgets.menu import WAYS, Button
from warehouse.ui.widgets.page import MenuScene
from warehouse.ui.widgets.stars import STARS, draw_stars, star_icon
from warehouse.ui.zones import zone_of

SIZE, BOSS_SIZE, STAR_SIZE = 40, 76, 16
FORKLIFT = 46
LIT = 0.3  # How dark a lit room is, so that its stops stand out.
GLIDE = 1e-6  # The share of its way that the forklift has still to go after a second.
BACK = Rect(PAGE.right - 134, 20, 110, 40)
ENDING = Rect(PAGE.centerx - 80, BACK.top, 160, BACK.height)
DETAILS = Rect(24, 604, 1232, 108)
PICTURE, WORDS = Rect(36, 614, 140, 88), Rect(192, DETAILS.top, 1050, DETAILS.height)
STOREY_TOPS = (BACK.bottom, GROUND)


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
        self._boss = boss_of(self.level) if is_lair and self.level else None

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


def _storey_of(button: Button) -> int:
    """Count down from the buttons in the sky, through the ground floor, to the basement."""
    return bisect(STOREY_TOPS, button.rect.centery)


class MapScene(MenuScene):
    """The zones, each level's stars, the bosses and the way on. Any level may be chosen."""

    def __init__(self, app: App, pack: Pack) -> None:
        super().__init__(app)
        self._progress = Progress(pack, app.profile)
        self._age = 0.0
        self._lay_out(self._progress.next_id)
        self._forklift = self._parking_place()

    @property
    def is_still(self) -> bool:
        return self.app.settings.reduced_motion

    def enter(self) -> None:
        """Show the latest results, and go to the way on if that has moved."""
        before, self._progress = self._progress, Progress(self._progress.pack, self.app.profile)
        has_moved = self._progress.next_id != before.next_id
        self._lay_out(self._progress.next_id if has_moved else self._stop.level_id)

    def press(self, key: str) -> None:
        (self.repeat if meaning_of(key) in WAYS else super().press)(key)

    def repeat(self, key: str) -> None:
        """Move along the route, or up or down a storey."""
        across, down = WAYS.get(meaning_of(key), (0, 0))
        here = self.menu.focused
        if down:
            storey = (_storey_of(here) + down) % (len(STOREY_TOPS) + 1)
            there = [button for button in self.menu.buttons if _storey_of(button) == storey]
            self.menu.focused = min(there, key=lambda b: abs(b.rect.centerx - here.rect.centerx))
        elif across and isinstance(here, Stop):
            index = self._stops.index(here)
            nearby = self._stops[max(0, index - 1) : index + 2]
            self.menu.focused = max(nearby, key=lambda stop: stop.rect.centerx * across)
        else:
            self.menu.steer(key)
            return
        self.app.speaker.play("menu_move")

    def update(self, seconds: float) -> None:
        self._age += 0 if self.is_still else seconds
        left_to_go = 0 if self.is_still else GLIDE**seconds
        self._forklift = self._parking_place().lerp(self._forklift, left_to_go)

    def draw(self, canvas: Canvas) -> None:
        lit = self._progress.zones_reached
        hour = building.DAWN if self._progress.has_reached_the_end else len(lit) - 1
        building.draw_building(canvas, hour)
        for zone in ROOMS:
            building.darken(canvas, zone, LIT if zone in lit else 1, self._age)
            building.draw_sign(canvas, zone, zone in lit)
        self._draw_way_on(canvas)
        self.menu.draw(canvas)
        building.draw_forklift(canvas, self._forklift, FORKLIFT, self._forklift.y > GROUND)
        self._draw_heading(canvas)
        if level := self._stop.level:
            canvas.panel(DETAILS, zone_of(level).panel, 14, rim=zone_of(level).card)
            draw_thumbnail(canvas, level, PICTURE)
            self._stop.draw_details(canvas, WORDS, level)

    @property
    def _stop(self) -> Stop:
        """The level in focus, or that last was."""
        if isinstance(self.menu.focused, Stop):
            self._last_stop = self.menu.focused
        return self._last_stop

    def _lay_out(self, focus_id: str | None) -> None:
        progress, pack = self._progress, self._progress.pack
        wins = Wins.of(self.app.profile)
        self._stops: list[Stop] = []
        for chapter in pack.chapters:
            places = ROOMS[chapter.zone].stops
            for level_id, at in zip(pack.levels_of(chapter), places, strict=True):
                stop = Stop(self.app, progress, level_id, Vector2(at), is_lair=at == places[-1])
                stop.wins = wins
                self._stops.append(stop)
        buttons = [*self._stops, Button(BACK, "Back", self.back)]
        if progress.has_reached_the_end:
            buttons.append(
                Button(ENDING, "The ending", lambda: self.app.push(Ending(self.app, pack)))
            )
        self.set_menu(buttons, progress.level_ids.index(focus_id or progress.level_ids[-1]))

    def _parking_place(self) -> Vector2:
        return Vector2(self._stop.rect.midtop) - (0, FORKLIFT / 2)

    def _draw_way_on(self, canvas: Canvas) -> None:
        stop = next((stop for stop in self._stops if stop.is_next), None)
        reached = stop if stop and not stop.is_skipped else self._stops[-1]
        building.draw_route(canvas, Vector2(reached.rect.center))
        if stop:
            size = canvas.length(stop.rect.width + 44 + 2 * round(5 * sin(self._age * 4)))
            glow = art.glow(theme.YELLOW, size, 0.8)
            art.stamp(canvas.surface, glow, canvas.to_pixel(stop.rect.center))

    def _draw_heading(self, canvas: Canvas) -> None:
        """Name the pack, and count its stars: the earned apart from the assisted."""
        progress = self._progress
        canvas.badge(progress.pack.title.upper(), (160, 46), 56, theme.YELLOW)
        earned = sum(win.stars for win in progress.wins.values() if not win.assisted)
        assisted = sum(win.stars for win in progress.wins.values() if win.assisted)
        canvas.icon(star_icon(True), (50, 102), 34)
        canvas.badge(f"{earned} of {STARS * len(self._stops)}", (126, 102), 26)
        if assisted:
            canvas.icon(star_icon(True, is_assisted=True), (212, 102), 32)
            canvas.badge(f"+{assisted}", (256, 102), 26)
