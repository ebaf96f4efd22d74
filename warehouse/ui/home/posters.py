"""The ways to play that are one step from the title: Extras, and everything for two."""

from collections.abc import Callable
from functools import partial
from itertools import cycle, islice

from pygame import Rect

from warehouse.levels.packs import Pack, all_packs
from warehouse.modes import mode_of
from warehouse.ui.breakout import open_dock
from warehouse.ui.graphics import art, theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.home.map import MapScene
from warehouse.ui.home.overtime import offer_overtime
from warehouse.ui.home.picker import PickerScene
from warehouse.ui.home.workshop import WorkshopScene
from warehouse.ui.play.start import start
from warehouse.ui.shell.app import App
from warehouse.ui.shell.scene import Action, Scene
from warehouse.ui.widgets import legend
from warehouse.ui.widgets.menu import Button, grid
from warehouse.ui.widgets.page import BODY, ListPage
from warehouse.ui.zones import ZONES, Zone, picture_of

ON_THE_TITLE = SIEGE, PUZZLES, SHOWCASE = "siege", "puzzles", "showcase"
"""The packs that the title leads to. Every other pack gets a poster by itself."""
GAP, WORDS_HEIGHT = 16, 96
Entry = tuple[str, Action, str, str]
"""A label, what it does, an icon and a few words."""


def opener(app: App, make: Callable[[App], Scene]) -> Action:
    return lambda: app.push(make(app))


def pack_opener(app: App, pack: Pack) -> Action:
    return lambda: app.push(
        MapScene(app, pack) if pack.name == SIEGE else PickerScene(app, pack.name)
    )


class Poster(Button):
    """An icon before a picture of a zone, over a label and a few words."""

    def __init__(self, zone: Zone, label: str, action: Action, icon: str, words: str) -> None:
        super().__init__(BODY, label, action, icon)
        self._zone, self._words = zone, words

    def draw_face(self, canvas: Canvas, style: theme.Style) -> None:
        inside = self.rect.inflate(-16, -16)
        picture = Rect(inside.topleft, (inside.width, inside.height - WORDS_HEIGHT))
        place = canvas.pixels(picture)
        canvas.surface.blit(picture_of(self._zone, *place.size), place)
        art.stamp(canvas.surface, art.glow(theme.NIGHT, place.height, 1), place.center)
        canvas.icon(self.icon, picture.center, 88)
        at = (inside.centerx, picture.bottom + 24)
        canvas.text(self.label, at, style.sized(28), "center", inside.width)
        below = Rect(inside.left, picture.bottom + 44, inside.width, 54)
        canvas.paragraph(self._words, below, theme.NOTE.sized(17).tinted(style.colour), True)


class PosterPage(ListPage):
    """Two rows of posters, which are as wide as their number allows."""

    def __init__(self, app: App, entries: list[Entry]) -> None:
        super().__init__(app)
        columns, zones = min(4, (len(entries) + 1) // 2), cycle(ZONES.values())
        size = (BODY.width + GAP) // columns - GAP, (BODY.height - GAP) // 2
        self.places = list(islice(grid(Rect(BODY.topleft, size), columns, GAP), 2 * columns))
        self.show_list([Poster(next(zones), *entry) for entry in entries])


class ExtrasScene(PosterPage):
    """Every game for one that is not on the title."""

    title = "Extras"

    def __init__(self, app: App) -> None:
        packs = [_entry(app, pack) for pack in _other_packs() if pack.least_players == 1]
        dock = (
            "Loading Dock",
            partial(open_dock, app),
            "ball",
            "Breakout, with a pallet to steer.",
        )
        super().__init__(app, [*packs, *_dealt_games(app), dock])


class TwoPlayersScene(PosterPage):
    """Every game that two can play. Whatever is started from here has two forklifts."""

    title = "Two players"

    def __init__(self, app: App) -> None:
        others = [pack for pack in _other_packs() if pack.most_players > 1]
        about_overtime = "Ever harder stages, and an upgrade after each."
        entries: list[Entry] = [
            *(_entry(app, pack) for pack in others if pack.least_players > 1),
            _entry(app, all_packs()[SIEGE]),
            ("Overtime", partial(offer_overtime, app), "moon", about_overtime),
            *(_entry(app, pack) for pack in others if pack.least_players == 1),
            *_dealt_games(app),
            ("Workshop", opener(app, WorkshopScene), "pencil", "Your own levels, played together."),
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
        legend.strip(canvas, [*keys, (["stick"], "Or a gamepad")], (BODY.centerx + 60, 678))


def _other_packs() -> list[Pack]:
    return [pack for name, pack in all_packs().items() if name not in ON_THE_TITLE]


def _entry(app: App, pack: Pack) -> Entry:
    return pack.title, pack_opener(app, pack), pack.icon, pack.about


def _dealt_games(app: App) -> list[Entry]:
    def play(level_id: str) -> Action:
        return lambda: start(app, mode_of(level_id, app.players))

    return [
        ("Classic", play("classic"), "monster", "A random warehouse and four monsters."),
        (
            "Endless",
            play("endless/1"),
            "infinity",
            "One warehouse after another, while lives last.",
        ),
    ]
