"""The title screen."""

from collections.abc import Callable
from functools import partial
from itertools import cycle
from math import cos, sin, tau

from pygame import Rect, Surface

from warehouse.levels.catalog import built_in
from warehouse.levels.packs import Pack, all_packs
from warehouse.modes.progress import Progress
from warehouse.profile import Settings
from warehouse.ui.audio.cue import Cue
from warehouse.ui.board.playback import Playback
from warehouse.ui.graphics import art, theme
from warehouse.ui.graphics.cache import cached
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.home.overtime import offer_overtime
from warehouse.ui.home.picker import play_level
from warehouse.ui.home.posters import (
    PUZZLES,
    SIEGE,
    Entry,
    ExtrasScene,
    TwoPlayersScene,
    opener,
    pack_opener,
)
from warehouse.ui.home.saved_games import SavedGamesScene, Tile
from warehouse.ui.home.workshop import WorkshopScene
from warehouse.ui.input.controls import Shortcut
from warehouse.ui.menus.help import HelpScene
from warehouse.ui.menus.scores import ScoresScene
from warehouse.ui.menus.settings import SettingsScene
from warehouse.ui.play.demo import DemoScene
from warehouse.ui.play.start import resume
from warehouse.ui.shell.app import App
from warehouse.ui.shell.scene import Scene
from warehouse.ui.widgets.menu import Button, grid
from warehouse.ui.widgets.page import MenuScene

LEFT, WIDTH, GAP = 30, 510, 12
FIRST = Rect(LEFT, 232, WIDTH, 90)
GAMES = Rect(LEFT, FIRST.bottom + 20, (WIDTH - GAP) // 2, 70)
FOOT = Rect(LEFT, 602, (WIDTH - 2 * GAP) // 3, 40)
CLIP_SECONDS, END_SECONDS = 12, 2
FIRST_CLIP = 3
STRIDE = 7  # Seven levels on is always another zone, and comes to all thirty in time.
CAPTION = 64
SHOVE_SECONDS = 2.4
SHOVE, HALO = 7, 500  # Page units.


class TitleScene(MenuScene):
    """The way to everything else, with wins from the Siege playing beside it."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._pack = all_packs()[SIEGE]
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
        self.app.players = 1  # Games for two have a page of their own.
        before, self._first = self._first, self._continue() or self._play()
        is_as_before = self._first.words == before.words
        focus = self.menu.buttons.index(self.menu.focused) if is_as_before else 0
        self.set_menu([self._first, *self._games(), *self._foot()], focus)

    def press(self, key: str) -> None:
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

    def _games(self) -> list[Button]:
        app, siege, puzzles = self.app, self._pack, all_packs()[PUZZLES]

        def tally(pack: Pack) -> str:
            return f"{len(Progress(pack, app.profile).wins)} of {len(pack.level_ids)}"

        games: list[Entry] = [
            (siege.title, pack_opener(app, siege), siege.icon, f"{tally(siege)} cleared"),
            ("Overtime", partial(offer_overtime, app), "moon", "And the daily run"),
            (puzzles.title, pack_opener(app, puzzles), puzzles.icon, f"{tally(puzzles)} solved"),
            ("Two players", opener(app, TwoPlayersScene), "second_player", "Side by side"),
            ("Workshop", opener(app, WorkshopScene), "pencil", "Make and share"),
            ("Extras", opener(app, ExtrasScene), "ball", "More to play"),
        ]
        places = grid(GAMES, 2, GAP)
        return [Tile(next(places), *game) for game in games]

    def _foot(self) -> list[Button]:
        pages: dict[str, Callable[[App], Scene]] = {
            "How to play": HelpScene,
            "High scores": ScoresScene,
            "Saved games": SavedGamesScene,
            "Showcase": DemoScene,
            "Settings": SettingsScene,
        }
        places = grid(FOOT, 3, GAP)
        buttons = [Button(next(places), label, opener(self.app, pages[label])) for label in pages]
        return [*buttons, Button(next(places), "Exit", self.app.quit)]


class Trailer:
    """Shows a few seconds of one stored win after another, from all over a pack."""

    def __init__(self, pack: Pack, settings: Settings) -> None:
        ids = pack.level_ids
        self._ids = cycle(ids[(FIRST_CLIP + STRIDE * clip) % len(ids)] for clip in range(len(ids)))
        self._pack, self._settings = pack, settings
        self._next_clip()

    def update(self, seconds: float) -> None:
        self._age += seconds
        self.playback.update(seconds)
        if self._age > CLIP_SECONDS or self.playback.ended_for > END_SECONDS:
            self._next_clip()

    def draw(self, canvas: Canvas, place: Rect) -> None:
        view = self.playback.view
        board = Rect(place.topleft, (place.width, place.height - CAPTION)).inflate(-36, -20)
        view.draw(canvas, board, scenery=place)
        caption = f"{self._pack.title}: {view.zone.name}"
        at = (place.centerx, place.bottom - CAPTION / 2 - 4)
        canvas.text(caption, at, theme.HEADING.tinted(view.zone.accent), "center")

    def _next_clip(self) -> None:
        self.playback: Playback = Playback(built_in(next(self._ids)), self._settings)
        self._age = 0.0


def draw_logo(canvas: Canvas, middle: float, light: str, clock: float) -> None:
    """Draw a forklift that shoves a row, with the word WARS in it, at a monster that squirms."""
    beat = tau * clock / SHOVE_SECONDS
    x, y = middle + round(SHOVE * (1 - cos(beat)) / 2) - SHOVE / 2, 168
    art.stamp(canvas.surface, _halo(light, canvas.length(HALO)), canvas.to_pixel((middle, 110)))
    canvas.badge("WAREHOUSE", (middle, 86), 80)
    canvas.icon("chasing_monster", (middle + 212, y), 60, 4 * round(2 * sin(2 * beat)))
    canvas.icon("box", (x - 153, y), 52)
    canvas.icon("sticky_box", (x + 155, y), 52)
    canvas.icon(art.SEAT_ICONS[0], (x - 207, y), 58, 90)
    canvas.badge("WARS", (x, y - 2), 94, theme.YELLOW)


@cached
def _halo(colour: str, size: int) -> Surface:
    """Enlarging a small glow is much quicker than rendering a large one."""
    return art.enlarged(art.glow(colour, size // 8, 0.3), (size, size))
