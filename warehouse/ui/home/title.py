"""The title screen, and its two pages of further games: Extras, and Two players."""

from collections.abc import Callable
from functools import partial
from itertools import cycle
from math import cos, sin, tau

from pygame import Rect, Surface

from warehouse.levels.catalog import built_in
from warehouse.levels.packs import Pack, all_packs
from warehouse.modes import mode_of
from warehouse.modes.progress import Progress
from warehouse.profile import Settings
from warehouse.ui.audio.cue import Cue
from warehouse.ui.board.playback import Playback
from warehouse.ui.breakout import open_dock
from warehouse.ui.graphics import art, theme
from warehouse.ui.graphics.cache import cached
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.home.map import MapScene
from warehouse.ui.home.overtime import OvertimeScene
from warehouse.ui.home.picker import PickerScene, play_level
from warehouse.ui.home.saved_games import SavedGamesScene, Tile
from warehouse.ui.home.workshop import WorkshopScene
from warehouse.ui.input.controls import Shortcut
from warehouse.ui.menus.help import HelpScene
from warehouse.ui.menus.scores import ScoresScene
from warehouse.ui.menus.settings import SettingsScene
from warehouse.ui.play.demo import DemoScene
from warehouse.ui.play.start import resume, start
from warehouse.ui.shell.app import App
from warehouse.ui.shell.scene import Action, Scene
from warehouse.ui.widgets import legend
from warehouse.ui.widgets.menu import Button, grid, split
from warehouse.ui.widgets.page import BODY, FOOT, ListPage, MenuScene
from warehouse.ui.zones import ZONES, Zone, picture_of

