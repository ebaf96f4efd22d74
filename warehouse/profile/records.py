"""What a player has achieved: high scores and won levels."""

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
