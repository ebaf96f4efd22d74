"""When keys count: chords, taps and repeats. Time is in milliseconds."""

from collections import deque
from collections.abc import Collection
from math import inf
from typing import NamedTuple

from warehouse.basics.bindings import Bindings
from warehouse.basics.copying import Shared
from warehouse.basics.numbers import TICK_MS

CHORD_WAIT = 60
REPEAT_DELAY = 170
MOST_TAPS = 2


class Keystroke(NamedTuple):
    """Keys that count as pressed together, newest first."""

    time: float
    keys: list[str]
    is_modified: bool


class KeyTimer(Shared):
    """Turns presses and releases into strokes. It knows nothing of where the keys steer.

    A tap is one stroke, and quick taps wait in a short queue. A held key repeats, but repeats are
    never queued, so the forklift stops when the hands stop. Copies of a stage share the timer:
    undoing a move does not lift a finger.
    """

    def __init__(self, chord_wait: float = CHORD_WAIT, repeat_gap: float = TICK_MS) -> None:
        self.chord_wait = chord_wait
        self.repeat_gap = repeat_gap
        self.repeat_delay = REPEAT_DELAY
        self.latches = False
        """Whether a modifier stays on until it is pressed again, so that it need not be held."""
        self._modifiers: set[str] = set()
        self.let_go()

    @property
    def is_modified(self) -> bool:
        return bool(self._modifiers)

    @property
    def waiting_since(self) -> float:
        """When the oldest tap arrived, which decides who goes first in a tick."""
        return self._taps[0].time if self._taps else inf

    def let_go(self) -> None:
        """Forget every key and tap, for when their releases will not be seen."""
        self._held: list[str] = []  # Newest first.
        if not self.latches:
            self._modifiers.clear()
        self._taps: deque[Keystroke] = deque()
        self._lone_key: str | None = None  # It waits for a partner, to make a chord.
        self._lone_until = self._repeat_at = inf

    def press(self, key: str, now: float, bindings: Bindings) -> None:
        """Press a key: one that drives repeats, a teleport does not, and pulling is a modifier."""
        if key in bindings.directions:
            self.press_repeating(key, now, bindings.partners_of(key))
        elif key in bindings.teleport:
            self.press_once(key, now)
        elif key in bindings.pull:
            self.press_modifier(key, now)

    def press_repeating(self, key: str, now: float, partners: Collection[str] = ()) -> None:
        """Press a key that repeats. If it has partners, it waits a moment for one of them."""
        self._end_wait_if_due(now)
        if self._lone_key and self._lone_key in partners:
            self._tap([key, self._lone_key], now)
            self._lone_key = None
        else:
            self._end_wait(now)
            if partners:
                self._lone_key, self._lone_until = key, now + self.chord_wait
            else:
                self._tap([key], now)
        self._held = [key, *(other for other in self._held if other != key)]
        self._repeat_at = now + self.repeat_delay

    def press_once(self, key: str, now: float) -> None:
        self._end_wait_if_due(now)
        self._tap([key], now)

    def press_modifier(self, key: str, now: float) -> None:
        self._end_wait_if_due(now)
        is_turning_off = self.latches and self.is_modified
        self._modifiers = set() if is_turning_off else self._modifiers | {key}

    def release(self, key: str, now: float) -> None:
        ends_modifier = key in self._modifiers and not self.latches
        if key == self._lone_key or ends_modifier:
            self._end_wait(now)
        if ends_modifier:
            self._modifiers.remove(key)
        if key in self._held:
            self._held.remove(key)
            # Fingers leave a pair one by one: the slower must not cause a straight step.
            self._repeat_at = max(self._repeat_at, now) + self.chord_wait

    def next_stroke(self, now: float) -> Keystroke | None:
        """Take the oldest tap, or else a repeat if one is due."""
        self._end_wait_if_due(now)
        if self._taps:
            return self._taps.popleft()
        if not self._held or self._lone_key or now < self._repeat_at:
            return None
        # Keep the beat despite a late frame, but make up no missed steps.
        self._repeat_at = max(self._repeat_at, now - self.repeat_gap / 2) + self.repeat_gap
        return Keystroke(now, self._held.copy(), self.is_modified)

    def _tap(self, keys: list[str], now: float) -> None:
        if len(self._taps) < MOST_TAPS:
            self._taps.append(Keystroke(now, keys, self.is_modified))

    def _end_wait_if_due(self, now: float) -> None:
        if now >= self._lone_until:
            self._end_wait(now)

    def _end_wait(self, now: float) -> None:
        if self._lone_key:
            self._tap(self._held.copy(), now)
            self._lone_key = None
