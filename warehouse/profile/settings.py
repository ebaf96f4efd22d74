"""The player's choices, and the values that each may take."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from typing import Self

RANGES = {"speed": range(50, 201), "chord_wait": range(151), "volume": range(101)}


@dataclass
class Settings:
    """Everything that the player can choose. The numbers keep within RANGES."""

    speed: int = 100  # percent
    chord_wait: int = 60  # milliseconds
    volume: int = 70  # percent
    muted: bool = False
    reduced_motion: bool = False
    full_screen: bool = False
    turn_based: bool = False
    cheats: bool = False
    name: str = ""  # the last one typed
    keys: dict[str, str] = field(default_factory=dict)  # only the player's rebindings

    @classmethod
    def decode(cls, stored: dict[str, str]) -> Self:
        """Read what `encode` wrote. A value that is missing or unfit keeps its default."""
        settings = cls()
        for name in stored.keys() & vars(settings).keys():
            with suppress(ValueError):
                value = json.loads(stored[name])
                if settings._accepts(name, value):
                    setattr(settings, name, value)
        return settings

    def encode(self) -> dict[str, str]:
        """Give each setting as JSON text, by name."""
        return {name: json.dumps(value) for name, value in asdict(self).items()}

    def _accepts(self, name: str, value: object) -> bool:
        if type(value) is not type(getattr(self, name)):  # exact, since True is also an int
            return False
        if isinstance(value, dict):
            return all(isinstance(key, str) for key in value.values())
        return name not in RANGES or value in RANGES[name]
