"""The victory screen and the game-over screen."""

from functools import partial
from math import pi, sin

from pygame import Rect

from warehouse.gameplay.scoring import stars, tally
from warehouse.modes.attempt import Attempt
from warehouse.rules import State
from warehouse.ui.graphics import art, theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.input.controls import Shortcut
from warehouse.ui.menus.pause import confirm_ending, leave_option
from warehouse.ui.play import hud
from warehouse.ui.play.replay import ReplayScene
from warehouse.ui.shell.app import App
from warehouse.ui.shell.scene import Action
from warehouse.ui.widgets import legend
from warehouse.ui.widgets.dialog import Dialog, Option

STAR_GAP = 0.3  # Seconds between one star's arrival and the next.
MOST_MONSTERS_SHOWN = 6


class Outcome(Dialog):
    """Says how a stage ended, and offers what can come next."""

    appears_unasked = True

    def __init__(
        self, app: App, attempt: Attempt, advance: Action, restart: Action, leave: Action
    ) -> None:
        self._attempt = attempt
        self._leave = leave
        self._age = 0.0
        game = attempt.game
        self._won = game.stage.state is State.WON
        self._stars = stars(game.level, game.stage)
        next_label = attempt.run.mode.next_label(game.stage)
        options: list[Option] = [(next_label, advance)] if next_label else []
        options += [
            ("Play it again" if self._won else "Try again", restart),
            ("Watch the replay", lambda: app.push(ReplayScene(app, game.recording()))),
            leave_option(app, leave),
        ]
        self.colour = theme.YELLOW if self._won else theme.RED
        title = "Warehouse cleared!" if self._won else "Game over"
        super().__init__(app, title, options=options, body_height=288 if self._won else 190)
        self.stay_open_for("Watch the replay")

    @property
    def is_still(self) -> bool:
        return self._age > STAR_GAP * (len(self._stars) + 1)

    def back(self) -> None:
        run, stage = self._attempt.run, self._attempt.game.stage
        if run.is_leaving_costly(stage):
            confirm_ending(self.app, run.points(stage), partial(self.choose, self._leave))
        else:
            self.choose(self._leave)

    def press(self, key: str) -> None:
        shortcut = Shortcut.of(key)
        takes_loss_back = shortcut in (Shortcut.UNDO, Shortcut.HINT) and not self._won
        if shortcut is Shortcut.RESTART or takes_loss_back:
            self.choose(lambda: self.app.scene.press(key))
        else:
            super().press(key)

    def update(self, seconds: float) -> None:
        arrived = int(self._age / STAR_GAP)
        self._age += seconds
        has_another_arrived = int(self._age / STAR_GAP) > arrived
        if has_another_arrived and arrived < len(self._stars) and self._stars[arrived]:
            self.app.speaker.play("star")

    def draw_body(self, canvas: Canvas) -> None:
        if self._won:
            self._draw_stars(canvas)
            self._draw_tally(canvas)
        else:
            self._draw_loss(canvas)

    def _draw_stars(self, canvas: Canvas) -> None:
        level = self._attempt.game.level
        par = f"Par {hud.duration(level, level.par)}" if level.par else "No par to beat"
        for index, label in enumerate(("Won", "No life lost", par)):
            x, y = self.body.centerx + (index - 1) * 150, self.body.top + 36
            share = 1 if self.app.settings.reduced_motion else min(1, self._age / STAR_GAP - index)
            canvas.icon("star_empty", (x, y), 72)
            if self._stars[index] and share > 0:
                canvas.icon("star", (x, y), 4 * round(19 * share + 9 * sin(pi * share)))
            canvas.text(label, (x, y + 54), theme.NOTE, "center", 145)

    def _draw_tally(self, canvas: Canvas) -> None:
        game = self._attempt.game
        score = tally(game.stage)
        card = Rect(self.body.left + 40, self.body.top + 114, self.body.width - 80, 156)
        canvas.panel(card)
        total = "Assisted total" if self._attempt.run.score.is_assisted else "Total"
        if self._attempt.is_best:
            total += ": a new best!"
        rows = [
            ("Monsters", score.monsters),
            ("Several in one trap", score.groups),
            (f"Done in {hud.duration(game.level, game.stage.tick)}", score.time),
            (total, score.total),
        ]
        for index, (label, points) in enumerate(rows):
            is_total = index == len(rows) - 1
            y = card.top + 26 + 32 * index + (8 if is_total else 0)
            style = theme.BUTTON.tinted(theme.YELLOW) if is_total else theme.BODY
            canvas.text(label, (card.left + 20, y), style, room=260)
            canvas.text(f"{points:,}", (card.right - 20, y), style, "midright")

    def _draw_loss(self, canvas: Canvas) -> None:
        stage, (x, top) = self._attempt.game.stage, self.body.midtop
        shown = stage.monsters[:MOST_MONSTERS_SHOWN]
        for index, monster in enumerate(shown):
            canvas.icon(
                art.icon_of(type(monster)), (x + (index - (len(shown) - 1) / 2) * 72, top + 34), 68
            )
        points = self._attempt.run.points(stage)
        text = f"{len(stage.kills)} down, {len(stage.monsters)} to go.  Score {points:,}"
        canvas.text(text, (x, top + 100), theme.STRONG, "center", self.body.width)
        legend.strip(canvas, [([Shortcut.UNDO.key], "Take it back, and play on")], (x, top + 148))
