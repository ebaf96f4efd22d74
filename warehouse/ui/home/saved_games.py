"""Choosing among the games that are in progress."""

from functools import partial
from math import ceil

from pygame import Rect

from warehouse.profile import SavedGame
from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.home.tiles import Tile
from warehouse.ui.play.start import resume
from warehouse.ui.widgets.dialog import Dialog, Option
from warehouse.ui.widgets.menu import Button, grid
from warehouse.ui.widgets.page import BODY, Page

IN_A_PAGE = 6
DISCARD_WIDTH = 170
NO_GAMES = "None yet. A game that you leave unfinished waits for you here."


class SavedGamesScene(Page):
    """Lists the saved games, the latest first. Each can be continued or discarded."""

    title = "Saved games"
    _page = 0

    def enter(self) -> None:
        games = self.app.profile.saved_games()
        pages = max(1, ceil(len(games) / IN_A_PAGE))
        self._page %= pages
        first = self._page * IN_A_PAGE
        shown = games[first : first + IN_A_PAGE]
        rows = grid(Rect(BODY.topleft, (BODY.width - DISCARD_WIDTH - 14, 76)), gap=14)
        buttons = [button for saved in shown for button in self._row(next(rows), saved)]
        if pages > 1:
            place = Rect(BODY.right - DISCARD_WIDTH, 656, DISCARD_WIDTH, 44)
            label = "Older" if self._page < pages - 1 else "Latest"
            buttons.append(Button(place, label, self._turn_page))
        self._is_empty = not games
        self.set_menu([*buttons, self.back_button()])

    def draw_body(self, canvas: Canvas) -> None:
        if self._is_empty:
            canvas.icon("flag", (BODY.centerx, BODY.centery - 70), 96)
            canvas.text(NO_GAMES, (BODY.centerx, BODY.centery + 20), theme.STRONG, "center")

    def _row(self, place: Rect, saved: SavedGame) -> list[Button]:
        beside = Rect(BODY.right - DISCARD_WIDTH, place.top + 14, DISCARD_WIDTH, 48)
        return [
            Tile(place, saved.title, partial(resume, self.app, saved), "flag", saved.detail),
            Button(beside, "Discard", partial(self._confirm_discarding, saved)),
        ]

    def _confirm_discarding(self, saved: SavedGame) -> None:
        discard = partial(self.app.profile.discard_game, saved)
        options: list[Option] = [("Keep it", None), ("Discard it", discard)]
        dialog = Dialog(self.app, "Discard this game?", "Its stars and high score stay.", options)
        self.app.push(dialog)

    def _turn_page(self) -> None:
        self._page += 1
        self.enter()
        self.menu.focused = self.menu.buttons[-2]