ON_THE_TITLE = ("siege", "puzzles", "showcase")
"""The packs that the title leads to. Every other pack gets a poster."""
LEFT, WIDTH, GAP = 30, 510, 12
FIRST = Rect(LEFT, 232, WIDTH, 90)
GAMES = Rect(LEFT, FIRST.bottom + 20, (WIDTH - GAP) // 2, 70)
PAGES = Rect(LEFT, 602, (WIDTH - 2 * GAP) // 3, 40)
CLIP_SECONDS, END_SECONDS = 12, 2
FIRST_CLIP = 3
STRIDE = 7  # Each clip is from another zone, and all thirty levels come in turn.
CAPTION = 64
SHOVE_SECONDS = 2.4
SHOVE, HALO = 7, 500  # Page units.
POSTER_GAP, WORDS_HEIGHT = 16, 100
Entry = tuple[str, Action, str, str]
"""A label, what it does, an icon and a few words."""


class TitleScene(MenuScene):
    """The way to everything else, with wins from the Siege playing beside it."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._pack = all_packs()["siege"]
        self._trailer = Trailer(self._pack, app.settings)
        self._clock = 0.0
        self._first = self._way_on()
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
        before, self._first = self._first, self._way_on()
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
        beside = Rect(panel.topright, (area.right - panel.right + 2, panel.height))
        self._trailer.draw(canvas, beside)
        zone = self._trailer.playback.view.zone
        canvas.panel(panel, zone.panel, 0)
        draw_logo(canvas, FIRST.centerx, zone.accent, self._clock)
        canvas.hazard(Rect(panel.topleft, (panel.width, 14)))
        self.menu.draw(canvas)

    def _way_on(self) -> Tile:
        """Return the button for the latest saved game, or else for the Siege's next level."""
        app, pack = self.app, self._pack
        if games := app.profile.saved_games():
            what = f"{games[0].title}: {games[0].detail}"
            return Tile(FIRST, "Continue", partial(resume, app, games[0]), "forklift_side", what)
        level_id = Progress(pack, app.profile).next_id or pack.level_ids[0]
        place = f"{pack.noun.lower()} {pack.level_ids.index(level_id) + 1}"
        what = f"{pack.title}, {place}: {built_in(level_id).title}"
        return Tile(FIRST, "Play", partial(play_level, app, pack, level_id), "forklift_side", what)

    def _games(self) -> list[Button]:
        app, siege, puzzles = self.app, self._pack, all_packs()["puzzles"]

        def tally(pack: Pack) -> str:
            return f"{len(Progress(pack, app.profile).wins)} of {len(pack.level_ids)}"

        games: list[Entry] = [
            _entry(app, siege, f"{tally(siege)} cleared"),
            ("Overtime", _opener(app, OvertimeScene), "moon", "And the daily run"),
            _entry(app, puzzles, f"{tally(puzzles)} solved"),
            ("Two players", _opener(app, TwoPlayersScene), "second_player", "Side by side"),
            ("Workshop", _opener(app, WorkshopScene), "pencil", "Make and share"),
            ("Extras", _opener(app, ExtrasScene), "ball", "More to play"),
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
        places = grid(PAGES, 3, GAP)
        buttons = [Button(next(places), label, _opener(self.app, pages[label])) for label in pages]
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


class Poster(Tile):
    """A picture of a zone, over an icon, a label and a few words."""

    zone: Zone

    def draw_face(self, canvas: Canvas, style: theme.Style) -> None:
        inside = self.rect.inflate(-16, -16)
        picture = Rect(inside.topleft, (inside.width, inside.height - WORDS_HEIGHT))
        place = canvas.pixels(picture)
        canvas.surface.blit(picture_of(self.zone, *place.size), place)
        medal = Rect(inside.left + 4, picture.bottom - 46, 84, 84)
        canvas.panel(medal, theme.SLATE, medal.width / 2, rim=style.colour)
        canvas.icon(self.icon, medal.center, 58)
        at = (medal.right + 8, picture.bottom + 24)
        canvas.text(self.label, at, style.sized(28), room=inside.right - at[0])
        below = Rect(inside.left + 6, picture.bottom + 46, inside.width - 6, 54)
        canvas.paragraph(self.words, below, theme.NOTE.tinted(style.colour), midway=True)


class PosterPage(ListPage):
    """Two rows of posters, which are as wide as their number allows."""

    def __init__(self, app: App, entries: list[Entry]) -> None:
        super().__init__(app)
        self.places = split(BODY, min(4, (len(entries) + 1) // 2), 2, POSTER_GAP)
        posters = [Poster(BODY, *entry) for entry in entries]
        for poster, zone in zip(posters, cycle(ZONES.values())):
            poster.zone = zone
        self.show_list(posters)


class ExtrasScene(PosterPage):
    """Every game for one that is not on the title."""

    title = "Extras"

    def __init__(self, app: App) -> None:
        packs = [_entry(app, pack) for pack in _other_packs() if pack.least_players == 1]
        dock = "Loading Dock", partial(open_dock, app), "ball", "Breakout, with a pallet to steer."
        super().__init__(app, [*packs, *_random_games(app), dock])


class TwoPlayersScene(PosterPage):
    """Every game that two can play. Whatever is started from here has two forklifts."""

    title = "Two players"

    def __init__(self, app: App) -> None:
        others = [pack for pack in _other_packs() if pack.most_players > 1]
        about_overtime = "Five bosses to beat, and a card after every stage."
        entries: list[Entry] = [
            *(_entry(app, pack) for pack in others if pack.least_players > 1),
            _entry(app, all_packs()["siege"]),
            ("Overtime", _opener(app, OvertimeScene), "moon", about_overtime),
            *(_entry(app, pack) for pack in others if pack.least_players == 1),
            *_random_games(app),
            ("Workshop", _opener(app, WorkshopScene), "pencil", "Your own levels, for two."),
        ]
        super().__init__(app, entries)

    def enter(self) -> None:
        self.app.players = 2

    def draw_body(self, canvas: Canvas) -> None:
        hands = ("w", "a", "s", "d"), ("up", "left", "down", "right")
        keys: list[legend.Entry] = [
            ([*map(self.app.controls.key_for, hand)], f"Player {seat}")
            for seat, hand in enumerate(hands, 1)
        ]
        legend.strip(canvas, [*keys, (["stick"], "Or a gamepad")], FOOT.center)


def _opener(app: App, make: Callable[[App], Scene]) -> Action:
    return lambda: app.push(make(app))


def _other_packs() -> list[Pack]:
    return [pack for name, pack in all_packs().items() if name not in ON_THE_TITLE]


def _entry(app: App, pack: Pack, words: str = "") -> Entry:
    def show() -> None:
        app.push(MapScene(app, pack) if pack.name == "siege" else PickerScene(app, pack.name))

    return pack.title, show, pack.icon, words or pack.about


def _random_games(app: App) -> list[Entry]:
    def play(level_id: str) -> Action:
        return lambda: start(app, mode_of(level_id, app.players))

    return [
        ("Classic", play("classic"), "monster", "A random warehouse and four monsters."),
        ("Endless", play("endless/1"), "infinity", "Stage after stage, while lives last."),
    ]
