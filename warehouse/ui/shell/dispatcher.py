"""From pygame's events to calls on a scene."""

from math import inf
from pathlib import Path

import pygame
from pygame.event import Event

from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.input import keys
from warehouse.ui.input.gamepads import Gamepads
from warehouse.ui.shell.scene import Scene

REPEAT_DELAY, REPEAT_GAP = 350, 70  # Milliseconds. Forklifts have a quicker repeat of their own.


class Dispatcher:
    """Forwards keys, gamepads and the mouse, and knows which keys are down."""

    def __init__(self) -> None:
        self.held: set[str] = set()
        self._gamepads = Gamepads()
        self._repeating = ""
        self._repeat_at = inf

    def forward(self, event: Event, scene: Scene, canvas: Canvas) -> None:
        match event.type:
            case pygame.KEYDOWN:
                self._press(keys.name_of(event.scancode), scene)
            case pygame.KEYUP:
                self._release(keys.name_of(event.scancode), scene)
            case pygame.TEXTINPUT:
                scene.type(event.text)
            case pygame.MOUSEMOTION:
                scene.point(canvas.to_page(event.pos))
            case pygame.MOUSEBUTTONDOWN if event.button <= pygame.BUTTON_RIGHT:
                scene.click(canvas.to_page(event.pos), event.button)
            case pygame.MOUSEBUTTONUP:
                scene.unclick(canvas.to_page(event.pos), event.button)
            case pygame.MOUSEWHEEL if event.y:
                scene.scroll(event.y)
            case pygame.DROPFILE:
                scene.drop(Path(event.file))
            case pygame.WINDOWFOCUSLOST:
                self.held.clear()
                scene.interrupt()
            case pygame.KEYMAPCHANGED:
                keys.learn_layout()
            case kind if kind in Gamepads.EVENTS:
                self._forward_gamepad(event, scene)

    def repeat(self, scene: Scene) -> bool:
        """Repeat the newest key if it is due, and say whether it was."""
        if self._repeating not in self.held or scene.app.now < self._repeat_at:
            return False
        self._repeat_at = scene.app.now + REPEAT_GAP
        scene.repeat(self._repeating)
        return True

    def stop_repeating(self) -> None:
        self._repeating = ""

    def _forward_gamepad(self, event: Event, scene: Scene) -> None:
        released, pressed = self._gamepads.read(event)
        for key in released:
            self._release(key, scene.app.scene)
        for key in pressed:
            self._press(key, scene.app.scene)
        if event.type == pygame.JOYDEVICEREMOVED:
            scene.interrupt()

    def _press(self, key: str, scene: Scene) -> None:
        self.held.add(key)
        self._repeating, self._repeat_at = key, scene.app.now + REPEAT_DELAY
        if not scene.app.takes(key):
            scene.press(key)

    def _release(self, key: str, scene: Scene) -> None:
        self.held.discard(key)
        scene.release(key)
