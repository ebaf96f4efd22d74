"""Choosing a level by its picture."""

from collections.abc import Mapping, Sequence
from functools import cached_property, partial
from math import prod
from typing import NamedTuple, Self

from pygame import Rect

from warehouse.levels import Level, read_level
from warehouse.levels.catalog import built_in
from warehouse.levels.packs import Pack, all_packs
from warehouse.modes import mode_of
from warehouse.modes.progress import stars_held
from warehouse.profile import Profile, Result
from warehouse.ui.board.thumbnail import draw_thumbnail
from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.play.replay import ReplayScene
from warehouse.ui.play.start import start
from warehouse.ui.play.wording import duration, star_labels
from warehouse.ui.shell.app import App
from warehouse.ui.shell.scene import Action
from warehouse.ui.widgets import legend
from warehouse.ui.widgets.loading import load
from warehouse.ui.widgets.menu import RIGHT_CLICK, Button, split
from warehouse.ui.widgets.page import BODY, ListPage
from warehouse.ui.widgets.stars import draw_stars, star_icon

WATCH_KEYS = ("v", "pad_y", RIGHT_CLICK)
OLD_MAP_KEYS = ("o", "pad_lb")
GOALS_WIDTH, BEST_WIDTH, PITCH = 320, 190, 30
DETAILS = Rect(BODY.left + 146, 598, BODY.width - 146, 108)
CARDS = Rect(BODY.topleft, (BODY.width, DETAILS.top - 16 - BODY.top))
GAP, _STAR, _STARS_SIZE = 11, 20, (68, 22)


def play_level(app: App, pack: Pack, level_id: str) -> None:
    start(app, mode_of(level_id, min(app.players, pack.most_players)))


def watch(app: App, replay: str, caption: str) -> None:
    """Play a replay out of the profile, which a newer version of the game may have written."""
    read = partial(read_level, replay)
    load(app, caption, read, len(replay), lambda it: app.push(ReplayScene(app, it, caption)))


class Wins(NamedTuple):
    """A profile's results, by level: the best for stars, on today's map, and on an earlier one."""

    best: Mapping[str, Result]
    records: Mapping[str, Result]
    outdated: Mapping[str, Result]

    @classmethod
    def of(cls, profile: Profile) -> Self:
        return cls(profile.results(), profile.records(), profile.outdated_results())


class LevelButton(Button):
    """Plays a level when it is chosen. It can tell of the level, and show its best win."""

    def __init__(self, app: App, label: str, action: Action, level_id: str) -> None:
        super().__init__(Rect(0, 0, 0, 0), label, action)
        self.app, self.level_id = app, level_id
        self.wins = Wins({}, {}, {})

    @cached_property
    def level(self) -> Level | None:
        """What it shows, which is read when it is first needed. None if that cannot be read."""
        return built_in(self.level_id)

    @property
    def best(self) -> Result | None:
        return self._win_in(self.wins.best)

    @property
    def is_skipped(self) -> bool:
        return self.level_id in self.wins.best and not self.best

    def press(self, key: str) -> None:
        record, old = self._win_in(self.wins.records), self._win_in(self.wins.outdated)
        if key in WATCH_KEYS and record:
            watch(self.app, record.replay, "Your best")
        elif key in (*WATCH_KEYS, *OLD_MAP_KEYS) and old:
            watch(self.app, old.replay, "Your best, on the old map")

    def draw_details(self, canvas: Canvas, box: Rect, level: Level) -> None:
        """Fill a box with the level's name and tip, its stars, and its best win."""
        self.draw_words(canvas, box, level.title or self.label, level.tip)
        self._draw_goals(canvas, box.right - BEST_WIDTH - GOALS_WIDTH + 30, box.centery, level)
        left, caption = box.right - BEST_WIDTH, "SKIPPED" if self.is_skipped else "NOT YET WON"
        if record := self._win_in(self.wins.records):
            caption = "ASSISTED BEST" if record.assisted else "BEST"
            figures = f"{record.points:,} in {duration(level, record.ticks)}"
            canvas.text(figures, (left, box.centery - 2), theme.BUTTON, room=BEST_WIDTH)
        elif self.best:
            caption = "WON ON THE OLD MAP"
        canvas.text(caption, (left, box.centery - PITCH), theme.LABEL, room=BEST_WIDTH)
        keys, text = (WATCH_KEYS[:1], "Watch") if self.best else (["return"], "Play")
        right = legend.entry(canvas, keys, text, (left, box.centery + PITCH))
        if record and self._win_in(self.wins.outdated):
            legend.entry(canvas, OLD_MAP_KEYS[:1], "Old", (right + 12, box.centery + PITCH))

    def draw_words(self, canvas: Canvas, box: Rect, title: str, text: str) -> None:
        words = Rect(box.left, box.top + 48, box.width - GOALS_WIDTH - BEST_WIDTH, 54)
        heading = theme.HEADING.tinted(theme.YELLOW)
        canvas.text(title, (box.left, box.top + 28), heading, room=words.width)
        canvas.paragraph(text, words, theme.BODY.sized(18))

    def _win_in(self, results: Mapping[str, Result]) -> Result | None:
        """A skipped level has a result too, with no stars."""
        result = results.get(self.level_id)
        return result if result and result.stars else None

    def _draw_goals(self, canvas: Canvas, left: int, middle: int, level: Level) -> None:
        goals = zip(star_labels(level), stars_held(level, self.best), strict=True)
        for index, (label, is_held) in enumerate(goals):
            y = middle + (index - 1) * PITCH
            canvas.icon(star_icon(is_held, bool(self.best and self.best.assisted)), (left, y), 26)
            style = theme.STRONG.sized(18).tinted(theme.WHITE if is_held else theme.MUTED)
            canvas.text(label if index else "Win", (left + 20, y), style, room=GOALS_WIDTH - 62)


