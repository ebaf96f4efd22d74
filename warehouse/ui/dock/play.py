"""Playing in the Loading Dock: what a whole game and a bonus round have in common."""

import pygame
from pygame import Vector2

from ...breakout import Cheats, Game, Phase
from .. import legend
from ..app import App
from ..canvas import Canvas
from ..controls import Shortcut
from ..scene import Scene
from ..scenes.pause import Pause
from ..sidebar import Sidebar
from . import hud
from .lens import Lens
from .splash import Splash
from .steering import Steering, drive_keys
from .view import DockView

CURTAIN = 1.1  # Seconds to watch the end of a level before its outcome shows.
EASE_IN = 0.6  # Seconds in which a paused rally gets back up to speed.


class DockPlay(Scene):
    """Forwards the controls to a game, and its events to the view.

    A subclass decides what follows the end of a level, and what leaving and restarting mean.
    """

    caption = "Loading Dock"

    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app)
        self.game: Game = game
        self.view: DockView = DockView(game, app.settings, app.speaker)
        self.steering: Steering = Steering(app, game.paddle)
        self._side: Sidebar | None = None
        self._lens: Lens | None = None
        self._over_for = 0.0
        self._pace = 1.0

    def outcome(self) -> Scene:
        """Return the screen for the level that has just ended."""
        raise NotImplementedError

    def restart(self) -> None:
        raise NotImplementedError

    def leave(self) -> None:
        raise NotImplementedError

    @property
    def is_still(self) -> bool:
        return False

    @property
    def has_cheats(self) -> bool:
        return self.app.settings.cheats or self.game.cheated

    def enter(self) -> None:
        self.steering.reset()
        self._pace = 0.2 if self.game.phase is Phase.PLAY else 1

    def close(self) -> None:
        self.steering.capture(False)

    def press(self, key: str) -> None:
        if self.steering.steers(key):
            self.steering.press(key)
        elif self.steering.launches(key):
            self._launch()
        elif not (self.app.settings.cheats and Cheats(self.game).press(key)):
            self._take_shortcut(Shortcut.of(key))

    def point(self, at: Vector2) -> None:
        if self._lens:
            self.steering.point(self._lens.to_field(at).x)

    def click(self, at: Vector2, button: int) -> None:
        if button == pygame.BUTTON_RIGHT:
            self.pause()
        elif self._side and not self.steering.is_captured and (key := self._side.key_at(at)):
            self.press(key)
        else:
            self._launch()

    def interrupt(self) -> None:
        self.pause()

    def pause(self, focus: int = 0) -> None:
        if self.game.is_level_over:
            self._over_for = CURTAIN
        else:
            self._cover(Pause(self.app, self.restart, self.leave, focus, self._show_rules))

    def update(self, seconds: float) -> None:
        self.steering.update(seconds)
        self._pace = min(1, self._pace + seconds / EASE_IN)
        events = self.game.advance(seconds * self._pace * self.app.settings.speed / 100)
        self.view.update(seconds, events)
        self.steering.capture(self.game.phase is Phase.PLAY)
        self._over_for = self._over_for + seconds if self.game.is_level_over else 0
        if self._over_for >= CURTAIN:
            self._cover(self.outcome())

    def draw(self, canvas: Canvas) -> None:
        side = self._side = Sidebar(canvas)
        side.heading(self.caption, self.game.level.name)
        side.note(self.game.level.idea, lines=3)
        hud.show_game(side, self.game)
        side.keys(self._keys())
        hud.guide(side, self.game, self.steering.by_mouse, self.has_cheats)
        self._lens = Lens(canvas, side.field)
        self.view.draw(self._lens)

    def _launch(self) -> None:
        if not self.game.is_level_over:
            self.game.proceed()

    def _take_shortcut(self, shortcut: Shortcut | None) -> None:
        match shortcut:
            case Shortcut.PAUSE:
                self.pause()
            case Shortcut.RESTART:
                self.pause(focus=1)
            case Shortcut.HELP:
                self._show_rules()

    def _show_rules(self) -> None:
        self._cover(Splash(self.app, [("Back", self.app.pop)]))

    def _cover(self, scene: Scene) -> None:
        self.steering.capture(False)
        self.app.push(scene)

    def _keys(self) -> list[legend.Entry]:
        return [
            *(hud.CHEAT_KEYS if self.app.settings.cheats else []),
            (drive_keys(self.app), "Drive, or use the mouse"),
            (["space"], "Serve"),
            ([Shortcut.PAUSE.key], "Pause, help, quit"),
        ]
