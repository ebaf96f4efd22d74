"""A screen of levels to choose from, by their pictures."""

import time
from collections.abc import Sequence
from math import ceil

import pygame
from pygame import Rect, Vector2

from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.home.cards import SIZE, WATCH_KEYS, Card
from warehouse.ui.input.keys import any_pad
from warehouse.ui.widgets.menu import Button, grid
from warehouse.ui.widgets.page import BODY, TabbedPage

COLUMNS, GAP = 8, 11
CARDS_IN_A_PAGE = 30  # With New and More, they fill four rows.
SLICE, MOST_IN_A_FRAME = 0.005, 4  # The seconds that go to preparing cards, and their number.
_DETAILS = Rect(BODY.left + 146, 598, BODY.width - 146, 106)


class CardPage(TabbedPage):
    """Tabs of cards, a page of them at a time, whose pictures come a few in each frame."""

    _wins_seen = -1

    def cards(self) -> Sequence[Card]:
        """Return all the cards of the open tab."""
        raise NotImplementedError

    def first_buttons(self) -> list[Button]:
        """Return what comes before the cards, on every page of the open tab."""
        return []

    @property
    def is_still(self) -> bool:
        return not self._unprepared()

    def enter(self) -> None:
        """Show the latest results. At first, and after a new win, focus the next level to win."""
        self._lay_out()
        if self._wins_seen != len(self.results):
            self._wins_seen = len(self.results)
            self.focus_a_level_to_win()

    def open(self, tab: int) -> None:
        self._page = 0
        super().open(tab)

    def focus_a_level_to_win(self) -> None:
        """Look on from the focus, and then from the start."""
        cards, focus = self._cards, self.menu.focused
        start = cards.index(focus) if focus in cards else 0
        if card := next((each for each in (*cards[start:], *cards) if each.is_to_win), None):
            self.focus_card(card)

    def focus_card(self, card: Card) -> None:
        if card not in self.menu.buttons:
            self._page = self._cards.index(card) // CARDS_IN_A_PAGE
            self._lay_out()
        self.menu.focused = card

    def buttons(self) -> list[Button]:
        self._cards, self.results = self.cards(), self.app.profile.results()
        self._is_drawn = False
        for card in self._cards:
            card.results = self.results
        pages = max(1, ceil(len(self._cards) / CARDS_IN_A_PAGE))
        self._page %= pages
        buttons = self.first_buttons()
        buttons += self._cards[self._page * CARDS_IN_A_PAGE :][:CARDS_IN_A_PAGE]
        if pages > 1:
            note = f"This is page {self._page + 1} of {pages}."
            buttons.append(Button(Rect((0, 0), SIZE), "More", self._turn_page, note=note))
        places = grid(Rect(BODY.topleft, SIZE), COLUMNS, GAP)
        for button in buttons:
            button.rect = next(places)
        return buttons

    def update(self, seconds: float) -> None:
        """Prepare a few more cards, but none past one that is still being read."""
        if not self._is_drawn:  # The frame that first draws a page has enough to do.
            return
        canvas, deadline = self.app.window.canvas, time.perf_counter() + SLICE
        for card in self._unprepared()[:MOST_IN_A_FRAME]:
            card.prepare(canvas)
            if not card.is_prepared(canvas) or time.perf_counter() > deadline:
                break

    def press(self, key: str) -> None:
        card = self.menu.focused
        if not (isinstance(card, Card) and card.press(self.app, any_pad(key))):
            super().press(key)

    def click(self, at: Vector2, button: int) -> None:
        if button == pygame.BUTTON_RIGHT and self.menu.point(at):
            self.press(WATCH_KEYS[0])
        super().click(at, button)

    def draw_body(self, canvas: Canvas) -> None:
        self._is_drawn = True
        card = self.menu.focused
        if isinstance(card, Card) and card.level:
            canvas.panel(_DETAILS, theme.SLATE)
            card.draw_details(canvas, _DETAILS.inflate(-44, 0), card.level)

    def _unprepared(self) -> list[Card]:
        """List the cards that are still blank, the one in focus first."""
        canvas, buttons = self.app.window.canvas, [self.menu.focused, *self.menu.buttons]
        return [card for card in buttons if isinstance(card, Card) and not card.is_prepared(canvas)]

    def _lay_out(self) -> None:
        """Make the menu afresh, and keep the focus in its place."""
        focus = self.menu.buttons.index(self.menu.focused)
        super().open(self.tab)
        self.menu.focused = self.menu.buttons[min(focus, len(self.menu.buttons) - 1)]

    def _turn_page(self) -> None:
        self._page += 1
        self._lay_out()
        self.menu.focused = self.menu.buttons[-2]
