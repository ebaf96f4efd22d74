"""The end of the night."""

from collections.abc import Sequence
from random import Random

from pygame import Rect, Vector2

from warehouse.levels.catalog import built_in
from warehouse.levels.packs import Pack
from warehouse.modes.figures import Totals
from warehouse.modes.progress import Progress
from warehouse.rules import BossMonster, SwarmingMonster
from warehouse.time_slices import work_on
from warehouse.ui.audio.cue import Cue
from warehouse.ui.graphics import art, effects, theme
from warehouse.ui.graphics.canvas import PAGE, Canvas
from warehouse.ui.play.story import building
from warehouse.ui.play.story.building import GROUND
from warehouse.ui.play.story.cutscene import boss_of, eased
from warehouse.ui.play.wording import clock
from warehouse.ui.shell.app import App
from warehouse.ui.shell.scene import Action
from warehouse.ui.widgets.menu import Button, grid
from warehouse.ui.widgets.page import MenuScene
from warehouse.ui.widgets.stars import STARS, star_icon

SUNRISE, PARADE, FIREWORKS = 5, 9, 12  # How many seconds each lasts.
PANEL_AT, FIREWORK_GAP, TALLY_GAP = 1.5, 0.45, 0.09
COUNTING_SLICE = 0.006  # Seconds of a frame that go to playing the replays.
PANEL = Rect(24, 398, PAGE.width - 48, 312)
BUTTON = Rect(PANEL.right - 188, PANEL.top + 38, 160, 52)
CRATE = 76
SPARKS = (theme.YELLOW, theme.PINK, theme.GREEN, theme.WHITE, theme.ORANGE)


class Sunrise(MenuScene):
    """The sun comes up, and the bosses are shipped out in crates. A subclass gives the figures."""

    note = ""
    """A line under the figures."""

    def __init__(
        self,
        app: App,
        title: str,
        words: str,
        bosses: Sequence[type[BossMonster]],
        then: Action | None = None,
        button: str = "Go home",
    ) -> None:
        super().__init__(app)
        self._title, self._words, self._bosses, self._then = title, words, bosses, then
        self._effects, self._chance = effects.Effects(app.settings), Random(0)
        self._age = FIREWORKS if app.settings.reduced_motion else 0.0
        self.set_menu([Button(BUTTON, button, self.back)])

    @property
    def music(self) -> Cue:
        return Cue("ending")

    @property
    def is_still(self) -> bool:
        return self._age >= FIREWORKS and not self._effects.particles

    def enter(self) -> None:
        self.app.speaker.play("ending")

    def back(self) -> None:
        """A key that comes before the figures brings them, so that they cannot be missed."""
        if self._age < PANEL_AT:
            self._age = PANEL_AT
            return
        super().back()
        if self._then:
            self._then()

    def update(self, seconds: float) -> None:
        before, self._age = self._age, self._age + seconds
        if self._age < FIREWORKS and before // FIREWORK_GAP < self._age // FIREWORK_GAP:
            at = Vector2(self._chance.uniform(60, 1220), self._chance.uniform(30, 110))
            self._effects.burst(effects.drop(self._chance.choice(SPARKS)), at, 16, 36, 110)
        self._effects.update(seconds)

    def figures(self) -> list[tuple[str, str, str]]:
        """Return each figure's icon, name and value."""
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        building.draw_building(canvas, building.DAWN - 1 + eased(self._age, 0, SUNRISE))
        self._effects.draw(canvas.surface, Vector2(canvas.to_pixel((0, 0))), canvas.scale)
        title = (PAGE.centerx, 48 - 200 * (1 - eased(self._age, 0.6, 1)))
        canvas.badge(self._title, title, 62, theme.YELLOW)
        self._draw_parade(canvas)
        drop = (1 - eased(self._age, PANEL_AT, 0.6)) * (canvas.area.bottom - PANEL.top)
        self._draw_panel(canvas, PANEL.move(0, drop))
        if not drop:
            self.menu.draw(canvas)

    def _draw_parade(self, canvas: Canvas) -> None:
        """Have the forklift push the bosses to the lorry, in a row."""
        x, y = 740 - 566 * min(1, self._age / PARADE), GROUND - CRATE * 0.47
        for boss in self._bosses:
            canvas.icon(art.icon_of(boss), (x, y - CRATE * 0.62), CRATE * 1.1)
            canvas.icon("box", (x, y), CRATE)
            x += CRATE
        building.draw_forklift(canvas, (x - 14, y - 8), CRATE + 16, faces_left=True)

    def _draw_panel(self, canvas: Canvas, panel: Rect) -> None:
        canvas.panel(panel, theme.SLATE, 16, rim=theme.RAISED)
        words = Rect(panel.left + 28, panel.top + 16, panel.width - 240, 96)
        canvas.paragraph(self._words, words, theme.BODY.sized(24), midway=True)
        figures = self.figures()
        width = (panel.width - 38) // len(figures) - 10
        tiles = grid(Rect(panel.left + 24, panel.top + 130, width, 138), len(figures))
        for (icon, name, value), tile in zip(figures, tiles, strict=False):
            canvas.panel(tile)
            canvas.icon(icon, (tile.centerx, tile.top + 34), 48)
            style = theme.HEADING.sized(34).tinted(theme.YELLOW)
            canvas.text(value, (tile.centerx, tile.top + 82), style, "center", tile.width - 12)
            canvas.text(name, (tile.centerx, tile.top + 116), theme.LABEL, "center", tile.width - 8)
        canvas.text(self.note, (panel.centerx, panel.bottom - 23), theme.NOTE.sized(16), "center")


class Ending(Sunrise):
    """The end of a pack's story, where the best wins of its levels add up."""

    def __init__(self, app: App, pack: Pack, then: Action | None = None) -> None:
        self._progress = progress = Progress(pack, app.profile)
        lairs = (pack.levels_of(chapter)[-1] for chapter in pack.chapters)
        beaten = (boss_of(built_in(lair)) for lair in lairs if lair in progress.wins)
        super().__init__(app, pack.ending_title, pack.ending, list(filter(None, beaten)), then)
        self.note = f"From your best wins, on {len(progress.wins)} of {len(pack.level_ids)} levels."
        self.totals: Totals = Totals()
        self._counting = self.totals.add_up(progress.wins_for_totals())
        self._is_counted = False

    @property
    def is_still(self) -> bool:
        return self._is_counted and super().is_still

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._age >= PANEL_AT and not self._is_counted:
            self._is_counted = work_on(self._counting, COUNTING_SLICE)
            self.app.speaker.play("tally", gap=TALLY_GAP)

    def figures(self) -> list[tuple[str, str, str]]:
        totals = self.totals
        helped = f", {totals.assisted_stars} assisted" if totals.assisted_stars else ""
        star = star_icon(True, is_assisted=totals.assisted_stars == totals.stars > 0)
        return [
            ("clock", "Time", clock(totals.ticks)),
            ("monster", "Monsters", f"{totals.monsters:,}"),
            (art.icon_of(SwarmingMonster), "Pinches", f"{totals.pinches:,}"),
            ("explosion", "Best multiplier", f"x{totals.best_multiplier}"),
            ("heart", "Lives lost", f"{totals.lives_lost:,}"),
            (star, f"Stars{helped}", f"{totals.stars} of {STARS * len(self._progress.level_ids)}"),
            ("trophy", "Score", f"{totals.points:,}"),
        ]
