"""Choosing among the games that are in progress."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from warehouse.profile import SavedGame
from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.home.picker import watch
from warehouse.ui.play.start import resume
from warehouse.ui.shell.scene import Action
from warehouse.ui.widgets.dialog import Dialog, Option
from warehouse.ui.widgets.menu import Button, split
from warehouse.ui.widgets.page import BODY, FOOT, ListPage

ROWS = split(Rect(BODY.topleft, (BODY.width - 184, BODY.height)), 1, 6, gap=14)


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
    when_empty = "flag", "None yet. A game that you leave unfinished waits for you here."
    places = tuple(
        place for row in ROWS for place in (row, Rect(row.right + 14, row.top + 14, 170, 48))
    )

    def enter(self) -> None:
        games = self.app.profile.saved_games()
        self.show_list([button for saved in games for button in self._row(saved)])

    def other_buttons(self, shown: Sequence[Button]) -> list[Button]:
        place = Rect(FOOT.right - 170, FOOT.top, 170, FOOT.height)
        note = "Watch the game that you played last, and play on from anywhere in it."
        return [Button(place, "Last game", self._watch_last_game, "film", note)]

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
        message = f"{saved.title}. {saved.detail}. Its stars and high score stay."
        self.app.push(Dialog(self.app, "Discard this game?", message, options))
