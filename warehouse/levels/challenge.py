"""What a level may ask of the player for its third star."""

from typing import NamedTuple

WORDS = {
    "unhurt": "Lose no life",
    "defuse": "Let no bomb go off by itself",
    "pinch": "Crush {} in one push",
    "trap": "Trap {} at the same moment",
    "streak": "Make a streak of {} kills",
    "pit": "Push {} monsters into pits",
    "blast": "Blow up {} monsters",
    "spare": "Be quick: {} gremlins at most",
}
"""Each challenge by its name in a file, with a place for its number if it takes one."""


class Challenge(NamedTuple):
    """A challenge as a file gives it. `gameplay.challenges` judges it."""

    name: str
    number: int = 0

    @property
    def words(self) -> str:
        return WORDS[self.name].format(self.number)

    def __str__(self) -> str:
        return f"{self.name} {self.number}" if self.number else self.name
