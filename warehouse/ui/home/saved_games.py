"""Choosing among the games that are in progress."""

from collections.abc import Iterable
from functools import partial
from itertools import islice

from pygame import Rect

from warehouse.profile import SavedGame
from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.home.picker import watch
from warehouse.ui.play.start import resume
from warehouse.ui.shell.scene import Action
from warehouse.ui.widgets.dialog import Dialog, Option
from warehouse.ui.widgets.menu import Button, grid
from warehouse.ui.widgets.page import BODY, ListPage

ROWS = list(islice(grid(Rect(BODY.topleft, (BODY.width - 184, 76)), gap=14), 6))
NO_GAMES = "None yet. A game that you leave unfinished waits for you here."


class Tile(Button):
    """An icon, a label, and a few words beneath it. A taller one has a larger label."""

    def __init__(self, rect: Rect, label: str, action: Action, icon: str, words: str) -> None:
        super().__init__(rect, label, action, icon)
        self.words = words

    def draw_face(self, canvas: Canvas, style: theme.Style) -> None:
        (left, middle), height = self.rect.midleft, self.rect.height
        canvas.icon(self.icon, (left + height / 2, middle), height * 0.7)
        x, room = left + height, self.rect.width - height - 8
        canvas.text(self.label, (x, middle - height * 0.17), style.sized(height * 0.4), room=room)
        small = theme.NOTE.sized(17).tinted(style.colour)
        canvas.text(self.words, (x, middle + height * 0.26), small, room=room)


class SavedGamesScene(ListPage):
    """Lists the saved games, the latest first. Each can be continued or discarded."""

    title = "Saved games"
    places = tuple(
        place for row in ROWS for place in (row, Rect(row.right + 14, row.top + 14, 170, 48))
    )

    def enter(self) -> None:
        games = self.app.profile.saved_games()
        self.show_list([button for saved in games for button in self._row(saved)])

    def set_menu(self, buttons: Iterable[Button], focus: int = 0) -> None:
        *others, last = buttons
        place = Rect(BODY.right - 170, self.back_button().rect.top, 170, 44)
        note = "Watch the game that you played last, and play on from anywhere in it."
        watch_last = Button(place, "Last game", self._watch_last_game, "rewind", note)
        super().set_menu([*others, watch_last, last], focus)

    def draw_body(self, canvas: Canvas) -> None:
        if not self.listed:
            canvas.icon("flag", (BODY.centerx, BODY.centery - 70), 96)
            canvas.text(NO_GAMES, (BODY.centerx, BODY.centery + 20), theme.STRONG, "center")

    def _row(self, saved: SavedGame) -> list[Button]:
        return [
            Tile(BODY, saved.title, partial(resume, self.app, saved), "flag", saved.detail),
            Button(BODY, "Discard", partial(self._confirm_discarding, saved)),
        ]

    def _watch_last_game(self) -> None:
        if replay := self.app.profile.last_game:
            watch(self.app, replay, "Your last game")
        else:
            self.app.toasts.show("There is no game to watch yet.")

    def _confirm_discarding(self, saved: SavedGame) -> None:
        discard = partial(self.app.profile.discard_game, saved)
        options: list[Option] = [("Keep it", None), ("Discard it", discard)]
        dialog = Dialog(self.app, "Discard this game?", "Its stars and high score stay.", options)
        self.app.push(dialog)
