"""Chords and key repeat. Time is in milliseconds."""

from math import inf

from warehouse.rules.geometry import Direction

CHORD_WAIT = 60
REPEAT_DELAY = 170
TICK_MS = 100


class KeyTimer:
    """Works out which steps the direction keys ask for, and when.

    An arrow waits a moment for a second one, so that the pair is exactly one diagonal step.
    Methods that return a list return the taps that they settled.
    """

    def __init__(self, chord_wait: float = CHORD_WAIT, repeat_gap: float = TICK_MS) -> None:
        self.chord_wait = chord_wait
        self.repeat_gap = repeat_gap
        self.let_go()

    def let_go(self) -> None:
        self._held: dict[str, Direction] = {}  # In the order of pressing.
        self._waiting: str | None = None  # The arrow that hopes for a second one.
        self._waiting_since = 0.0
        self._repeat_at = inf

    def press_direct(self, key: str, direction: Direction, now: float) -> list[Direction]:
        """Step at once, after any arrow that was still waiting."""
        taps = self._stop_waiting()
        self._hold(key, direction, now)
        return [*taps, direction]

    def press_arrow(self, key: str, direction: Direction, now: float) -> list[Direction]:
        """Complete a diagonal with the waiting arrow, or begin to wait."""
        if self._waiting and (diagonal := _diagonal(self._held[self._waiting], direction)):
            self._waiting = None
            taps = [diagonal]
        else:
            taps = self._stop_waiting()
            self._waiting, self._waiting_since = key, now
        self._hold(key, direction, now)
        return taps

    def release(self, key: str, now: float) -> list[Direction]:
        """Step at once if this arrow was waiting."""
        taps = self._stop_waiting() if key == self._waiting else []
        if self._held.pop(key, None):
            # Fingers leave a pair one by one: the slower must not cause a straight step.
            self._repeat_at = max(self._repeat_at, now) + self.chord_wait
        return taps

    def lone_arrow(self, now: float) -> list[Direction]:
        """Step if an arrow has waited long enough for a second one."""
        return self._stop_waiting() if now >= self._waiting_since + self.chord_wait else []

    def repeat(self, now: float) -> Direction | None:
        """Return the held direction, if it is time for it to repeat."""
        if not self._held or self._waiting or now < self._repeat_at:
            return None
        # Keep the beat despite a late frame, but make up no missed steps.
        self._repeat_at = max(self._repeat_at, now - self.repeat_gap / 2) + self.repeat_gap
        return self._heading()

    def _hold(self, key: str, direction: Direction, now: float) -> None:
        self._held[key] = direction
        self._repeat_at = now + REPEAT_DELAY

    def _stop_waiting(self) -> list[Direction]:
        taps = [self._heading()] if self._waiting else []
        self._waiting = None
        return taps

    def _heading(self) -> Direction:
        """Return the newest key's direction, joined with the newest at right angles to it."""
        newest, *older = reversed(self._held.values())
        for other in older:
            if diagonal := _diagonal(newest, other):
                return diagonal
        return newest


def _diagonal(one: Direction, other: Direction) -> Direction | None:
    """Return the diagonal between an upright and a level direction."""
    dx, dy = one.dx + other.dx, one.dy + other.dy
    return Direction.of(dx, dy) if abs(dx) == abs(dy) == 1 else None
