"""From pygame's events to calls on a scene."""

from __future__ import annotations

import sys
from contextlib import suppress
from math import inf
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame.event import Event

from warehouse.ui import sdl
from warehouse.ui.input import keys
from warehouse.ui.input.chords import chord_of, modifiers
from warehouse.ui.input.controls import Shortcut
from warehouse.ui.input.gamepads import Gamepads
from warehouse.ui.input.keyboard import Keyboard, NumpadShift
from warehouse.ui.shell.stray_keys import CLICK, StrayKeyGuard

if TYPE_CHECKING:
    from warehouse.ui.shell.app import App

REPEAT_DELAY, REPEAT_GAP = 350, 70  # Milliseconds. Forklifts have a quicker repeat of their own.
PASTE = ("ctrl+V", "shift+insert")
_BUTTONS = (pygame.BUTTON_LEFT, pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT)
_LAYOUT_CHANGED = 0x304  # SDL's event, for which pygame 2.1.2 has no name.


class Dispatcher:
    """Forwards keys, gamepads and the mouse to the top scene, and knows which keys are down."""

    def __init__(self, app: App) -> None:
        self.held: set[str] = set()
        self.guard: StrayKeyGuard = StrayKeyGuard()
        self.numpad_shift = NumpadShift() if sys.platform == "win32" else None
        self.has_focus = True
        self.is_mouse_driving = False
        """Whether a forklift was last driven by the mouse, in this game or the one before."""
        self._used_at = 0.0
        self._app = app
        self._keyboard = Keyboard()
        self._gamepads = Gamepads(app.settings)
        self._newest = ""
        self._is_newest_heard = False  # Whether the top scene was told of the newest key.
        self._repeat_at = inf
        self._composition = ""  # What an input method has taken down, and is yet to confirm.
        self._composed_at = -inf

    @property
    def idle_ms(self) -> float:
        """How long it is since a key, a button or the mouse was used."""
        return self._app.now - self._used_at

    def events(self) -> list[Event]:
        """Take all that has happened since the last frame."""
        events: list[Event] = []
        while not events or events[-1].type != pygame.NOEVENT:
            # pygame 2.6 fails on the removal of a gamepad that it never saw come (its issue 3954).
            # Taken one at a time, no other event is lost with that one.
            with suppress(SystemError):
                events.append(pygame.event.poll())
        return self.numpad_shift.filter(events[:-1]) if self.numpad_shift else events[:-1]

    def forward(self, event: Event) -> None:
        scene = self._app.scene
        match event.type:
            case pygame.KEYDOWN if self._composition or self._composed_at == self._app.now:
                pass  # The key is the input method's, even the Enter that has just confirmed it.
            case pygame.KEYDOWN:
                with_jobs = self._app.controls.keys_with_jobs() if scene.is_game else ()
                self.press(self._keyboard.press(event, with_jobs))
            case pygame.KEYUP:
                self.release(*self._keyboard.release(event))
            case pygame.TEXTEDITING if scene.takes_text:
                self.compose(event.text)
            case pygame.TEXTINPUT:
                self.compose("")
                if self._is_text_meant():
                    scene.type(event.text)
            case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                self._forward_mouse(event)
            case pygame.MOUSEWHEEL:
                self._forward_wheel(getattr(event, "x", 0), event.y)
            case pygame.DROPFILE:
                scene.drop(Path(event.file))
            case pygame.WINDOWFOCUSGAINED:
                self.has_focus = True
            case pygame.WINDOWFOCUSLOST:
                self.has_focus = False
                self.held.clear()
                self._keyboard.let_go()
                self.compose("")
                scene.interrupt()
            case kind if kind == _LAYOUT_CHANGED:
                keys.learn_layout()
            case kind if kind in Gamepads.EVENTS:
                self._forward_gamepad(event)

    def press(self, key: str) -> None:
        """Put a key down, by name. It repeats until it is released."""
        scene, now = self._app.scene, self._app.now
        self.held.add(key)
        self._app.toasts.note_input()
        self._app.controls.is_pad_in_use = keys.is_pad(key)
        self._newest, self._repeat_at = key, now + REPEAT_DELAY
        self._is_newest_heard, self._used_at = False, now
        if scene.is_game:
            self._note_seat(key, scene.seats)
        if scene.takes_text and chord_of(key, self.held) in PASTE:
            scene.paste(sdl.clipboard_text())
        elif (shortcut := scene.shortcut(key)) in (Shortcut.MUTE, Shortcut.FULL_SCREEN):
            self._app.toggle(shortcut)
        elif not self.guard.stops(key, scene, now):
            self._is_newest_heard = True
            scene.press(key)

    def release(self, *released: str) -> None:
        for key in released:
            self.held.discard(key)
            self.guard.release(key, self._app.scene, self._app.now)
            self._app.scene.release(key)

    def repeat(self) -> bool:
        """Repeat the newest key if it is due, and say whether it was."""
        is_due = self._is_newest_heard and self._app.now >= self._repeat_at
        if not is_due or self._newest not in self.held:
            return False
        self._repeat_at = self._app.now + REPEAT_GAP
        self._app.scene.repeat(self._newest)
        return True

    def compose(self, text: str) -> None:
        """Show the scene an input method's unconfirmed text, or with "" that there is none."""
        if text != self._composition:
            self._composition, self._composed_at = text, self._app.now
            self._is_newest_heard, self._newest = False, ""
            self._app.scene.compose(text)

    def forget_newest_key(self) -> None:
        """Keep a key that is held from repeating, or typing, in a scene that has just come up."""
        self._is_newest_heard = False

    def _note_seat(self, key: str, seats: int) -> None:
        """Tell the gamepads which seats the keyboard has, or that a lone player needs none."""
        if seats == 1:
            self._gamepads.free_seats()
        else:
            hands = map(self._app.controls.hand, range(seats))
            self._gamepads.keyboard_seats |= {n for n, h in enumerate(hands) if key in h.directions}

    def _is_text_meant(self) -> bool:
        """Text comes from the newest key, so it is dropped if that key was not for this scene."""
        is_in_use = self._newest in self.held or self.guard.is_in_use(self._newest, self._app.now)
        return self._keyboard.is_typing and (self._is_newest_heard or not is_in_use)

    def _forward_mouse(self, event: Event) -> None:
        scene, at = self._app.scene, self._app.window.canvas.to_page(event.pos)
        self._used_at = self._app.now
        if event.type == pygame.MOUSEMOTION:
            scene.point(at)
        elif event.type == pygame.MOUSEBUTTONUP:
            scene.unclick(at, event.button)
        elif event.button in _BUTTONS and not self.guard.stops(CLICK, scene, self._app.now):
            self._app.toasts.note_input()
            scene.click(at, event.button)

    def _forward_wheel(self, right: int, up: int) -> None:
        if "shift" in modifiers(self.held):  # On macOS the system has turned it already.
            right, up = right - up, 0
        if right:
            self._app.scene.scroll_sideways(right)
        if up:
            self._app.scene.scroll(up)

    def _forward_gamepad(self, event: Event) -> None:
        is_removed = event.type == pygame.JOYDEVICEREMOVED
        is_missed = is_removed and self._gamepads.is_in_use(event.instance_id)
        released, pressed = self._gamepads.read(event, self._app.scene.seats)
        self.release(*released)
        for key in pressed:
            self.press(key)
        if is_missed:
            self._app.scene.interrupt()
