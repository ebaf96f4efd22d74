"""The title screen."""

from functools import partial

from pygame import Rect, Vector2

from warehouse.levels.catalog import built_in
from warehouse.levels.packs import all_packs
from warehouse.modes.progress import Progress
from warehouse.ui.audio.cue import Cue
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.home.level_button import play_level
from warehouse.ui.home.logo import draw_logo
from warehouse.ui.home.map import MapScene
from warehouse.ui.home.more import Entry, MoreScene, opener
from warehouse.ui.home.overtime import offer_overtime
from warehouse.ui.home.tiles import Tile
from warehouse.ui.home.trailer import Trailer
from warehouse.ui.input.controls import Shortcut
from warehouse.ui.menus.help import HelpScene
from warehouse.ui.menus.settings import SettingsScene
from warehouse.ui.play.demo import DemoScene
from warehouse.ui.play.start import resume
from warehouse.ui.shell.app import App
from warehouse.ui.widgets.menu import Button, grid
from warehouse.ui.widgets.page import MenuScene

LEFT, WIDTH, GAP = 36, 458, 12
FIRST = Rect(LEFT, 238, WIDTH, 104)
SHOWCASE = Rect(LEFT, 642, 174, 44)
SETTINGS = Rect(LEFT + 184, 642, 156, 44)
EXIT = Rect(LEFT + 350, 642, 108, 44)
ABOUT_OVERTIME = "Ever harder stages, an upgrade after each"
ABOUT_MORE = "Daily run, puzzles, two players, editor, help"


class TitleScene(MenuScene):
    """The way to everything else, with wins from the Siege playing beside it."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._pack = all_packs()["siege"]
        self._trailer = Trailer(self._pack, app.settings)
        self._clock = 0.0
        self._first = self._play()
        self.set_menu([self._first])

    @property
    def music(self) -> Cue:
        return Cue("title")

    @property
    def is_still(self) -> bool:
        return self.app.settings.reduced_motion

    def enter(self) -> None:
        """Show how things stand now. After a game, the focus is on the way back into it."""
        before, self._first = self._first, self._continue() or self._play()
        is_as_before = self._first.words == before.words
        focus = self.menu.buttons.index(self.menu.focused) if is_as_before else 0
        self.set_menu([self._first, *self._modes(), *self._foot()], focus)

    def point(self, at: Vector2) -> None:
        self._trailer.hold()
        super().point(at)

    def press(self, key: str) -> None:
        self._trailer.hold()
        if self.shortcut(key) is Shortcut.HELP:
            self.app.push(HelpScene(self.app))
        else:
            super().press(key)

    def back(self) -> None:
        self.menu.focused = self.menu.buttons[-1]

    def update(self, seconds: float) -> None:
        if not self.is_still:
            self._clock += seconds
            self._trailer.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        area = canvas.area
        panel = Rect(area.left - 2, area.top - 2, 2 * LEFT + WIDTH - area.left, area.height + 4)
        self._trailer.draw(
            canvas, Rect(panel.topright, (area.right - panel.right + 2, panel.height))
        )
        zone = self._trailer.playback.view.zone
        canvas.panel(panel, zone.panel, 0)
        draw_logo(canvas, FIRST.centerx, zone.accent, self._clock)
        canvas.hazard(Rect(panel.topleft, (panel.width, 14)))
        self.menu.draw(canvas)

    def _continue(self) -> Tile | None:
        games = self.app.profile.saved_games()
        if not games:
            return None
        what = f"{games[0].title}: {games[0].detail}"
        return Tile(FIRST, "Continue", partial(resume, self.app, games[0]), "forklift_side", what)

    def _play(self) -> Tile:
        app, pack = self.app, self._pack
        level_id = Progress(pack, app.profile).next_id or pack.level_ids[0]
        place = f"{pack.noun.lower()} {pack.level_ids.index(level_id) + 1}"
        what = f"{pack.title}, {place}: {built_in(level_id).title}"
        return Tile(FIRST, "Play", partial(play_level, app, pack, level_id), "forklift_side", what)

    def _modes(self) -> list[Button]:
        app, story = self.app, self._pack
        won = f"{len(Progress(story, app.profile).wins)} of {len(story.level_ids)} levels cleared"
        modes: list[Entry] = [
            (story.title, lambda: app.push(MapScene(app, story)), "map", f"The map: {won}"),
            ("Overtime", partial(offer_overtime, app), "infinity", ABOUT_OVERTIME),
            ("More", opener(app, MoreScene), "puzzle", ABOUT_MORE),
        ]
        places = grid(Rect(LEFT, FIRST.bottom + 2 * GAP, WIDTH, 74), gap=GAP)
        return [Tile(next(places), *mode) for mode in modes]

    def _foot(self) -> list[Button]:
        app = self.app
        return [
            Button(SHOWCASE, "Showcase", opener(app, DemoScene), "film"),
            Button(SETTINGS, "Settings", opener(app, SettingsScene), "gear"),
            Button(EXIT, "Exit", app.quit, "leave"),
        ]
