"""The victory screen and the game-over screen."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from math import pi, sin
from typing import TYPE_CHECKING

from pygame import Rect

from warehouse.gameplay.stars import stars
from warehouse.levels import Level
from warehouse.modes.figures import monsters_down
from warehouse.modes.pack import PackMode
from warehouse.rules import State
from warehouse.ui.graphics import art, theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.input.controls import Shortcut
from warehouse.ui.menus.pause import leave_option
from warehouse.ui.play import team_card
from warehouse.ui.play.replay import ReplayScene
from warehouse.ui.play.story.ending import Ending
from warehouse.ui.play.wording import duration, star_labels
from warehouse.ui.widgets.dialog import Dialog, Option
from warehouse.ui.widgets.menu import Button
from warehouse.ui.widgets.stars import star_icon

if TYPE_CHECKING:
    from warehouse.ui.play.scene import PlayScene

STAR_GAP = 0.3  # Seconds between one star's arrival and the next.
MOST_MONSTERS_SHOWN = 6
STARS_HEIGHT, TALLY_ROW, TALLY_TRIM, LOSS_HEIGHT = 128, 30, 28, 134
WATCH, SOLUTION = "Watch the replay", "Show a solution"
JOIN_IN, DROP_OUT = "Player 2: join in", "Player 2: drop out"


class Outcome(Dialog):
    """Says how a stage ended, and offers what can come next."""

    appears_unasked = True

    def __init__(self, play: PlayScene) -> None:
        app, session = play.app, play.session
        self.app, self._play, self._session = app, play, session
        self._age = 0.0
        game = session.game
        self._won = game.stage.state is State.WON
        self._stars = stars(game.level, game.stage)
        self.colour = theme.YELLOW if self._won else theme.RED
        win_height = STARS_HEIGHT + TALLY_ROW * len(self.tally_rows()) + TALLY_TRIM + 16
        height = win_height if self._won else LOSS_HEIGHT
        super().__init__(app, self._title(), "", list(self._choices()), height)
        self.stay_open_for(WATCH, SOLUTION)
        first = self.menu.buttons[0].rect
        self._team_card = Rect((0, 0), team_card.SIZE)
        self._team_card.bottomright = (self.frame.left - 24, first.top - 16)
        if session.mode.may_change_players:
            place = Rect(self._team_card.left, first.top, self._team_card.width, first.height)
            label = DROP_OUT if len(game.stage.players) > 1 else JOIN_IN
            self.menu.buttons.append(Button(place, label, self._join_or_leave, art.SEAT_ICONS[1]))

    @property
    def is_still(self) -> bool:
        return self._age > STAR_GAP * (len(self._stars) + 1)

    def back(self) -> None:
        self.choose(self._play.leave)

    def press(self, key: str) -> None:
        shortcut = self.shortcut(key)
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
        if len(self._session.game.stage.players) > 1:
            teamwork = self._session.game.teamwork
            team_card.draw_team_card(canvas, self._team_card, "WHO DID WHAT", teamwork)
        if self._won:
            self._draw_stars(canvas)
            self._draw_tally(canvas)
        else:
            self._draw_loss(canvas)

    def tally_rows(self) -> list[tuple[str, int]]:
        """Say where the points came from, and last their total."""
        level, stage = self._session.game.level, self._session.game.stage
        score = stage.score
        total = "Assisted total" if self._session.score.assisted else "Total"
        parts = [
            ("Monsters", score.monsters),
            ("Live traps", score.live_traps),
            ("Multipliers", score.streaks),
            ("Several at once", score.groups),
            ("Bonus", score.bonus),
            (f"Done in {duration(level, stage.tick)}", score.time),
        ]
        best = ": a new best!" if self._session.is_best else ""
        earned = [(label, points) for label, points in parts if points]
        return [*earned, (total + best, score.total)]

    def _title(self) -> str:
        mode = self._session.mode
        if not self._won:
            return "Game over"
        return mode.closes.victory if isinstance(mode, PackMode) and mode.closes else "Cleared!"

    def _choices(self) -> Iterator[Option]:
        app, play, session, mode = self.app, self._play, self._session, self._session.mode
        if self._won and isinstance(mode, PackMode) and mode.is_last and mode.pack.ending:
            yield "Clock off", lambda: app.push(Ending(app, mode.pack, play.leave))
        elif label := mode.next_label(session.game.stage):
            yield label, partial(play.go_on, session.advance)
        if not self._won:
            yield "Try again", play.restart
            yield f"Take it back ({app.controls.label_of(Shortcut.UNDO)})", play.pace.take_back
            if solution := mode.solution:
                yield SOLUTION, partial(self._show_solution, solution)
            if session.is_stuck and mode.can_be_skipped:
                yield "Skip this level", partial(play.go_on, session.skip)
        elif not mode.retry_is_assisted:
            yield "Play it again", play.restart
        yield WATCH, lambda: app.push(ReplayScene(app, session.game.recording()))
        yield leave_option(app, play.leave, session.is_kept)

    def _show_solution(self, solution: Level) -> None:
        self._session.note_solution_seen()
        self.menu.focused = self.menu.buttons[0]
        self.app.push(ReplayScene(self.app, solution, "A solution"))

    def _join_or_leave(self) -> None:
        button = self.menu.buttons[-1]
        joins = button.label == JOIN_IN
        self.app.players = self._session.next_players = 2 if joins else 1
        button.label, self.menu.focused = DROP_OUT if joins else JOIN_IN, self.menu.buttons[0]
        self.app.toasts.show(f"Player 2 {'joins' if joins else 'sits out'} from the next start.")

    def _draw_stars(self, canvas: Canvas) -> None:
        icon = star_icon(True, self._session.score.are_stars_assisted)
        for index, label in enumerate(star_labels(self._session.game.level)):
            x, y = self.body.centerx + (index - 1) * 156, self.body.top + 32
            share = 1 if self.app.settings.reduced_motion else min(1, self._age / STAR_GAP - index)
            if self._stars[index] and share > 0:
                canvas.icon(icon, (x, y), 4 * round(19 * share + 9 * sin(pi * share)))
            else:
                canvas.icon(star_icon(False), (x, y), 72)
            style = theme.NOTE.sized(17).tinted(theme.WHITE if self._stars[index] else theme.MUTED)
            canvas.paragraph(label, Rect(x - 76, y + 42, 152, 46), style, centred=True)

    def _draw_tally(self, canvas: Canvas) -> None:
        rows = self.tally_rows()
        card = self.body.inflate(-80, 0).move(0, STARS_HEIGHT)
        card.height = TALLY_ROW * len(rows) + TALLY_TRIM
        canvas.panel(card)
        for index, (label, points) in enumerate(rows):
            is_total = index == len(rows) - 1
            y = card.top + 25 + TALLY_ROW * index + (8 if is_total else 0)
            style = theme.BUTTON.tinted(theme.YELLOW) if is_total else theme.BODY
            canvas.text(label, (card.left + 20, y), style, room=260)
            canvas.text(f"{points:,}", (card.right - 20, y), style, "midright")

    def _draw_loss(self, canvas: Canvas) -> None:
        stage, (x, top) = self._session.game.stage, self.body.midtop
        shown = stage.monsters[:MOST_MONSTERS_SHOWN]
        for index, monster in enumerate(shown):
            offset = (index - (len(shown) - 1) / 2) * 72
            canvas.icon(art.icon_of(type(monster)), (x + offset, top + 34), 68)
        points = self._session.points
        text = f"{monsters_down(stage)} down, {stage.monsters_left} to go. Score {points:,}"
        canvas.text(text, (x, top + 100), theme.STRONG, "center", self.body.width)
