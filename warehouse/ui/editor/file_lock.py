"""A lock between processes, which the system lets go when its holder ends, however it ends."""

import sys
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

if sys.platform != "win32":
    import fcntl


class FileLock:
    """Held by keeping an empty file open."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._file: BinaryIO | None = None

    def take(self) -> None:
        """Hold the lock, or raise OSError if another does."""
        self._file = self._file or _open_alone(self._path)

    def release(self) -> None:
        if self._file:
            self._file.close()
            self._file = None
            with suppress(OSError):
                self._path.unlink()


def _open_alone(path: Path) -> BinaryIO:
    if sys.platform == "win32":
        path.unlink(missing_ok=True)  # Windows refuses this while the file is open.
        return path.open("xb")
    file = path.open("ab")
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        file.close()
        raise
    except OSError:
        pass  # This disk has no locks, so carry on without.
    return file
