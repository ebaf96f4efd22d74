"""The tables of high scores, and a run's line in one."""

from contextlib import closing
from dataclasses import replace
from functools import partial

from warehouse.modes.background import BackgroundWriter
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
    """A run's line in a table. It is rewritten as the run goes, so it is never lost or doubled.

    Until it is signed, it bears the name that was typed last.
    """

    def __init__(self, profile: Profile, table: str) -> None:
        self.table = table
        self.name = profile.settings.name.strip() or NAMELESS
        self._profile = profile
        self._saved: Score | None = None
        self._is_confirmed = True  # Whether the profile itself has been given what was saved.
        self._is_signed = False
        self._writer = BackgroundWriter()

    @property
    def place(self) -> int | None:
        """Where the line stands, counted from 0, if it is in the top ten."""
        if not self._saved:
            return None
        ids = [score.id for score in self._profile.top_ten(self.table)]
        return ids.index(self._saved.id) if self._saved.id in ids else None

    @property
    def needs_name(self) -> bool:
        return not self._is_signed and self.place is not None

    def save(self, score: Score | None) -> None:
        """Have the line show this score. With none, or no points, there is no line."""
        self._writer.wait()
        line = self._line_for(score)
        if line and not (line == self._saved and self._is_confirmed):
            self._profile.add_score(self.table, line)
        elif self._saved and not line:
            self._profile.remove_score(self._saved)
        self._saved, self._is_confirmed = line, True

    def save_in_background(self, score: Score | None) -> None:
        """Do as `save` does, without waiting for the disk. A later `save` tells of any trouble."""
        line = self._line_for(score)
        if not line:
            self.save(None)
        elif line != self._saved and not self._writer.is_busy:
            self._saved, self._is_confirmed = line, False
            self._writer.start(partial(self._write_apart, line))

    def sign(self, name: str) -> None:
        """Put a name to the line, and remember it for the next. A blank one changes nothing."""
        self._is_signed = True
        if name.strip():
            self.name = self._profile.settings.name = name.strip()
            self._profile.save_settings()
            self.save(self._saved)

    def _line_for(self, score: Score | None) -> Score | None:
        return replace(score, name=self.name) if score and score.points else None

    def _write_apart(self, line: Score) -> None:
        """Write as another copy of the game would, for a Profile belongs to one thread."""
        with closing(Profile(self._profile.folder)) as profile:
            profile.add_score(self.table, line)
