"""A run's score, whether it was earned with help, and its line in a table of high scores."""

import secrets
import time
from dataclasses import dataclass, field, replace
from enum import IntEnum

from warehouse.levels.packs import all_packs
from warehouse.profile import Profile, Score

DOCK_TABLE = "breakout"
OLD_SIEGE_TABLE = "old-siege"
NAMELESS = "Driver"
NANOSECONDS_A_MILLISECOND = 1_000_000


def table_titles() -> dict[str, str]:
    """Return the title of each table, by the name that the profile keeps it under."""
    packs = {pack.name: pack.title for pack in all_packs().values() if pack.is_scored}
    first = {"siege": packs["siege"], "overtime": "Overtime", "daily": "Daily run"}
    last = {"classic": "Classic", "endless": "Endless", DOCK_TABLE: "Loading Dock"}
    return first | packs | last | {OLD_SIEGE_TABLE: "Old Siege"}


def new_id() -> int:
    """Return an id that grows with time. Its random part tells two windows' ids apart."""
    return time.time_ns() + secrets.randbelow(NANOSECONDS_A_MILLISECOND)


class Assisted(IntEnum):
    """How much is marked as won with help. Each includes those before it."""

    NO = 0
    SCORE = 1  # There was help earlier in the run.
    TRY = 2  # The stars of this try too.
    LEVEL = 3  # The stars of every later try at this level too: its solution has been shown.


@dataclass
class RunningScore:
    """A run's points as it goes, in every mode and in the Loading Dock."""

    banked: int = 0
    """The points of the levels that are behind."""
    best: Score | None = None
    """The highest that any earlier try brought the score to."""
    assisted: Assisted = Assisted.NO
    is_team: bool = False
    """Whether a second player earned any of the banked points."""
    id: int = field(default_factory=new_id)
    """Names the run's one line in the high scores."""

    @property
    def are_stars_assisted(self) -> bool:
        return self.assisted >= Assisted.TRY

    def assist(self, how_much: Assisted = Assisted.TRY) -> None:
        """Note that the player has had help."""
        self.assisted = max(self.assisted, how_much)

    def with_points(self, points: int, detail: str = "") -> Score:
        """Return the line for the high scores, given the points of the level in play."""
        if self.best and self.best.points >= self.banked + points:
            return self.best
        return Score("", self.banked + points, bool(self.assisted), detail, id=self.id)


class TableEntry:
    """A run's line in a table. It is rewritten as the run goes, so it is never lost or doubled."""

    def __init__(self, profile: Profile, table: str) -> None:
        self.table = table
        self._profile = profile
        self._line: Score | None = None
        self._most_points = 0  # A line with more is from another copy of the game, and stays.

    @property
    def place(self) -> int | None:
        """Where the line stands, counted from 0, if it is in the top ten."""
        if not self._line:
            return None
        ids = [score.id for score in self._profile.top_ten(self.table)]
        return ids.index(self._line.id) if self._line.id in ids else None

    @property
    def needs_name(self) -> bool:
        """Whether the line is in the top ten, and the player has never given a name."""
        return not self._profile.settings.name.strip() and self.place is not None

    def save(self, score: Score | None) -> None:
        """Have the line show a score. With none, or no points, there is no line."""
        before, self._line = self._line, None
        if score and score.points:
            self._line = replace(score, name=self._profile.settings.name.strip() or NAMELESS)
            self._most_points = max(self._most_points, score.points)
            if self._line != before:
                self._profile.add_score(self.table, self._line, unless_above=self._most_points)
        elif before:
            self._profile.remove_score(before)


def rename(profile: Profile, name: str) -> None:
    """Set the name that new scores bear. The first name also goes on those that had none."""
    old_name = profile.settings.name.strip()
    profile.settings.name = name.strip() or old_name or NAMELESS
    profile.save_settings()
    if not old_name:
        profile.rename_scores(NAMELESS, profile.settings.name)
