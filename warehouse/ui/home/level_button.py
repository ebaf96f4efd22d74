"""What the map's stops and the picker's cards have in common."""

from collections.abc import Mapping
from functools import partial

from pygame import Rect

from warehouse.levels import Level, read_level
from warehouse.levels.packs import Pack
from warehouse.modes import run_of
from warehouse.modes.progress import stars_held
from warehouse.profile import Result
from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.play.replay import ReplayScene
from warehouse.ui.play.start import start
from warehouse.ui.play.wording import duration, star_labels
from warehouse.ui.shell.app import App
from warehouse.ui.shell.scene import Action
from warehouse.ui.widgets import legend, loading
from warehouse.ui.widgets.menu import RIGHT_CLICK, Button
from warehouse.ui.widgets.stars import star_icon

WATCH_KEYS = ("v", "pad_y", RIGHT_CLICK)
GOALS_WIDTH, BEST_WIDTH, PITCH = 320, 190, 30


def play_level(app: App, pack: Pack, level_id: str) -> None:
    start(app, run_of(level_id, min(app.players, pack.most_players)))


def watch(app: App, replay: str, caption: str) -> None:
    """Play a replay out of the profile, which a newer version of the game may have written."""

    def show(level: Level) -> None:
        app.push(ReplayScene(app, level, caption))

    loading.load(app, caption, partial(read_level, replay), len(replay), show)


class LevelButton(Button):
    """Plays a level when it is chosen. It can tell of the level, and show its best win."""

    def __init__(self, app: App, label: str, action: Action, level_id: str) -> None:
        super().__init__(Rect(0, 0, 0, 0), label, action)
        self.app, self.level_id = app, level_id
        self.results: Mapping[str, Result] = {}

    @property
    def best(self) -> Result | None:
        """The best win, if there is one. A skipped level has a result with no stars."""
        best = self.results.get(self.level_id)
        return best if best and best.stars else None

    @property
    def is_skipped(self) -> bool:
        return self.level_id in self.results and not self.best

    def press(self, key: str) -> None:
        if key in WATCH_KEYS and self.best:
            watch(self.app, self.best.replay, "Your best")

    def keys(self) -> list[legend.Entry]:
        return [(WATCH_KEYS[:1], "Watch") if self.best else (["return"], "Play")]

    def draw_details(self, canvas: Canvas, box: Rect, level: Level) -> None:
        """Fill a box with the level's name and tip, its stars, and its best win."""
        self.draw_words(canvas, box, level.title or self.label, level.tip)
        self._draw_goals(canvas, box.right - BEST_WIDTH - GOALS_WIDTH + 30, box.centery, level)
        left, top = box.right - BEST_WIDTH, box.centery - PITCH
        if best := self.best:
            canvas.text("ASSISTED BEST" if best.assisted else "BEST", (left, top), theme.LABEL)
            figures = f"{best.points:,} in {duration(level, best.ticks)}"
            canvas.text(figures, (left, box.centery - 2), theme.BUTTON, room=BEST_WIDTH)
        else:
            canvas.text("SKIPPED" if self.is_skipped else "NOT YET WON", (left, top), theme.LABEL)
        self.draw_keys(canvas, box)

    def draw_words(self, canvas: Canvas, box: Rect, title: str, text: str) -> None:
        words = Rect(box.left, box.top + 48, box.width - GOALS_WIDTH - BEST_WIDTH, 54)
        heading = theme.HEADING.tinted(theme.YELLOW)
        canvas.text(title, (box.left, box.top + 28), heading, room=words.width)
        canvas.paragraph(text, words, theme.BODY.sized(18))

    def draw_keys(self, canvas: Canvas, box: Rect) -> None:
        x: float = box.right - BEST_WIDTH
        for keys, text in self.keys():
            x = legend.entry(canvas, keys, text, (x, box.centery + PITCH)) + 14

    def _draw_goals(self, canvas: Canvas, left: int, middle: int, level: Level) -> None:
        goals = zip(star_labels(level), stars_held(level, self.best), strict=True)
        for index, (label, is_held) in enumerate(goals):
            y = middle + (index - 1) * PITCH
            canvas.icon(star_icon(is_held, bool(self.best and self.best.assisted)), (left, y), 26)
            style = theme.STRONG.sized(18).tinted(theme.WHITE if is_held else theme.MUTED)
            canvas.text(label if index else "Win", (left + 20, y), style, room=GOALS_WIDTH - 62)
