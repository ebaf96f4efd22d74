"""Copies of unsaved work, which outlive a crash.

A copy is a level file whose first line is a comment that says which file it belongs to. Its
editor holds a lock for as long as it runs, so a copy that can be locked was left behind.
"""

import json
import os
import sqlite3
import sys
from contextlib import ExitStack, suppress
from dataclasses import replace
from pathlib import Path
from tempfile import gettempdir
from typing import Self
from uuid import uuid4

from warehouse.levels import Level
from warehouse.levels.editing.destination import Destination, stamp_of
from warehouse.levels.format.reader import read_file
from warehouse.levels.format.writer import save_level
from warehouse.profile import Profile

_MARK = "; A rescue copy of "
_SHARED = "warehouse-wars-rescue-"
_OWNER_ONLY = 0o700


class RescueCopy:
    """One editor's copy."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock: sqlite3.Connection | None = None

    @classmethod
    def new(cls, profile: Profile) -> Self:
        return cls(_folder_for(profile) / f"{uuid4().hex}.txt")

    @classmethod
    def all_of(cls, profile: Profile) -> list[Self]:
        """List the copies, newest first. Any of them may be a running editor's."""
        folder = _folder_for(profile)
        with suppress(OSError):
            _check_owner(folder)
            paths = sorted(folder.glob("*.txt"), key=lambda path: stamp_of(path) or (0, 0))
            return [cls(path) for path in reversed(paths)]
        return []

    def claim(self) -> bool:
        """Take over a copy that was left behind, and say whether this one was."""
        with suppress(OSError):
            self._hold()
            if self.path.is_file():
                return True
        self.release()
        return False

    def read(self) -> tuple[Level, Destination]:
        """Return the level and where it belongs, or raise LevelError."""
        level = read_file(self.path).level
        if level.notes and level.notes[0].startswith(_MARK):
            return replace(level, notes=level.notes[1:]), _read_destination(level.notes[0])
        return level, Destination()

    def write(self, level: Level, destination: Destination) -> None:
        path = destination.path and str(destination.path.absolute())
        place = destination.number, destination.checksum
        facts = {"file": path, "stamp": destination.stamp, "in pack": place}
        note = _MARK + json.dumps(facts | {"copies": destination.copies})
        self.path.parent.mkdir(_OWNER_ONLY, parents=True, exist_ok=True)
        _check_owner(self.path.parent)
        self._hold()
        save_level(replace(level, notes=(note, *level.notes)), self.path)

    def delete(self) -> None:
        with suppress(OSError):
            self.path.unlink()
        self.release()

    def release(self) -> None:
        """Leave the copy, if there is one, to be offered at the next start."""
        if self._lock:
            self._lock.close()
            self._lock = None
            with suppress(OSError):
                self.path.with_suffix(".lock").unlink()

    def _hold(self) -> None:
        """Take the lock, or raise OSError. SQLite's ends with its process, on every system."""
        if not self._lock:
            with ExitStack() as on_failure:
                try:
                    lock = sqlite3.connect(self.path.with_suffix(".lock"), timeout=0)
                    on_failure.callback(lock.close)
                    lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
                except sqlite3.Error as error:
                    raise OSError(0, str(error)) from error
                self._lock = lock
                on_failure.pop_all()


def _read_destination(note: str) -> Destination:
    """A note that is damaged costs only the file's name."""
    try:
        facts = json.loads(note.removeprefix(_MARK))
        modified, size = facts["stamp"] or (0, 0)
        number, checksum = map(int, facts.get("in pack", (0, 0)))
        stamp = (modified, size) if facts["stamp"] else None
        path = Path(facts["file"])
        copies = tuple(map(int, facts.get("copies", [number] * (stamp_of(path) == stamp))))
        return Destination(path, stamp, number, checksum, copies if number in copies else ())
    except (ValueError, TypeError, KeyError, OverflowError, RecursionError):
        return Destination()


def _folder_for(profile: Profile) -> Path:
    """With no data folder, copies go among the temporary files, which users may share."""
    if profile.folder:
        return profile.folder / "rescue"
    return Path(gettempdir()) / f"{_SHARED}{_user_id()}"


def _check_owner(folder: Path) -> None:
    if folder.name.startswith(_SHARED) and folder.lstat().st_uid != _user_id():
        raise PermissionError(0, f"{folder} belongs to another user")


def _user_id() -> int:
    """On Windows each user has temporary files of their own, and every file's owner is 0."""
    return 0 if sys.platform == "win32" else os.getuid()
