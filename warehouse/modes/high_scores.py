"""The tables of high scores, and a run's line in one."""

from dataclasses import replace

from warehouse.modes.pack import scored_packs
from warehouse.profile import Profile, Score

DOCK_TABLE = "breakout"
NAMELESS = "Driver"


def table_titles() -> dict[str, str]:
    """Return the title of each table, by the name that the profile keeps it under."""
    packs = {pack.name: pack.title for pack in scored_packs()}
    runs = {"overtime": "Overtime", "daily": "Daily run", "classic": "Classic"}
    return packs | runs | {"endless": "Endless", DOCK_TABLE: "Loading Dock"}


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
        """Whether this is the first time that the player has been in a top ten."""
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

    def save_in_background(self, score: Score | None) -> None:
        self._profile.autosave(lambda: self.save(score))

    def sign(self, name: str) -> None:
        """Put a name to this line and to all later ones."""
        rename(self._profile, name)
        self.save(self._line)


def rename(profile: Profile, name: str) -> None:
    """Set the name that new scores bear. A blank one keeps the name that they bear now."""
    profile.settings.name = name.strip() or profile.settings.name.strip() or NAMELESS
    profile.save_settings()
