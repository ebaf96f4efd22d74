"""Choosing a level, by its picture."""

import re
import time
import unicodedata
from collections.abc import Hashable
from functools import partial
from math import ceil
from pathlib import Path

import pygame
from pygame import Rect, Vector2

from warehouse.levels import Level
from warehouse.levels.packs import Pack
from warehouse.modes import run_of
from warehouse.modes.pack import scored_packs
from warehouse.ui.editor import open_editor
from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.home import cards
from warehouse.ui.home.cards import Card, FileCard
from warehouse.ui.input.keys import any_pad
from warehouse.ui.play.files import open_file
from warehouse.ui.play.replay import ReplayScene
from warehouse.ui.play.start import start
from warehouse.ui.play.wording import duration, star_labels
from warehouse.ui.shell.app import App
from warehouse.ui.widgets import legend
from warehouse.ui.widgets.loading import open_text, stamp_of
from warehouse.ui.widgets.menu import Button, grid
from warehouse.ui.widgets.page import BODY, TabbedPage

OWN_TAB = "My levels"
COLUMNS, GAP = 8, 11
CARDS_IN_A_PAGE = 30  # With New and More, they fill four rows.
SLICE = 0.01  # Seconds of a frame that go to preparing cards.
WATCH_KEYS, EDIT_KEYS = ("v", "pad_y"), ("e", "pad_x")
_DETAILS = Rect(BODY.left + 146, 598, BODY.width - 146, 106)


def carded_packs() -> list[Pack]:
    """Return the packs that the picker shows. One with a story has the map instead."""
    return [pack for pack in scored_packs() if not pack.chapters]


def watch(app: App, replay: str, caption: str) -> None:
    """Play a replay out of the profile, which a newer version of the game may have written."""
    open_text(app, replay, caption, lambda read: app.push(ReplayScene(app, read.level, caption)))


def natural_order(path: Path) -> tuple[list[str | int], str]:
    """Sort files as people do: with no regard to case or accents, and with 2 before 10."""
    letters = unicodedata.normalize("NFKD", path.stem.casefold())
    parts = re.split(r"(\d+)", "".join(c for c in letters if not unicodedata.combining(c)))
    return [int(part) if part.isdecimal() else part for part in parts], path.name


