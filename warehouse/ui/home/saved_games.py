"""Choosing among the games that are in progress."""

from functools import partial
from itertools import islice

from pygame import Rect

from warehouse.profile import SavedGame
from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.home.tiles import Tile
from warehouse.ui.play.start import resume
from warehouse.ui.widgets.dialog import Dialog, Option
from warehouse.ui.widgets.menu import Button, grid
from warehouse.ui.widgets.page import BODY, ListPage

ROWS = list(islice(grid(Rect(BODY.topleft, (BODY.width - 184, 76)), gap=14), 6))
NO_GAMES = "None yet. A game that you leave unfinished waits for you here."


class SavedGamesScene(ListPage):
    """Lists the saved games, the latest first. Each can be continued or discarded."""

    title = "Saved games"
    places = tuple(
        place for row in ROWS for place in (row, Rect(row.right + 14, row.top + 14, 170, 48))
    )

    def enter(self) -> None:
        games = self.app.profile.saved_games()
        self.show_list([button for saved in games for button in self._row(saved)])

    def draw_body(self, canvas: Canvas) -> None:
        if not self.listed:
            canvas.icon("flag", (BODY.centerx, BODY.centery - 70), 96)
            canvas.text(NO_GAMES, (BODY.centerx, BODY.centery + 20), theme.STRONG, "center")

    def _row(self, saved: SavedGame) -> list[Button]:
        return [
            Tile(BODY, saved.title, partial(resume, self.app, saved), "flag", saved.detail),
            Button(BODY, "Discard", partial(self._confirm_discarding, saved)),
        ]

    def _confirm_discarding(self, saved: SavedGame) -> None:
        discard = partial(self.app.profile.discard_game, saved)
        options: list[Option] = [("Keep it", None), ("Discard it", discard)]
        dialog = Dialog(self.app, "Discard this game?", "Its stars and high score stay.", options)
        self.app.push(dialog)
