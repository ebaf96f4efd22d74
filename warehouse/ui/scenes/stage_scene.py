"""What playing and watching have in common."""

import pygame
from pygame import Vector2

from ...levels.playthrough import Playthrough
from ...rules.steering import TICK_MS
from ..app import App
from ..board.view import BoardView
from ..scene import Scene
from ..sidebar import Sidebar


class Metronome:
    """Turns time into whole ticks, so that the game's speed does not depend on the frame rate."""

    def __init__(self) -> None:
        self._part = 0.0

    def ticks_in(self, seconds: float, speed: float = 1) -> int:
        whole, self._part = divmod(self._part + seconds * speed * 1000 / TICK_MS, 1)
        return int(whole)


class StageScene(Scene):
    """A game on its board, beside a sidebar whose listed keys can be clicked."""

    def __init__(self, app: App, game: Playthrough) -> None:
        super().__init__(app)
        self.game: Playthrough = game
        self.view: BoardView = BoardView(game.stage, app.settings, app.speaker)
        self.side: Sidebar | None = None

    @property
    def is_still(self) -> bool:
        return False

    def undo(self, ticks: int = 1) -> bool:
        if undone := self.game.undo(ticks):
            self.view.switch_to(self.game.stage)
        return undone

    def click(self, at: Vector2, button: int) -> None:
        if button == pygame.BUTTON_LEFT and self.side and (key := self.side.key_at(at)):
            self.press(key)
            self.release(key)
