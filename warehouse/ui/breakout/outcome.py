"""The Loading Dock's victory screen and game-over screen."""

from collections.abc import Sequence

from pygame import Rect

from warehouse.breakout import Game, Phase
from warehouse.breakout.level import Level
from warehouse.ui.breakout import sprites
from warehouse.ui.graphics import art, theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.shell.app import App
from warehouse.ui.shell.scene import Action
from warehouse.ui.widgets.dialog import Dialog, Option


class DockOutcome(Dialog):
    """Says how a level ended, with the score and a line of `news`. Escape does `escape`."""

    PICTURE_HEIGHT = 84
    appears_unasked = True

    def __init__(
        self, app: App, game: Game, news: str, options: Sequence[Option], escape: Action
    ) -> None:
        is_won = game.phase is Phase.VICTORY
        self.colour = theme.YELLOW if is_won else theme.RED
        title = "Dock cleared!" if is_won else "Game over"
        super().__init__(app, title, news, options, body_height=self.PICTURE_HEIGHT + 136)
        self._game = game
        self._escape = escape
        self._icon = "trophy" if is_won else "heart_empty"

    def back(self) -> None:
        self.choose(self._escape)

    def draw_body(self, canvas: Canvas) -> None:
        self.draw_picture(canvas, Rect(self.body.topleft, (self.body.width, self.PICTURE_HEIGHT)))
        x, y = self.body.centerx, self.body.top + self.PICTURE_HEIGHT
        canvas.text(self.message, (x, y + 20), theme.STRONG, "center", self.body.width)
        card = Rect(x - 190, y + 46, 380, 72)
        canvas.panel(card)
        driver = self._game.driver
        facts = {"LEVEL": self._game.level.number, "SCORE": driver.score, "LIVES": driver.lives}
        for index, (label, value) in enumerate(facts.items()):
            column = x + 120 * (index - 1)
            canvas.text(label, (column, card.top + 18), theme.LABEL.sized(14), "center")
            canvas.text(f"{value:,}", (column, card.top + 46), theme.HEADING, "center", 116)

    def draw_picture(self, canvas: Canvas, room: Rect) -> None:
        canvas.icon(self._icon, room.center, room.height)


class NextLevel(DockOutcome):
    """A victory with more to come, which shows the next level. Escape goes on to it."""

    PICTURE_HEIGHT = 174

    def __init__(self, app: App, game: Game, leave: Option) -> None:
        self._level: Level = game.next_level
        options = [("Next level", game.proceed), leave]
        super().__init__(app, game, f"Next: {self._level.name}", options, game.proceed)

    def draw_picture(self, canvas: Canvas, room: Rect) -> None:
        picture = sprites.thumbnail(self._level, canvas.length(14))
        art.stamp(canvas.surface, picture, canvas.to_pixel(room.center))
