"""Which keys do what. A key is a plain name, such as "w" or "kp_7"."""

from __future__ import annotations

from dataclasses import dataclass

from warehouse.basics.copying import Shared
from warehouse.basics.geometry import Direction


@dataclass(frozen=True)
class Bindings(Shared):
    """One player's keys. Two `arrows` make a diagonal; a `direct` key names a whole direction."""

    arrows: dict[str, Direction]
    direct: dict[str, Direction]
    pull: frozenset[str]
    teleport: frozenset[str]

    @property
    def directions(self) -> dict[str, Direction]:
        return self.direct | self.arrows

    def partners_of(self, key: str) -> set[str]:
        """Return the arrows with which a key makes a diagonal."""
        way = self.arrows.get(key)
        return {arrow for arrow, other in self.arrows.items() if way and way.diagonal_with(other)}

    def __or__(self, other: Bindings) -> Bindings:
        return Bindings(
            self.arrows | other.arrows,
            self.direct | other.direct,
            self.pull | other.pull,
            self.teleport | other.teleport,
        )


N, NE, E, SE, S, SW, W, NW = Direction
CORNER_KEYS = {"home": NW, "pageup": NE, "end": SW, "pagedown": SE}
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
        **CORNER_KEYS,
    },
    pull=frozenset({"rshift"}),
    teleport=frozenset({"slash"}),
)  # fmt: skip
