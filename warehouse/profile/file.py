"""The profile's SQLite file: making it, checking it, reading it and writing it."""

import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path, PurePath
from urllib.parse import quote
from uuid import uuid4

from warehouse.profile import schema

Change = tuple[str, Sequence[object]]  # an SQL statement and its values


def address_of(path: PurePath) -> str:
    """Give SQLite's address for a file that it must open but never make.

    Every slash is escaped, or the start of a network path would pass for a host, which is refused.
    """
    return f"file:{quote(os.fsencode(path), safe='')}?mode=rw"


class ProfileFile:
    """A file that is open only while in use, so that copies of the game can share it.

    `patience` is how many seconds to wait for another copy to finish.
    """

    def __init__(self, folder: Path) -> None:
        self._path = folder / "profile.sqlite"

    def load(self, patience: float) -> sqlite3.Connection:
        """Give a copy of the file in memory, brought up to date."""
        with self._transaction("BEGIN", patience) as database:
            copy = sqlite3.connect(":memory:", isolation_level=None)
            database.backup(copy)
        schema.migrate(copy)
        return copy

    def write(self, changes: Sequence[Change], patience: float) -> None:
        """Make all of the changes or none of them."""
        if not self._path.exists():
            with closing(schema.blank()) as blank:
                self.create(blank)
        with self._transaction("BEGIN IMMEDIATE", patience) as database:
            schema.migrate(database)
            for statement, values in changes:
                database.execute(statement, values)

    def set_aside_if_damaged(self, patience: float) -> Path | None:
        """Move a file that is not a sound profile to an unused name, and give that name."""
        with suppress(FileNotFoundError):
            examined = self._path.stat().st_ino
            # Another copy of the game may have put a new file there in the meantime.
            if self._is_damaged(patience) and self._path.stat().st_ino == examined:
                names = (self._path.with_name(f"damaged-{n}.sqlite") for n in count(1))
                return self._path.rename(next(name for name in names if not name.exists()))
        return None

    def _is_damaged(self, patience: float) -> bool:
        try:
            with self._transaction("BEGIN", patience):
                return False
        except schema.DamagedError:
            return True

    def create(self, contents: sqlite3.Connection) -> None:
        """Put a whole new file in place at once: half of one would pass for damaged."""
        self._path.parent.mkdir(parents=True, exist_ok=True)
        draft = self._path.with_name(f"draft-{uuid4().hex}")
        try:
            with closing(sqlite3.connect(draft)) as database:
                contents.backup(database)
            with suppress(OSError):
                self._path.hardlink_to(draft)  # unlike a rename, never replaces a rival's file
            if not self._path.exists():  # some disks have no links
                draft.rename(self._path)
        finally:
            draft.unlink(missing_ok=True)

    @contextmanager
    def _transaction(self, begin: str, patience: float) -> Iterator[sqlite3.Connection]:
        address = address_of(self._path.absolute())
        with closing(sqlite3.connect(address, timeout=patience, uri=True)) as database:
            schema.begin_checked(database, begin)
            yield database
            database.commit()
