"""What a player has achieved: high scores, won levels and games in progress."""

from dataclasses import dataclass, field
from datetime import date


@dataclass(frozen=True)
class Score:
    """One line of a top-ten table."""

    name: str
    points: int
    assisted: bool = False
    detail: str = ""
    day: str = field(default_factory=lambda: date.today().isoformat())
    id: int | None = field(default=None, compare=False)
    """Which line of the tables this is. Saving a score with the same id again replaces it."""


@dataclass(frozen=True)
class Result:
    """How a level was won. The replay is the text of a level file."""

    stars: int
    points: int
    ticks: int
    assisted: bool
    replay: str


@dataclass(frozen=True)
class SavedGame:
    """A game in progress. Saving one with the same id again replaces it."""

    id: int
    slot: str
    """Which mode it is in."""
    title: str
    detail: str
    state: str
    """All that is needed to go on. It is read back as empty if it has been damaged."""
