"""A screen of levels to choose from, by their pictures."""

import time
from collections.abc import Sequence
from itertools import islice

from pygame import Rect

from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.home.cards import SIZE, Card
from warehouse.ui.widgets.menu import Button, grid
from warehouse.ui.widgets.page import BODY, ListPage

COLUMNS, ROWS, GAP = 8, 4, 11
SLICE, MOST_IN_A_FRAME = 0.005, 4  # The seconds that go to preparing cards, and their number.
DETAILS = Rect(BODY.left + 146, 598, BODY.width - 146, 108)


class CardPage(ListPage):
    """Cards whose pictures come a few in each frame, over the details of the one in focus."""

    places = tuple(islice(grid(Rect(BODY.topleft, SIZE), COLUMNS, GAP), COLUMNS * ROWS))
    _focus, _wins_seen, _is_drawn = 0, -1, False

    def cards(self) -> Sequence[Button]:
        """Return the cards of all the pages."""
        raise NotImplementedError

    @property
    def is_still(self) -> bool:
        return not self._unprepared()

    def enter(self) -> None:
        """Show the latest results. At first, and after a new win, focus the next level to win."""
        cards, results, to_win = self.cards(), self.app.profile.results(), []
        for index, card in enumerate(cards):
            if isinstance(card, Card):
                card.results = results
                to_win += [index] if card.is_to_win else []
        if to_win and self._wins_seen != len(results):
            self._focus = next((index for index in to_win if index >= self._focus), to_win[0])
        self._wins_seen, self._is_drawn = len(results), False
        self.show_list(cards, self._focus)

    def cover(self) -> None:
        if self.menu.focused in self.listed:
            self._focus = self.listed.index(self.menu.focused)

    def update(self, seconds: float) -> None:
        """Prepare a few more cards, but none past one that is still being read."""
        if not self._is_drawn:  # The frame that first draws a page has enough to do.
            return
        canvas, deadline = self.app.window.canvas, time.perf_counter() + SLICE
        for card in self._unprepared()[:MOST_IN_A_FRAME]:
            card.prepare(canvas)
            if not card.is_prepared(canvas) or time.perf_counter() > deadline:
                break

    def draw_body(self, canvas: Canvas) -> None:
        self._is_drawn = True
        card = self.menu.focused
        if isinstance(card, Card) and card.level:
            canvas.panel(DETAILS, theme.SLATE)
            card.draw_details(canvas, DETAILS.inflate(-36, 0), card.level)

    def _unprepared(self) -> list[Card]:
        """List the cards that are still blank, the one in focus first."""
        canvas, buttons = self.app.window.canvas, [self.menu.focused, *self.menu.buttons]
        return [card for card in buttons if isinstance(card, Card) and not card.is_prepared(canvas)]
