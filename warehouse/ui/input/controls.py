"""What the keys do in a game: the fixed shortcuts, and each player's bindings as rebound."""

from collections.abc import Iterator
from enum import Enum

from warehouse.profile import Settings
from warehouse.rules import Direction
from warehouse.rules.bindings import LEFT_HAND, RIGHT_HAND, Bindings
from warehouse.ui.input.keys import SCANCODES, any_pad, label_of

HANDS = (LEFT_HAND, RIGHT_HAND)
WAYS = dict(
    zip(
        Direction,
        ("up", "up-right", "right", "down-right", "down", "down-left", "left", "up-left"),
        strict=True,
    )
)


class Shortcut(Enum):
    """Something that a key does to the game, not to a forklift. Legends show the first key."""

    PAUSE = ("escape", "p", "pad_start")
    RESTART = ("r",)
    UNDO = ("u", "backspace", "pad_b", "ctrl+Z")
    REDO = ("y", "ctrl+Y", "ctrl+shift+Z")
    WAIT = ("space", "kp_5", "pad_shoulder")
    HINT = ("h", "pad_y")
    HELP = ("f1",)
    CONFIRM = ("return", "kp_enter")
    MUTE = ("f10",)
    FULL_SCREEN = ("f11", "alt+return", "alt+kp_enter", "ctrl+cmd+F")

    @property
    def key(self) -> str:
        return str(self.value[0])

    @staticmethod
    def of(key: str) -> "Shortcut | None":
        return next((shortcut for shortcut in Shortcut if any_pad(key) in shortcut.value), None)


def jobs(hand: Bindings) -> Iterator[tuple[str, str]]:
    """Yield each key of a hand, with the name of its job."""
    yield from ((key, WAYS[way].capitalize()) for key, way in hand.arrows.items())
    yield from ((key, "Pull (hold)") for key in sorted(hand.pull))
    yield from ((key, "Teleport") for key in sorted(hand.teleport))
    for key, way in hand.direct.items():
        yield key, WAYS[way].capitalize() + ("" if way.dx and way.dy else " (spare)")


_JOBS = {
    usual: f"player {seat + 1}'s {job.lower()}"
    for seat, hand in enumerate(HANDS)
    for usual, job in jobs(hand)
}


class Controls:
    """Both players' bindings. The settings store each rebinding as usual key: chosen key."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def key_for(self, usual: str) -> str:
        return self._settings.keys.get(usual, usual)

    def hand(self, seat: int) -> Bindings:
        usual = HANDS[seat]
        return Bindings(
            {self.key_for(key): way for key, way in usual.arrows.items()},
            {self.key_for(key): way for key, way in usual.direct.items()},
            frozenset(map(self.key_for, usual.pull)),
            frozenset(map(self.key_for, usual.teleport)),
        )

    def bindings(self, seat: int, players: int) -> Bindings:
        """Return a player's keys and gamepad. One who plays alone has them all."""
        first, second = (self.hand(each) | _gamepad(each + 1) for each in range(len(HANDS)))
        return first | second if players == 1 else (first, second)[seat]

    def keys_with_jobs(self) -> set[str]:
        return set(map(self.key_for, _JOBS))

    def rebind(self, usual: str, key: str) -> None:
        """Give a job to another key, or raise ValueError to say what that would clash with."""
        self._check(usual, key)
        self._settings.keys[usual] = key

    def drop_clashes(self) -> list[str]:
        """Undo the rebindings that cannot stand, oldest first, and return a sentence about each.

        Two copies of the game may have given one key to different jobs.
        """
        for usual, key in self._settings.keys.items():
            try:
                if usual in _JOBS:
                    self._check(usual, key)
            except ValueError:
                del self._settings.keys[usual]
                told = f"Keys clashed, so {_JOBS[usual]} is back on {label_of(usual)}."
                return [told, *self.drop_clashes()]
        return []

    def _check(self, usual: str, key: str) -> None:
        if shortcut := Shortcut.of(key):
            raise ValueError(
                f"{label_of(key)} is kept for {shortcut.name.lower().replace('_', ' ')}."
            )
        if key not in SCANCODES:
            raise ValueError("Choose a key of the keyboard.")
        for other, job in _JOBS.items():
            if other != usual and self.key_for(other) == key:
                raise ValueError(f"{label_of(key)} is already {job}.")


def _gamepad(number: int) -> Bindings:
    pad = f"pad{number}_"
    arrows = {pad + name: way for name, way in RIGHT_HAND.arrows.items()}
    return Bindings(arrows, {}, frozenset({pad + "a"}), frozenset({pad + "x"}))
