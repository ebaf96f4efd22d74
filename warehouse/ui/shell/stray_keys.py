"""Keeping the keys of a game that has just ended from answering the box that follows it."""

from collections import defaultdict
from math import inf

from warehouse.ui.input.chords import is_chord
from warehouse.ui.input.keys import any_pad
from warehouse.ui.shell.scene import Scene

REACTION_MS = 400  # No key that comes sooner can be an answer to a new box.
QUIET_MS = 800  # After so long without tapping, a key is taken as meant.
CLICK = "click"
_NEVER_STRAY = ("escape", "pad_start")
_SELDOM_STRAY = ("return", "kp_enter", CLICK)  # Only if that very key is being tapped.


class StrayKeyGuard:
    """Stops keys at a box that appears unasked, until the player has stopped tapping.

    Enter, Esc and a click go through at once. If they lead to a text field, it is still kept from
    the very keys that are being tapped.
    """

    def __init__(self) -> None:
        self._used_at: dict[str, float] = defaultdict(lambda: -inf)  # In a game, or blocked.
        self._down: set[str] = set()
        self._ends_at = -inf

    def begin(self, now: float) -> None:
        """Note that a box has appeared unasked."""
        last_used = max(self._used_at.values(), default=-inf)
        self._ends_at = max(now + REACTION_MS, last_used + QUIET_MS)

    def stops(self, key: str, scene: Scene, now: float) -> bool:
        """Note that a key went down, and say whether to keep it from the scene."""
        if any_pad(key) in _NEVER_STRAY or is_chord(key):
            return False
        is_stray = now < self._ends_at and self._is_guarded(key, scene, now)
        if is_stray or scene.is_game:
            self._down.add(key)
            self._use(key, scene, now)
        return is_stray

    def release(self, key: str, scene: Scene, now: float) -> None:
        """Note that a key came up. A key that was held has been in use until now."""
        if key in self._down:
            self._down.remove(key)
            self._use(key, scene, now)

    def is_in_use(self, key: str, now: float) -> bool:
        return now < self._used_at[key] + QUIET_MS

    def _is_guarded(self, key: str, scene: Scene, now: float) -> bool:
        if scene.appears_unasked and key not in _SELDOM_STRAY:
            return True
        return (scene.appears_unasked or scene.takes_text) and self.is_in_use(key, now)

    def _use(self, key: str, scene: Scene, now: float) -> None:
        self._used_at[key] = now
        if not scene.is_game:
            self._ends_at = now + QUIET_MS
