"""The player's choices, and the values that each may take."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from typing import Self

RANGES = {
    "speed": range(50, 201),
    "chord_wait": range(151),
    "repeat_delay": range(170, 971),
    "dead_zone": range(20, 91),
    "volume": range(101),
    "music_volume": range(101),
}
_SIDES = ("left", "top", "width", "height")
_PIXELS = range(-100_000, 100_000)


@dataclass
class Settings:
    """Everything that the player can choose. The numbers keep within RANGES."""

    speed: int = 100  # percent
    chord_wait: int = 60  # milliseconds
    repeat_delay: int = 170  # milliseconds
    dead_zone: int = 50  # percent of a stick's lean
    toggle_pull: bool = False
    toggle_rewind: bool = False
    volume: int = 70  # percent, of the effects
    music_volume: int = 50  # percent
    muted: bool = False
    reduced_motion: bool = False
    high_contrast: bool = False
    large_text: bool = False
    full_screen: bool = False
    turn_based: bool = False
    daily_take_back: bool = False
    cheats: bool = False
    name: str = ""  # the last one typed
    keys: dict[str, str] = field(default_factory=dict)  # only the player's rebindings
    window: list[int] = field(default_factory=list)  # its _SIDES, once it has been moved
    maximised: bool = False

    @classmethod
    def decode(cls, stored: dict[str, str]) -> Self:
        """Read what `encode` wrote. A value that is missing or unfit keeps its default."""
        settings = cls()
        for name in stored.keys() & vars(settings).keys():
            with suppress(ValueError, RecursionError):
                value = json.loads(stored[name])
                if settings._accepts(name, value):
                    setattr(settings, name, value)
        if "music_volume" not in stored:  # Whoever turned the one volume down wants no loud music.
            settings.music_volume = min(settings.music_volume, settings.volume)
        return settings

    def encode(self) -> dict[str, str]:
        """Give each setting as JSON text, by name."""
        return {name: json.dumps(value) for name, value in asdict(self).items()}

    def _accepts(self, name: str, value: object) -> bool:
        if type(value) is not type(getattr(self, name)):  # exact, since True is also an int
            return False
        if isinstance(value, dict):
            return all(isinstance(key, str) for key in value.values())
        if isinstance(value, list):
            return len(value) == len(_SIDES) and all(type(n) is int and n in _PIXELS for n in value)
        return name not in RANGES or value in RANGES[name]


def merge(before: dict[str, str], ours: dict[str, str], theirs: dict[str, str]) -> dict[str, str]:
    """Join two copies' changes to what was there `before`. Ours win, and come last."""
    kept = {name: value for name, value in theirs.items() if ours.get(name) == before.get(name)}
    return kept | {name: value for name, value in ours.items() if value != before.get(name)}
