"""The forklift that a person drives. Keys are plain names, and time is in milliseconds."""

from __future__ import annotations

from collections import deque
from dataclasses import dataclass
from math import inf

from warehouse.rules.actors.player import LIVES, TELEPORTS, Move, Player
from warehouse.rules.geometry import Direction
from warehouse.rules.key_timer import KeyTimer

MOST_TAPS = 2


@dataclass(frozen=True)
class Bindings:
    """Which keys do what. Two `arrows` make a diagonal; a `direct` key names a whole direction."""

    arrows: dict[str, Direction]
    direct: dict[str, Direction]
    pull: frozenset[str]
    teleport: frozenset[str]

    def __or__(self, other: Bindings) -> Bindings:
        return Bindings(
            self.arrows | other.arrows,
            self.direct | other.direct,
            self.pull | other.pull,
            self.teleport | other.teleport,
        )


N, NE, E, SE, S, SW, W, NW = Direction
LEFT_HAND = Bindings(
    arrows={"w": N, "a": W, "s": S, "d": E},
    direct={"q": NW, "e": NE, "z": SW, "c": SE, "x": S},
    pull=frozenset({"lshift"}),
    teleport=frozenset({"t"}),
)
RIGHT_HAND = Bindings(
    arrows={"up": N, "left": W, "down": S, "right": E},
    direct={
        "kp_7": NW, "kp_9": NE, "kp_1": SW, "kp_3": SE, "kp_8": N, "kp_4": W, "kp_2": S, "kp_6": E,
    },
    pull=frozenset({"rshift"}),
    teleport=frozenset({"slash"}),
)  # fmt: skip


class KeyboardPlayer(Player):
    """A player that turns key presses and releases into its own moves.

    A tap is one step, and quick taps wait in a short queue. A held key repeats, but repeats are
    never queued, so the forklift stops when the hands stop. Copies of the player share its keys:
    undoing a move does not lift a finger.
    """

    def __init__(
        self, lives: int = LIVES, teleports: int = TELEPORTS, may_pull: bool = False
    ) -> None:
        super().__init__(lives, teleports, may_pull)
        self.bindings: Bindings = LEFT_HAND | RIGHT_HAND
        self.timer: KeyTimer = KeyTimer()
        self._down: set[str] = set()
        self._taps: deque[tuple[float, Move]] = deque()

    @property
    def waiting_since(self) -> float:
        """When the oldest tap arrived, which decides who goes first in a tick."""
        return self._taps[0][0] if self._taps else inf

    def press(self, key: str, now: float) -> None:
        """Note that a key went down."""
        self._queue(self.timer.lone_arrow(now), now)
        self._down.add(key)
        if key in self.bindings.arrows:
            self._queue(self.timer.press_arrow(key, self.bindings.arrows[key], now), now)
        elif key in self.bindings.direct:
            self._queue(self.timer.press_direct(key, self.bindings.direct[key], now), now)
        elif key in self.bindings.teleport and len(self._taps) < MOST_TAPS:
            self._taps.append((now, Move(None, seat=self.seat)))

    def release(self, key: str, now: float) -> None:
        """Note that a key came up."""
        self._queue(self.timer.release(key, now), now)
        self._down.discard(key)

    def let_go(self) -> None:
        """Forget every key and tap, for when their releases will not be seen."""
        self.timer.let_go()
        self._down.clear()
        self._taps.clear()

    def next_move(self, now: float) -> Move | None:
        """Take the move that the keys ask for: the oldest tap, or else a repeat."""
        self._queue(self.timer.lone_arrow(now), now)
        if self._taps:
            return self._taps.popleft()[1]
        direction = self.timer.repeat(now)
        return self._step(direction) if direction else None

    def _queue(self, directions: list[Direction], now: float) -> None:
        room = MOST_TAPS - len(self._taps)
        self._taps.extend((now, self._step(direction)) for direction in directions[:room])

    def _step(self, direction: Direction) -> Move:
        return Move(direction, bool(self._down & self.bindings.pull), self.seat)
