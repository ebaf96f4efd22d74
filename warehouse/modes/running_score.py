"""The score of a run as it goes, and whether it was earned with help."""

import secrets
import time
from dataclasses import dataclass, field
from typing import Self

from warehouse.profile import Score

NANOSECONDS_A_MILLISECOND = 1_000_000


def new_id() -> int:
    """Return a number that grows with time. Chance tells apart two copies of the game."""
    return time.time_ns() + secrets.randbelow(NANOSECONDS_A_MILLISECOND)


@dataclass
class RunningScore:
    """The one owner of a run's points and of "assisted", in every mode and the Loading Dock."""

    banked: int = 0
    """The points of the levels that are behind."""
    best: Score | None = None
    """The highest that any earlier try brought the score to."""
    is_assisted: bool = False
    is_try_assisted: bool = False
    """Whether there was help in this try at this level, which is all that its stars go by."""
    knows_solution: bool = False
    """Whether this level's solution has been shown, which is help in every later try at it."""
    id: int = field(default_factory=new_id)
    """Names the run's one line in the high scores."""

    def assist(self) -> None:
        """Note that the player has had help."""
        self.is_assisted = self.is_try_assisted = True

    def remember(self, later: Self) -> None:
        """Keep the help and the best score of a later try, which is being taken back."""
        self.knows_solution |= later.knows_solution
        if later.is_try_assisted:
            self.assist()
        if later.id == self.id:
            self.best = later.best

    def with_points(self, points: int, detail: str) -> Score:
        """Return the line for the high scores, given the points of the level in play."""
        if self.best and self.best.points > self.banked + points:
            return self.best
        return Score("", self.banked + points, self.is_assisted, detail, id=self.id)