class PickerScene(TabbedPage):
    """A tab for each pack that is played for stars, and one for the player's own levels."""

    title = "Levels"

    def __init__(self, app: App, pack_name: str) -> None:
        self._packs = carded_packs()
        self._made: dict[Hashable, Card] = {}  # Kept, so that no level is read twice.
        self._page = 0
        self._wins_seen = -1
        tab = [pack.name for pack in self._packs].index(pack_name)
        super().__init__(app, [*(pack.title for pack in self._packs), OWN_TAB], tab)

    @property
    def is_still(self) -> bool:
        return not self._unprepared()

    def enter(self) -> None:
        """Show the latest results. At first, and after a new win, focus the next level to win."""
        focus = self.menu.buttons.index(self.menu.focused)
        super().open(self.tab)
        if self._wins_seen != len(self._results) and self._turn_to_an_unwon_level():
            focus = 0
        buttons = self.menu.buttons
        if self._wins_seen != len(self._results):
            self._wins_seen, focus = len(self._results), max(focus, len(self.tabs))
            unwon = [card for card in buttons[focus:] if isinstance(card, Card) and not card.best]
            focus = buttons.index(unwon[0]) if unwon else focus
        self.menu.focused = buttons[min(focus, len(buttons) - 1)]

    def open(self, tab: int) -> None:
        self._page = 0
        super().open(tab)

    def buttons(self) -> list[Button]:
        self._results = self.app.profile.results()
        self._is_drawn = False
        places = grid(Rect(BODY.topleft, cards.SIZE), COLUMNS, GAP)
        buttons: list[Button] = []
        if self.tab < len(self._packs):
            listed = self._pack_cards(self._packs[self.tab])
        else:
            listed = self._own_cards()
            note = "Make a level of your own. You can also drop a level file on the window."
            buttons.append(Button(next(places), "New", partial(open_editor, self.app), note=note))
        pages = max(1, ceil(len(listed) / CARDS_IN_A_PAGE))
        self._page %= pages
        first = self._page * CARDS_IN_A_PAGE
        for card in listed[first : first + CARDS_IN_A_PAGE]:
            card.rect, card.results = next(places), self._results
            buttons.append(card)
        if pages > 1:
            buttons.append(Button(next(places), "More", self._turn_page))
        return buttons

    def update(self, seconds: float) -> None:
        """Prepare a few more cards, but none past one that is still being read."""
        if not self._is_drawn:  # The frame that first draws a page has enough to do.
            return
        canvas, deadline = self.app.window.canvas, time.perf_counter() + SLICE
        for card in self._unprepared():
            card.prepare(canvas)
            if not card.is_prepared(canvas) or time.perf_counter() > deadline:
                break

    def press(self, key: str) -> None:
        card = self.menu.focused
        if isinstance(card, Card) and any_pad(key) in WATCH_KEYS and card.best:
            watch(self.app, card.best.replay, "Your best")
        elif isinstance(card, FileCard) and any_pad(key) in EDIT_KEYS:
            open_editor(self.app, card.path)
        else:
            super().press(key)

    def click(self, at: Vector2, button: int) -> None:
        if button == pygame.BUTTON_RIGHT and self.menu.point(at):
            self.press(WATCH_KEYS[0])
        super().click(at, button)

    def draw_body(self, canvas: Canvas) -> None:
        self._is_drawn = True
        card = self.menu.focused
        if isinstance(card, Card) and card.level:
            _draw_details(canvas, card, card.level)

    def _unprepared(self) -> list[Card]:
        """List the cards that are still blank, the one in focus first."""
        canvas, buttons = self.app.window.canvas, [self.menu.focused, *self.menu.buttons]
        return [card for card in buttons if isinstance(card, Card) and not card.is_prepared(canvas)]

    def _pack_cards(self, pack: Pack) -> list[Card]:
        def play(level_id: str) -> None:
            start(self.app, run_of(level_id, min(self.app.players, pack.most_players)))

        return [
            self._made.setdefault(level_id, Card(str(number), partial(play, level_id), level_id))
            for number, level_id in enumerate(pack.level_ids, 1)
        ]

    def _own_cards(self) -> list[Card]:
        play = partial(open_file, self.app)
        return [
            self._made.setdefault((path, stamp_of(path)), FileCard(path, partial(play, path)))
            for path in sorted(self.app.profile.own_levels(), key=natural_order)
        ]

    def _turn_to_an_unwon_level(self) -> bool:
        """Leave a page of a pack that is all won, and say whether the page was turned."""
        level_ids = self._packs[self.tab].level_ids if self.tab < len(self._packs) else []
        unwon = (index for index, each in enumerate(level_ids) if each not in self._results)
        pages = [index // CARDS_IN_A_PAGE for index in unwon]
        if not pages or self._page in pages:
            return False
        self._page = pages[0]
        super().open(self.tab)
        return True

    def _turn_page(self) -> None:
        self._page += 1
        self.enter()


def _draw_details(canvas: Canvas, card: Card, level: Level) -> None:
    """Say what there is to say of the card in focus, in three lines."""
    canvas.panel(_DETAILS, theme.SLATE)
    box = _DETAILS.inflate(-44, 0)
    top, middle, bottom = (box.top + offset for offset in (26, 58, 86))
    title_room = box.width
    if best := card.best:
        text = f"Best: {best.points:,} points in {duration(level, best.ticks)}"
        text += " (assisted)" if best.assisted else ""
        title_room -= canvas.text(text, (box.right, top), theme.STRONG, "midright").width + GAP
        advice = "or right click: watch your best"
        legend.entry(canvas, WATCH_KEYS[:1], advice, (box.right - 280, bottom))
    heading = theme.HEADING.tinted(theme.YELLOW)
    canvas.text(level.title or card.label, (box.left, top), heading, room=title_room)
    canvas.text(level.tip, (box.left, middle), theme.BODY, room=box.width)
    _, *goals = star_labels(level)
    canvas.text(f"Stars: {'. '.join(['Win', *goals])}.", (box.left, bottom), theme.NOTE, room=590)
    if isinstance(card, FileCard):
        legend.entry(canvas, EDIT_KEYS[:1], "Edit", (box.right - 380, bottom))
