"""A whole game in the Loading Dock, with its victory and game-over screens."""

from collections.abc import Sequence

from pygame import Rect

from warehouse.breakout import Game, Phase
from warehouse.breakout.level import Level
from warehouse.modes.generated import fresh_seed
from warehouse.modes.high_scores import DOCK_TABLE, RunningScore, TableEntry
from warehouse.profile import Score
from warehouse.ui.breakout import sprites
from warehouse.ui.breakout.hud import NO_SCORE
from warehouse.ui.breakout.play import DockPlay
from warehouse.ui.graphics import art, theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.menus.pause import leave_option
from warehouse.ui.menus.scores import ScoresScene, ask_for_name
from warehouse.ui.shell.app import App
from warehouse.ui.shell.scene import Action, Scene
from warehouse.ui.widgets.dialog import Dialog, Option


class WholeGame(DockPlay):
    """Level after level, for a high score. However it ends, the score is kept exactly once."""

    def __init__(self, app: App, seed: int | None) -> None:
        super().__init__(app, Game(fresh_seed() if seed is None else seed))
        self._seed = seed
        self._score = RunningScore()
        self._entry = TableEntry(app.profile, DOCK_TABLE)

    @property
    def _high_score(self) -> Score | None:
        if self.has_cheats:
            return None
        level = self.game.level
        return self._score.with_points(
            self.game.driver.score, f"Level {level.number}: {level.name}"
        )

    def update(self, seconds: float) -> None:
        if self.game.phase is Phase.PLAY and self.speed < 1:
            self._score.assist()
        super().update(seconds)

    def outcome(self) -> Scene:
        leave = leave_option(self.app, self.leave)
        if not self.game.finished:
            return NextLevel(self.app, self.game, leave)
        self._entry.save(self._high_score)
        options: list[Option] = [
            ("Play again", self.restart),
            ("High scores", self._show_scores),
            leave,
        ]
        return DockOutcome(self.app, self.game, self._news(), options, self.leave)

    def restart(self) -> None:
        self.app.replace(WholeGame(self.app, self._seed))

    def leave(self) -> None:
        self._end(then=self.app.pop)

    def autosave(self) -> None:
        self._entry.save(self._high_score)

    def close(self) -> None:
        self.autosave()
        super().close()

    def _end(self, then: Action) -> None:
        self._entry.save(self._high_score)
        ask_for_name(self.app, self._entry, then)

    def _show_scores(self) -> None:
        self._end(then=lambda: self.app.push(ScoresScene(self.app, DOCK_TABLE)))

    def _news(self) -> str:
        if self.has_cheats:
            return NO_SCORE
        if self._entry.place is not None:
            return "A new best score!" if self._entry.place == 0 else "A top ten score!"
        if table := self.app.profile.top_ten(DOCK_TABLE):
            return f"The score to beat is {table[0].points:,}."
        return "The last ball fell off the dock."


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