class Card(LevelButton):
    """A level's picture, its name or number, and its stars."""

    FOOT_HEIGHT = 34
    """The part of its height that is not picture."""

    @property
    def is_unwon(self) -> bool:
        return not self.best

    @property
    def frame(self) -> Rect:
        left, top, width, height = self.rect
        return Rect(left + 6, top + 6, width - 12, height - self.FOOT_HEIGHT)

    def draw_face(self, canvas: Canvas, style: theme.Style) -> None:
        frame = self.frame
        canvas.panel(frame, theme.NIGHT, 7)
        if self.level:
            draw_thumbnail(canvas, self.level, frame.inflate(-4, -4))
        else:
            canvas.icon("alert", frame.center, 44)
        at = (frame.left + 3, frame.bottom + 14)
        label = canvas.text(self.label, at, style.sized(20), room=frame.width - 4)
        if self.best:
            stars = Rect((0, 0), _STARS_SIZE)
            stars.midright = (frame.right + 2, at[1])
            if label.right > stars.left:  # The name needs the whole line.
                stars.bottomright = frame.bottomright
            canvas.panel(stars, theme.SLATE)
            draw_stars(canvas, stars.center, _STAR, self.best)


class CardPage(ListPage):
    """A grid of cards, over the details of the one in focus."""

    grids: Sequence[tuple[int, int]] = ((3, 2), (6, 3), (8, 4), (9, 5))
    """Columns and rows. The first that holds all the cards is used, or else the last."""
    cards: Sequence[Card]
    _focus, _wins_seen = 0, -1

    def enter(self) -> None:
        """Show the latest results. At first, and after a new win, focus the next level to win."""
        wins = Wins.of(self.app.profile)
        for card in self.cards:
            card.wins = wins
        unwon = [index for index, card in enumerate(self.cards) if card.is_unwon]
        if unwon and self._wins_seen != len(wins.best):
            self._focus = next((index for index in unwon if index >= self._focus), unwon[0])
        self._wins_seen = len(wins.best)
        fitting = (each for each in self.grids if prod(each) >= len(self.cards))
        self.places = split(CARDS, *next(fitting, self.grids[-1]), GAP)
        self.show_list(self.cards, self._focus)

    def cover(self) -> None:
        if self.menu.focused in self.listed:
            self._focus = self.listed.index(self.menu.focused)

    def draw_body(self, canvas: Canvas) -> None:
        super().draw_body(canvas)
        card = self.menu.focused
        if isinstance(card, Card) and card.level:
            canvas.panel(DETAILS, theme.SLATE)
            card.draw_details(canvas, DETAILS.inflate(-36, 0), card.level)


class PickerScene(CardPage):
    """The levels of one of the game's packs."""

    def __init__(self, app: App, pack_name: str) -> None:
        super().__init__(app)
        pack = all_packs()[pack_name]
        self.title = pack.title
        self.cards = [
            Card(app, str(number), partial(play_level, app, pack, level_id), level_id)
            for number, level_id in enumerate(pack.level_ids, 1)
        ]
