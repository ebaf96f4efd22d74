"""Everything that is one step down from the title screen."""

from collections.abc import Callable
from functools import partial
from itertools import cycle

from pygame import Rect

from warehouse.levels.packs import all_packs
from warehouse.modes import run_of
from warehouse.ui.breakout import open_dock
from warehouse.ui.editor import open_editor
from warehouse.ui.home.level_button import watch
from warehouse.ui.home.overtime import DailyRun, daily_note
from warehouse.ui.home.picker import MyLevelsScene, PickerScene
from warehouse.ui.home.saved_games import SavedGamesScene
from warehouse.ui.home.tiles import POSTER, Poster
from warehouse.ui.menus.help import HelpScene
from warehouse.ui.menus.scores import ScoresScene
from warehouse.ui.play.start import start
from warehouse.ui.shell.app import App
from warehouse.ui.shell.scene import Action, Scene
from warehouse.ui.widgets.menu import Button, Choice, grid
from warehouse.ui.widgets.page import BODY, CORNER, Page
from warehouse.ui.zones import ZONES

GAP = 16
PACKS = (
    ("campaign", "box", "A gentler campaign, with one new monster at a time."),
    ("puzzles", "puzzle", "Time moves only when you do. With undo and hints."),
    ("crew", "second_player", "Levels that take two forklifts, on one keyboard."),
)
Entry = tuple[str, Action, str, str]
"""A label, what it does, an icon and a few words."""


def opener(app: App, make: Callable[[App], Scene]) -> Action:
    return lambda: app.push(make(app))


class MoreScene(Page):
    """A poster for each of the other ways to play, over a row of things to look up."""

    title = "More"
    _focus = 0

    def cover(self) -> None:
        self._focus = self.menu.buttons.index(self.menu.focused)

    def enter(self) -> None:
        app = self.app
        places, zones = grid(Rect(BODY.topleft, POSTER), 4, GAP), cycle(ZONES.values())
        posters = [Poster(next(places), next(zones), *game) for game in self._games()]
        places = grid(Rect(BODY.left, 594, POSTER[0], 46), 4, GAP)
        others = [Button(next(places), *other) for other in self._others()]
        choose = partial(setattr, app, "players")
        note = "Two can share the keyboard in everything but the puzzles."
        players = Choice(CORNER, "Players", (1, 2), app.players, choose, note=note)
        self.set_menu([*posters, *others, players, self.back_button()], self._focus)

    def _games(self) -> list[Entry]:
        app = self.app
        packs: list[Entry] = []
        for name, icon, words in PACKS:
            show = opener(app, partial(PickerScene, pack_name=name))
            packs.append((all_packs()[name].title, show, icon, words))
        return [
            ("Daily run", opener(app, DailyRun), "sun", daily_note(app)),
            *packs,
            ("Classic", self._play_classic, "monster", "A random warehouse and four monsters."),
            ("Loading Dock", partial(open_dock, app), "ball", "Breakout, with a pallet to steer."),
            ("My levels", opener(app, MyLevelsScene), "map", "Levels that you made or were given."),
            ("Editor", partial(open_editor, app), "pencil", "Make a level of your own."),
        ]

    def _others(self) -> list[Entry]:
        app = self.app
        return [
            ("How to play", opener(app, HelpScene), "book", "Rules, controls and every monster."),
            ("High scores", opener(app, ScoresScene), "trophy", "The top tens, and your name."),
            ("Saved games", opener(app, SavedGamesScene), "flag", "All your games in progress."),
            ("Last game", self._watch_last_game, "rewind", "Watch it, and play on from anywhere."),
        ]

    def _play_classic(self) -> None:
        start(self.app, run_of("classic", self.app.players))

    def _watch_last_game(self) -> None:
        if replay := self.app.profile.last_game:
            watch(self.app, replay, "Your last game")
        else:
            self.app.toasts.show("There is no game to watch yet.")
