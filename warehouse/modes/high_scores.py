"""The tables of high scores, and a run's line in one."""

from dataclasses import replace

from warehouse.modes.kept_row import KeptRow
from warehouse.modes.pack import scored_packs
from warehouse.profile import Profile, Score

DOCK_TABLE = "breakout"
NAMELESS = "Driver"


def table_titles() -> dict[str, str]:
    """Return the title of each table, by the name that the profile keeps it under."""
    packs = {pack.name: pack.title for pack in scored_packs()}
    runs = {"overtime": "Overtime", "daily": "Daily run", "classic": "Classic"}
    return packs | runs | {"endless": "Endless", DOCK_TABLE: "Loading Dock"}


class TableEntry(KeptRow[Score]):
    """A run's line in a table. It is rewritten as the run goes, so it is never lost or doubled."""

    def __init__(self, profile: Profile, table: str) -> None:
        super().__init__(profile)
        self.table = table
        self._most = 0

    @property
    def place(self) -> int | None:
        """Where the line stands, counted from 0, if it is in the top ten."""
        if not self.row:
            return None
        ids = [score.id for score in self._profile.top_ten(self.table)]
        return ids.index(self.row.id) if self.row.id in ids else None

    @property
    def needs_name(self) -> bool:
        """Whether this is the first time that the player has been in a top ten."""
        return not self._profile.settings.name.strip() and self.place is not None

    def line_for(self, score: Score | None) -> Score | None:
        """Return the line that shows a score. With none, or no points, there is no line."""
        if not (score and score.points):
            return None
        self._most = max(self._most, score.points)
        return replace(score, name=self._profile.settings.name.strip() or NAMELESS)

    def save(self, score: Score | None) -> None:
        self.write(self.line_for(score))

    def save_in_background(self, score: Score | None) -> None:
        self.write_in_background(self.line_for(score))

    def sign(self, name: str) -> None:
        """Put a name to this line and to all later ones."""
        rename(self._profile, name)
        self.save(self.row)

    def _put(self, profile: Profile, row: Score) -> None:
        """Write the line, unless another copy of the game has taken the same run further."""
        same_run = [line for line in profile.top_ten(self.table) if line.id == row.id]
        if all(line.points <= self._most for line in same_run):
            profile.add_score(self.table, row)

    def _remove(self, row: Score) -> None:
        self._profile.remove_score(row)


def rename(profile: Profile, name: str) -> None:
    """Set the name that new scores bear. A blank one keeps the name that they bear now."""
    profile.settings.name = name.strip() or profile.settings.name.strip() or NAMELESS
    profile.save_settings()
