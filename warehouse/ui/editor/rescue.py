"""Copies of unsaved work, which outlive a crash.

A copy is a level file whose first line is a comment that says which file it belongs to. Its
editor holds a lock, which the system lets go when the process ends, however it ends. So a copy
that can be locked is one that was left behind.
"""

import json
import os
import sys
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from tempfile import gettempdir
from typing import BinaryIO, NamedTuple, Self
from uuid import uuid4

from warehouse.levels import Level
from warehouse.levels.format.reader import read_file
from warehouse.levels.format.writer import save_level
from warehouse.profile import Profile
from warehouse.ui.widgets.loading import Stamp, stamp_of

_MARK = "; A rescue copy of "
_SHARED = "warehouse-wars-rescue-"
_OWNER_ONLY = 0o700
_writer = ThreadPoolExecutor(max_workers=1)


class Origin(NamedTuple):
    """The file that a draft belongs to, if any, and its stamp when it was last read or saved."""

    path: Path | None = None
    stamp: Stamp | None = None


class RescueCopy:
    """One editor's copy. It is written in the background, so that a slow disk holds up nothing."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock: BinaryIO | None = None
        self._writing: Future[None] | None = None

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

    @property
    def is_being_written(self) -> bool:
        return bool(self._writing and not self._writing.done())

    def claim(self) -> bool:
        """Take over a copy that was left behind, and say whether this one was."""
        with suppress(OSError):
            self._take_lock()
            if self.path.is_file():
                return True
        self.release()
        return False

    def read(self) -> tuple[Level, Origin]:
        """Return the level and where it belongs, or raise LevelError."""
        level = read_file(self.path).level
        if level.notes and level.notes[0].startswith(_MARK):
            return replace(level, notes=level.notes[1:]), _read_origin(level.notes[0])
        return level, Origin()

    def write(self, level: Level, origin: Origin) -> None:
        path = origin.path and str(origin.path.absolute())
        note = _MARK + json.dumps({"file": path, "stamp": origin.stamp})
        self._writing = _writer.submit(self._save, replace(level, notes=(note, *level.notes)))

    def finish(self) -> OSError | None:
        """Wait until the last write is over, and return what went wrong with it, if anything."""
        writing, self._writing = self._writing, None
        try:
            return writing.result() if writing else None
        except OSError as error:
            return error

    def delete(self) -> None:
        self.finish()
        with suppress(OSError):
            self.path.unlink()
        self.release()

    def release(self) -> None:
        """Leave the copy, if there is one, to be offered at the next start."""
        self.finish()
        if self._lock:
            self._lock.close()
            self._lock = None
            with suppress(OSError):
                self.path.with_suffix(".lock").unlink()

    def _save(self, level: Level) -> None:
        self.path.parent.mkdir(_OWNER_ONLY, parents=True, exist_ok=True)
        _check_owner(self.path.parent)
        self._take_lock()
        save_level(level, self.path)

    def _take_lock(self) -> None:
        """Hold the copy's lock, or raise OSError if another editor does."""
        if not self._lock:
            file = self.path.with_suffix(".lock").open("ab")
            try:
                _lock(file)
            except (BlockingIOError, PermissionError):
                file.close()
                raise
            except OSError:
                pass  # This disk has no locks. A copy without one is better than none.
            self._lock = file


def _read_origin(note: str) -> Origin:
    """A note that is damaged costs only the file's name."""
    try:
        facts = json.loads(note.removeprefix(_MARK))
        modified, size = facts["stamp"] or (0, 0)
        return Origin(Path(facts["file"]), (modified, size) if facts["stamp"] else None)
    except (ValueError, TypeError, KeyError, RecursionError):
        return Origin()


def _folder_for(profile: Profile) -> Path:
    """With no data folder, copies go among the temporary files, which users may share."""
    if profile.folder:
        return profile.folder / "rescue"
    return Path(gettempdir()) / f"{_SHARED}{_user_id()}"


def _check_owner(folder: Path) -> None:
    if folder.name.startswith(_SHARED) and folder.lstat().st_uid != _user_id():
        raise PermissionError(0, f"{folder} belongs to another user")


if sys.platform == "win32":
    import msvcrt

    def _lock(file: BinaryIO) -> None:
        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)

    def _user_id() -> int:
        return 0  # Each user has temporary files of their own, and every file's owner is 0.

else:
    import fcntl

    def _lock(file: BinaryIO) -> None:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)

    _user_id = os.getuid
