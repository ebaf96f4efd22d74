"""Shift with the numpad on Windows.

With NumLock on, Windows reports that Shift came up just before a numpad key goes down, and that it
went down again just after that key comes up (SDL issue 1917).
"""

import pygame
from pygame.event import Event

from warehouse.ui.input.keys import SCANCODES

_SHIFTS = {SCANCODES["lshift"], SCANCODES["rshift"]}
_NUMPAD = {SCANCODES[f"kp_{name}"] for name in (*range(10), "period")}


class NumpadShift:
    """Holds each release of Shift back, until it is plain whether it was a real one."""

    def __init__(self) -> None:
        self._held_back: dict[int, Event] = {}  # By scancode.
        self._shifted: set[int] = set()  # The numpad keys that went down straight after it.

    def mend(self, events: list[Event]) -> list[Event]:
        """Return a frame's events without the false ones. A real release is one frame late."""
        mended = [each for event in events for each in self._read(event)]
        if not any(event.type in (pygame.KEYDOWN, pygame.KEYUP) for event in events):
            mended += self._real_releases()
        return mended

    def _read(self, event: Event) -> list[Event]:
        match event.type:
            case pygame.KEYUP if event.scancode in _SHIFTS and _has_num_lock(event):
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


def _has_num_lock(event: Event) -> bool:
    return bool(getattr(event, "mod", 0) & pygame.KMOD_NUM)
