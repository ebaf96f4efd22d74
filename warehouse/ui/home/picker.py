"""Choosing a level, by its picture."""

from functools import partial
from pathlib import Path

import pygame
from pygame import Rect, Vector2

from warehouse.levels import Level, LevelError, read_level
from warehouse.levels.catalog import built_in
from warehouse.levels.format.reader import read_file
from warehouse.levels.packs import level_ids
from warehouse.profile import Result
from warehouse.ui.board.thumbnail import thumbnail
from warehouse.ui.editor import open_editor
from warehouse.ui.graphics import art, theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.input.keys import any_pad
from warehouse.ui.play import hud
from warehouse.ui.play.replay import ReplayScene
from warehouse.ui.play.runs import run_of
from warehouse.ui.play.start import open_file, own_id, start
from warehouse.ui.shell.app import App
from warehouse.ui.shell.scene import Action
from warehouse.ui.widgets import legend
from warehouse.ui.widgets.dialog import Dialog
from warehouse.ui.widgets.menu import Button, grid
from warehouse.ui.widgets.page import BODY, TabbedPage

SHELVES = {"campaign": "Campaign", "puzzles": "Puzzles", "own": "My levels"}
COLUMNS, A_PAGE = 8, 32
WATCH_KEYS, EDIT_KEYS = ("v", "pad_y"), ("e", "pad_x")


def watch(app: App, replay: str, caption: str) -> None:
    """Play a replay out of the profile, which a newer version of the game may have written."""
    try:
        app.push(ReplayScene(app, read_level(replay), caption))
    except LevelError as error:
        app.push(Dialog(app, "Cannot play that", error.problem.describe("The replay")))


class Card(Button):
    """A level's picture, its name or number, and its stars. Without a level, it is a bad file."""

    def __init__(
        self, rect: Rect, label: str, action: Action, level: Level | None, best: Result | None
    ) -> None:
        super().__init__(rect, label, action)
        self.level = level
        self.best = best
        self.path: Path | None = None

    def draw_face(self, canvas: Canvas, style: theme.Style) -> None:
        frame = Rect(self.rect.left + 6, self.rect.top + 6, self.rect.width - 12, 76)
        canvas.panel(frame, theme.NIGHT, 7)
        if self.level:
            picture = thumbnail(self.level.rows, *canvas.pixels(frame.inflate(-4, -4)).size)
            art.stamp(canvas.surface, picture, canvas.to_pixel(frame.center))
        else:
            canvas.icon("alert", frame.center, 44)
        y = self.rect.bottom - 14
        canvas.text(self.label, (frame.left + 3, y), style.sized(20), room=frame.width - 68)
        if not self.best:
            return
        canvas.panel(Rect(frame.right - 66, y - 11, 68, 22), theme.SLATE)
        for index in range(3):
            earned = index < self.best.stars
            canvas.icon("star" if earned else "star_empty", (frame.right - 52 + 20 * index, y), 19)


class PickerScene(TabbedPage):
    """The campaign, the puzzles and the player's own levels. Any of them can be started."""

    title = "Levels"

    def __init__(self, app: App, pack_name: str) -> None:
        self._page = 0
        self._wins_seen = -1
        super().__init__(app, list(SHELVES.values()), list(SHELVES).index(pack_name))

    def enter(self) -> None:
        """Show the latest results. At first, and after a new win, focus the next level to win."""
        focus = self.menu.buttons.index(self.menu.focused)
        self.open(self.tab)
        buttons = self.menu.buttons
        if self._wins_seen != len(self._results):
            self._wins_seen, focus = len(self._results), max(focus, len(self.tabs))
            cards = [card for card in buttons[focus:] if isinstance(card, Card) and not card.best]
            focus = buttons.index(cards[0]) if cards else focus
        self.menu.focused = buttons[min(focus, len(buttons) - 1)]

    def buttons(self) -> list[Button]:
        self._results = self.app.profile.results()
        self._places = grid(Rect(BODY.topleft, (138, 110)), COLUMNS, 11)
        name = list(SHELVES)[self.tab]
        if name == "own":
            return self._own_buttons()
        return [self._built_in_card(level_id) for level_id in level_ids(name)]

    def press(self, key: str) -> None:
        card = self.menu.focused
        if isinstance(card, Card) and any_pad(key) in WATCH_KEYS and card.best:
            watch(self.app, card.best.replay, "Your best")
        elif isinstance(card, Card) and any_pad(key) in EDIT_KEYS and card.level and card.path:
            open_editor(self.app, card.path)
        else:
            super().press(key)

    def click(self, at: Vector2, button: int) -> None:
        if button == pygame.BUTTON_RIGHT and self.menu.point(at):
            self.press(WATCH_KEYS[0])
        super().click(at, button)

    def draw_body(self, canvas: Canvas) -> None:
        card = self.menu.focused
        if not (isinstance(card, Card) and card.level):
            return
        box = Rect(BODY.left + 146, 598, BODY.width - 146, 106)
        canvas.panel(box, theme.SLATE)
        left, right = box.left + 22, box.right - 22
        canvas.text(
            card.level.title or card.label,
            (left, box.top + 26),
            theme.HEADING.tinted(theme.YELLOW),
            room=480,
        )
        canvas.text(card.level.tip, (left, box.top + 58), theme.BODY, room=box.width - 44)
        if card.level.par:
            canvas.text(
                f"Par {hud.duration(card.level, card.level.par)}", (left, box.top + 86), theme.NOTE
            )
        if best := card.best:
            text = f"Best: {best.points:,} points in {hud.duration(card.level, best.ticks)}"
            canvas.text(
                text + " (assisted)" * best.assisted,
                (right, box.top + 26),
                theme.STRONG,
                "midright",
            )
            legend.entry(
                canvas,
                WATCH_KEYS[:1],
                "or right click: watch your best",
                (right - 280, box.top + 86),
            )
        if card.path:
            legend.entry(canvas, EDIT_KEYS[:1], "Edit", (right - 380, box.top + 86))

    def _built_in_card(self, level_id: str) -> Card:
        players = self.app.players if level_id.startswith("campaign") else 1
        return Card(
            next(self._places),
            level_id[-2:].lstrip("0"),
            lambda: start(self.app, run_of(level_id, players)),
            built_in(level_id),
            self._results.get(level_id),
        )

    def _own_buttons(self) -> list[Button]:
        paths, room = self.app.profile.own_levels(), A_PAGE - 2
        pages = max(1, -(-len(paths) // room))
        self._page %= pages
        note = "Make a level of your own. You can also drop a level file on the window."
        buttons = [Button(next(self._places), "New", partial(open_editor, self.app), note=note)]
        buttons += map(self._own_card, paths[self._page * room :][:room])
        if pages > 1:
            buttons.append(Button(next(self._places), "More", self._turn_page))
        return buttons

    def _own_card(self, path: Path) -> Card:
        try:
            level = read_file(path).level
        except LevelError:
            level = None
        best = self._results.get(own_id(level)) if level else None
        card = Card(next(self._places), path.stem, partial(open_file, self.app, path), level, best)
        card.path = path
        card.note = "" if level else "This file cannot be read. Choose it to see why."
        return card

    def _turn_page(self) -> None:
        self._page += 1
        self.enter()
