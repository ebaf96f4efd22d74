"""What the keys and the gamepads' buttons do in a game, as the player has bound them."""

from collections.abc import Callable
from enum import Enum

from warehouse.profile import Settings
from warehouse.rules import CORNER_KEYS, LEFT_HAND, RIGHT_HAND, Bindings, Direction
from warehouse.ui.input.keys import (
    BUTTONS,
    MENU_KEYS,
    SCANCODES,
    any_pad,
    is_pad,
    label_of,
    meaning_of,
)

HANDS = (LEFT_HAND, RIGHT_HAND)
GAMEPAD = Bindings(
    arrows={f"pad_{name}": way for name, way in RIGHT_HAND.arrows.items()},
    direct={},
    pull=frozenset({"pad_a"}),
    teleport=frozenset({"pad_x"}),
)
WAYS = dict(
    zip(
        Direction,
        ("up", "up-right", "right", "down-right", "down", "down-left", "left", "up-left"),
        strict=True,
    )
)


class Shortcut(Enum):
    """Something that a key does to the game, not to a forklift.

    Each has a label, a usual key and button, and spare keys that work until a job takes them.
    """

    PAUSE = ("Pause", "p", "pad_start", "escape")
    RESTART = ("Restart", "r", "pad_select")
    UNDO = ("Undo, rewind", "u", "pad_b", "backspace", "ctrl+Z")
    REDO = ("Redo", "y", "pad_lb", "ctrl+Y", "ctrl+shift+Z")
    WAIT = ("Wait, serve", "space", "pad_rb", "kp_5")
    LONG_WAIT = ("Wait for a move", "n", "pad_rt")
    HINT = ("Hint, save a replay", "h", "pad_y", "f2")
    HELP = ("Help", "f1", "pad_lt")
    MUTE = ("Mute", "f10", "pad_ls")
    FULL_SCREEN = ("Full screen", "f11", "pad_rs", "alt+return", "alt+kp_enter", "ctrl+cmd+F")

    def __init__(self, label: str, usual: str, button: str, *spares: str) -> None:
        self.label = label
        self.usual = usual
        self.button = button
        self.spares = spares


def jobs_of(hand: Bindings) -> dict[str, str]:
    """Name the job of each key of a hand."""
    ways = {key: WAYS[way].capitalize() for key, way in (hand.arrows | hand.direct).items()}
    return ways | dict.fromkeys(hand.pull, "Pull") | dict.fromkeys(hand.teleport, "Teleport")


_SHORTCUTS = {key: each for each in Shortcut for key in (each.usual, each.button, *each.spares)}
JOBS = {
    **{usual: f"player 1's {job.lower()}" for usual, job in jobs_of(LEFT_HAND).items()},
    **{usual: f"player 2's {job.lower()}" for usual, job in jobs_of(RIGHT_HAND).items()},
    **{usual: job.lower() for usual, job in jobs_of(GAMEPAD).items()},
    **{usual: each.label.lower() for each in Shortcut for usual in (each.usual, each.button)},
}
"""Everything that can be rebound. A job goes by its usual key or button."""
_ONCE_FREE = {*CORNER_KEYS, Shortcut.LONG_WAIT.usual}
"""Keys that had no job in the first release, so that an older profile may have given them one."""


class Controls:
    """Which key has which job. The settings store each rebinding as usual key: chosen key."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.is_pad_in_use = False
        """Whether a gamepad was pressed last, so that legends should show its buttons."""

    def key_for(self, usual: str) -> str:
        """Return the key that has a job, or "" if the job has lost its key to an older choice."""
        chosen = self._settings.keys
        is_lost = usual in _ONCE_FREE and usual in chosen.values()
        return chosen.get(usual, "" if is_lost else usual)

    def job_of(self, key: str) -> str:
        """Return the job that a key has, if any."""
        return next((usual for usual in JOBS if self.key_for(usual) == key), "")

    def shortcut(self, key: str) -> Shortcut | None:
        """Return what a key does to the game. A scene should ask `Scene.shortcut`."""
        key = any_pad(key)
        spare = "" if key in JOBS else key
        return _SHORTCUTS.get(self.job_of(key) or spare)

    def meaning_of(self, key: str) -> str:
        """Return what a key does in a replay: what its job's usual key does in a menu."""
        key = any_pad(key)
        return meaning_of(key if key in MENU_KEYS else self.job_of(key) or key)

    def key_of(self, shortcut: Shortcut) -> str:
        """Return the key or button to show for a shortcut. Esc is better known than P."""
        key = self.key_for(shortcut.button if self.is_pad_in_use else shortcut.usual)
        return "escape" if (shortcut, key) == (Shortcut.PAUSE, "p") else key

    def label_of(self, shortcut: Shortcut) -> str:
        return label_of(self.key_of(shortcut))

    def hand(self, seat: int) -> Bindings:
        return _renamed(HANDS[seat], self.key_for)

    def gamepad(self, name: str = "pad") -> Bindings:
        return _renamed(GAMEPAD, lambda usual: self.key_for(usual).replace("pad", name))

    def bindings(self, seat: int, players: int) -> Bindings:
        """Return a player's keys and gamepad. One who plays alone has them all."""
        first, second = (self.hand(each) | self.gamepad(f"pad{each + 1}") for each in (0, 1))
        return first | second if players == 1 else (first, second)[seat]

    def keys_with_jobs(self) -> set[str]:
        return set(map(self.key_for, JOBS))

    def can_take(self, usual: str, key: str) -> bool:
        """Say whether a key is of the right kind for a job. Esc is kept as the way out."""
        return key in (BUTTONS if is_pad(usual) else SCANCODES) and key != "escape"

    def rebind(self, usual: str, key: str) -> None:
        """Give a job to a key. Any job that the key had gets the other's key in exchange."""
        other, old_key = self.job_of(key), self.key_for(usual)
        if other and old_key:
            self._settings.keys[other] = old_key
        self._settings.keys[usual] = key

    def reset(self, *, gamepad: bool) -> None:
        """Go back to the usual keys, or to the usual buttons."""
        chosen = self._settings.keys
        self._settings.keys = {job: key for job, key in chosen.items() if is_pad(job) != gamepad}

    def drop_clashes(self) -> list[str]:
        """Undo the rebindings that cannot stand, oldest first, and return a sentence about each.

        Two copies of the game may have given one key to different jobs.
        """
        for usual, key in self._settings.keys.items():
            is_shared = list(map(self.key_for, JOBS)).count(key) > 1
            if usual in JOBS and (is_shared or not self.can_take(usual, key)):
                del self._settings.keys[usual]
                told = f"Keys clashed, so {JOBS[usual]} is back on {label_of(usual)}."
                return [told, *self.drop_clashes()]
        return []


def _renamed(keys: Bindings, name_for: Callable[[str], str]) -> Bindings:
    return Bindings(
        {name_for(key): way for key, way in keys.arrows.items()},
        {name_for(key): way for key, way in keys.direct.items() if name_for(key)},
        frozenset(map(name_for, keys.pull)),
        frozenset(map(name_for, keys.teleport)),
    )
