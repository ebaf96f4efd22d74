"""The title screen."""

from collections.abc import Callable
from functools import partial

from pygame import Rect, Vector2

from warehouse.levels.catalog import built_in
from warehouse.levels.packs import Pack
from warehouse.modes import run_of
from warehouse.modes.pack import scored_packs
from warehouse.modes.progress import Progress
from warehouse.ui.audio.cue import Cue
from warehouse.ui.breakout import open_dock
from warehouse.ui.editor import open_editor
from warehouse.ui.graphics import art, chores, theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.home.ahead import level_chores
from warehouse.ui.home.endless import ask_for_seed
from warehouse.ui.home.map import MapScene
from warehouse.ui.home.picker import PickerScene, carded_packs, watch
from warehouse.ui.home.trailer import Trailer
from warehouse.ui.input.controls import Shortcut
from warehouse.ui.menus.help import HelpScene
from warehouse.ui.menus.scores import ScoresScene
from warehouse.ui.menus.settings import SettingsScene
from warehouse.ui.play.demo import DemoScene
from warehouse.ui.play.start import start
from warehouse.ui.shell.app import App
from warehouse.ui.shell.scene import Action, Scene
from warehouse.ui.widgets.menu import Button, Choice, grid
from warehouse.ui.widgets.page import MenuScene

LEFT, WIDTH = 40, 450
MAP_WIDTH = 124


class TitleScene(MenuScene):
    """The way to everything else, with wins from the first pack playing behind it."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._pack = scored_packs()[0]
        self._trailer = Trailer(self._pack, app.settings)
        self._play = Button(Rect(LEFT, 204, WIDTH - MAP_WIDTH - 10, 62), "", self._continue)
        the_map = Button(
            Rect(LEFT + WIDTH - MAP_WIDTH, 204, MAP_WIDTH, 62),
            "Map",
            self._open_map,
            note="The Siege's five zones, your stars, and any level that you like.",
        )
        players = Choice(
            Rect(LEFT, 278, WIDTH, 44),
            "Players",
            (1, 2),
            app.players,
            partial(setattr, app, "players"),
            note=f"Two can share the keyboard in {_shared_modes()}.",
        )
        places = grid(Rect(LEFT, 336, (WIDTH - 10) // 2, 44), columns=2)
        others = (Button(next(places), *entry) for entry in self._entries())
        self.set_menu([self._play, the_map, players, *others])
        chores.plan(self, level_chores(app.window.canvas))

    @property
    def music(self) -> Cue:
        return Cue("title")

    @property
    def is_still(self) -> bool:
        return self.app.settings.reduced_motion

    def enter(self) -> None:
        ids = self._pack.level_ids
        self._next_id = Progress(self._pack, self.app.profile).next_id or ids[0]
        number = ids.index(self._next_id) + 1
        place = f"{self._pack.noun.lower()} {number}"
        self._play.label = "Play" if number == 1 else f"Continue: {place}"
        self._play.note = f"{self._pack.title}, {place}: {built_in(self._next_id).title}."

    def point(self, at: Vector2) -> None:
        self._trailer.hold()
        super().point(at)

    def press(self, key: str) -> None:
        self._trailer.hold()
        if Shortcut.of(key) is Shortcut.HELP:
            self.app.push(HelpScene(self.app))
        else:
            super().press(key)

    def back(self) -> None:
        self.menu.focused = self.menu.buttons[-1]

    def update(self, seconds: float) -> None:
        if not self.is_still:
            self._trailer.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        area = canvas.area
        panel = Rect(area.left - 2, area.top - 2, 2 * LEFT + WIDTH - area.left, area.height + 4)
        self._trailer.draw(
            canvas, Rect(panel.topright, (area.right - panel.right + 2, panel.height))
        )
        canvas.panel(panel, theme.SLATE, 0)
        canvas.hazard(Rect(panel.topleft, (panel.width, 14)))
        _draw_logo(canvas)
        self.menu.draw(canvas)
        canvas.paragraph(
            self.menu.focused.note,
            Rect(LEFT - 20, 668, WIDTH + 40, 50),
            theme.NOTE.sized(17),
            centred=True,
        )

    def _entries(self) -> list[tuple[str, Action, str, str]]:
        app = self.app

        def opens(make: Callable[[App], Scene]) -> Action:
            return lambda: app.push(make(app))

        def picker(pack: Pack) -> Action:
            return lambda: app.push(PickerScene(app, pack.name))

        first = carded_packs()[0]
        puzzle_note = "Time moves only when you do. With undo and hints."
        return [
            (
                "Levels",
                picker(first),
                "box",
                f"{first.title}, a gentler campaign, and your own levels.",
            ),
            *[(pack.title, picker(pack), "puzzle", puzzle_note) for pack in _puzzle_packs()[:1]],
            (
                "Classic",
                lambda: start(app, run_of("classic", app.players)),
                "monster",
                "A random warehouse, a hundred boxes and four monsters.",
            ),
            (
                "Endless",
                partial(ask_for_seed, app),
                "infinity",
                "Stages that get harder, from a seed that you can share.",
            ),
            (
                "Loading Dock",
                partial(open_dock, app),
                "ball",
                "Breakout, with a pallet for a paddle.",
            ),
            ("Editor", partial(open_editor, app), "pencil", "Make a level of your own."),
            ("How to play", opens(HelpScene), "book", "The rules, the controls and every monster."),
            ("Showcase", opens(DemoScene), "film", "Every feature, each in a few seconds."),
            ("High scores", opens(ScoresScene), "trophy", "The top ten of each mode."),
            ("Last game", self._watch_last_game, "rewind", "Watch the replay of your last game."),
            ("Settings", opens(SettingsScene), "gear", "Keys, speed, sound and motion."),
            ("Quit", app.quit, "leave", ""),
        ]

    def _continue(self) -> None:
        start(self.app, run_of(self._next_id, min(self.app.players, self._pack.most_players)))

    def _open_map(self) -> None:
        story = next(pack for pack in scored_packs() if pack.chapters)
        self.app.push(MapScene(self.app, story))

    def _watch_last_game(self) -> None:
        if replay := self.app.profile.last_game:
            watch(self.app, replay, "Your last game")
        else:
            self.app.toasts.show("There is no game to watch yet.")


def _puzzle_packs() -> list[Pack]:
    return [pack for pack in scored_packs() if built_in(pack.level_ids[0]).turn_based]


def _shared_modes() -> str:
    titles = [pack.title for pack in scored_packs() if pack.most_players > 1]
    return ", ".join([*titles, "Classic"]) + " and Endless"


def _draw_logo(canvas: Canvas) -> None:
    middle = LEFT + WIDTH / 2
    canvas.badge("WAREHOUSE", (middle, 68), 76)
    canvas.badge("WARS", (middle, 143), 92, theme.YELLOW)
    canvas.icon(art.SEAT_ICONS[0], (LEFT + 22, 145), 56, 90)
    canvas.icon("box", (LEFT + 76, 145), 52)
    canvas.icon("sticky_box", (LEFT + WIDTH - 76, 145), 52)
    canvas.icon("chasing_monster", (LEFT + WIDTH - 22, 145), 58)
