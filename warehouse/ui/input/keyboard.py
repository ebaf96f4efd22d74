"""The keyboard, turned into key names such as left and ctrl+Z."""

from collections.abc import Collection

from pygame.event import Event

from warehouse.ui.input import keys
from warehouse.ui.input.chords import MODIFIERS, chord_of, is_chord, modifiers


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
