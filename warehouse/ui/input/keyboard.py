"""The keyboard, turned into key names such as left and ctrl+Z."""

from collections.abc import Collection

import pygame
from pygame.event import Event

from warehouse.ui.input import keys
from warehouse.ui.input.chords import MODIFIERS, chord_of, is_chord, modifiers

_SHIFTS = {keys.SCANCODES["lshift"], keys.SCANCODES["rshift"]}
_NUMPAD = {keys.SCANCODES[f"kp_{name}"] for name in (*range(10), "period")}


class Keyboard:
    """Names each key as it goes down, and gives it the same name when it comes up."""

    def __init__(self) -> None:
        self._down: dict[int, str] = {}  # By scancode.

    @property
    def is_typing(self) -> bool:
        """Whether keys make text: not with Ctrl, unless with Alt too, which is AltGr to Windows."""
        down = modifiers(self._down.values())
        return "ctrl" not in down or "alt" in down

    def press(self, event: Event, with_jobs: Collection[str]) -> str:
        """Name a key that went down. Shift alone makes no chord, nor does a key with a job."""
        key = keys.name_of(event.scancode, getattr(event, "key", 0))
        held = set(self._down.values())
        if "ralt" in held:
            held.discard("lctrl")  # Windows may report AltGr as both.
        if key not in MODIFIERS and set(modifiers(held.difference(with_jobs))) - {"shift"}:
            key = chord_of(key, held)
        self._down[event.scancode] = key
        return key

    def release(self, event: Event) -> list[str]:
        """Name the keys that are let go. With a modifier goes any chord."""
        ended = [event.scancode]
        if self._down.get(event.scancode) in MODIFIERS:
            ended += [scancode for scancode, key in self._down.items() if is_chord(key)]
        return [self._down.pop(scancode) for scancode in ended if scancode in self._down]

    def let_go(self) -> None:
        """Forget every key, for when their releases will not be seen."""
        self._down.clear()


class NumpadShift:
    """Drops the false Shift events that Windows sends round a numpad key (SDL issue 1917).

    With NumLock on, it reports that Shift came up just before such a key goes down, and went down
    again just after. So each release of Shift is held back until it is known to be real.
    """

    def __init__(self) -> None:
        self._held_back: dict[int, Event] = {}  # By scancode.
        self._shifted: set[int] = set()  # The numpad keys that went down straight after it.

    def filter(self, events: list[Event]) -> list[Event]:
        """Return a frame's events without the false ones. A real release is one frame late."""
        kept = [each for event in events for each in self._read(event)]
        if not any(event.type in (pygame.KEYDOWN, pygame.KEYUP) for event in events):
            kept += self._real_releases()
        return kept

    def _read(self, event: Event) -> list[Event]:
        has_num_lock = getattr(event, "mod", 0) & pygame.KMOD_NUM
        match event.type:
            case pygame.KEYUP if event.scancode in _SHIFTS and has_num_lock:
                self._held_back[event.scancode] = event
                return []
            case pygame.KEYUP:
                self._shifted.discard(event.scancode)
            case pygame.KEYDOWN if event.scancode in self._held_back:
                del self._held_back[event.scancode]
                self._shifted.clear()
                return []
            case pygame.KEYDOWN if event.scancode in _NUMPAD and self._held_back:
                self._shifted.add(event.scancode)
            case pygame.KEYDOWN:
                return [*self._real_releases(), event]
            case pygame.WINDOWFOCUSLOST:
                self._shifted.clear()
        return [event]

    def _real_releases(self) -> list[Event]:
        """Give up the releases that no numpad key accounts for."""
        if self._shifted:
            return []
        releases = list(self._held_back.values())
        self._held_back.clear()
        return releases
