"""Playing in the Loading Dock: what a whole game and a bonus round have in common."""

import pygame
from pygame import Vector2

from warehouse.breakout import Game, Phase, cheat
from warehouse.breakout.events import Event
from warehouse.ui.audio.cue import Cue
from warehouse.ui.breakout.control import PaddleControl, listed_keys
from warehouse.ui.breakout.rules import RulesPage
from warehouse.ui.breakout.view import ZONE, DockView, FieldCanvas
from warehouse.ui.game_scene import GameScene
from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.shell.app import App
from warehouse.ui.widgets import legend
from warehouse.ui.widgets.sidebar import Sidebar

EASE_IN = 0.6  # Seconds in which a paused rally gets back up to speed.
RESUMING_PACE = 0.2  # The share of its speed that it starts from.
LESSON_SECONDS = 3.5
CHEAT_KEYS: list[legend.Entry] = [
    (["l"], "Add a life"),
    (["r"], "Reset ball and pallet"),
    (["1", "9"], "Jump to level 1 to 9"),
    (["n"], "Clear the level"),
    (["k"], "Drop a key"),
    (["m"], "Drop a multi-ball"),
]
NO_SCORE = "With cheats, no score is recorded."


class Coach:
    """Has a line to say when a kind of brick is first hit, and when a power-up first falls."""

    def __init__(self) -> None:
        self._seconds_left: dict[str, float] = {}  # For each line so far, oldest first.

    @property
    def lesson(self) -> str:
        return next((line for line, left in self._seconds_left.items() if left > 0), "")

    def update(self, seconds: float, events: list[Event]) -> None:
        if self.lesson:
            self._seconds_left[self.lesson] -= seconds
        for kind in (event.subject.kind for event in events if event.subject):
            self._seconds_left.setdefault(f"{kind.name}: {kind.description}", LESSON_SECONDS)


class DockPlay(GameScene):
    """Forwards the controls to a game, and its events to the view.

    A subclass fills the sidebar, and says what an outcome, leaving and restarting are.
    """

    caption = "Loading Dock"

    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app)
        self.game: Game = game
        self.view: DockView = DockView(game, app.settings, app.speaker)
        self.control: PaddleControl = PaddleControl(app, game.paddle)
        self.coach: Coach = Coach()
        self._field: FieldCanvas | None = None
        self._pace = 1.0

    @property
    def music(self) -> Cue:
        return Cue(ZONE.key)

    @property
    def is_over(self) -> bool:
        return self.game.is_level_over

    @property
    def has_cheats(self) -> bool:
        return self.app.settings.cheats or self.game.cheated

    def enter(self) -> None:
        self.control.reset()
        self._pace = RESUMING_PACE if self.game.phase is Phase.PLAY else 1

    def cover(self) -> None:
        super().cover()
        self.control.capture(False)

    def close(self) -> None:
        self.control.capture(False)

    def press(self, key: str) -> None:
        if self.control.steers(key):
            self.control.press(key)
        elif self.control.launches(key):
            self._launch()
        elif not (self.app.settings.cheats and cheat(self.game, key)):
            super().press(key)

    def point(self, at: Vector2) -> None:
        if self._field:
            self.control.point(self._field.to_field(at).x)

    def click(self, at: Vector2, button: int) -> None:
        if button == pygame.BUTTON_RIGHT:
            self.pause()
        elif self.side and not self.control.is_captured and (key := self.side.key_at(at)):
            self.press(key)
        else:
            self._launch()

    def interrupt(self) -> None:
        self.pause(is_unasked=True)

    def update(self, seconds: float) -> None:
        self.control.update(seconds)
        self._pace = min(1, self._pace + seconds / EASE_IN)
        events = self.game.advance(seconds * self._pace * self.speed)
        self.view.update(seconds, events)
        self.coach.update(seconds, events)
        self.control.capture(self.game.phase is Phase.PLAY)
        super().update(seconds)

    def draw(self, canvas: Canvas) -> None:
        side = self.side = Sidebar(canvas, zone=ZONE)
        self._field = FieldCanvas(canvas, side.field)
        self.view.draw(self._field, side)
        side.heading(self.caption, self.game.level.name)
        side.note(self.game.level.idea, lines=3)
        self.show_game(side)
        side.keys([*(CHEAT_KEYS if self.app.settings.cheats else []), *listed_keys(self.app)])
        if not self.is_over:
            self._guide(side)

    def show_game(self, side: Sidebar) -> None:
        raise NotImplementedError

    def _guide(self, side: Sidebar) -> None:
        """Tell the player what matters most just now."""
        game = self.game
        if any(ball.held for ball in game.rally.balls):
            verb = "serve" if game.phase is Phase.SERVE else "let go"
            side.say(f"{self.control.how_to_launch} to {verb}.")
        elif self.coach.lesson:
            side.say(self.coach.lesson, theme.WHITE)
        elif game.stack.wants_key and not game.stack.targets():
            side.say("Hit a locked brick to shake a key loose, and catch it.")
        elif self.has_cheats:
            side.say(NO_SCORE, theme.MUTED)

    def _launch(self) -> None:
        if not self.is_over:  # Or a late serve would skip the victory.
            self.game.proceed()

    def show_help(self) -> None:
        self.app.push(RulesPage(self.app))
