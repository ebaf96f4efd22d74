"""Writing a file without putting what it holds at risk."""

import errno
import os
import shutil
from contextlib import suppress
from pathlib import Path
from time import sleep

_RETRY_PAUSES = (0.01, 0.05, 0.1, 0.3, 0.5, 1.0)  # Seconds.
_UNSUPPORTED = (errno.EINVAL, errno.ENOSYS, errno.ENOTSUP)


def write_safely(path: Path, data: bytes) -> None:
    """Write a whole file, or raise OSError and leave it as it was."""
    if path.exists() and not (path.is_file() and os.access(path, os.W_OK)):
        path.write_bytes(data)  # Replacing would ruin a device or a pipe, and defy "read-only".
        return
    path = Path(os.path.realpath(path))
    beside = path.with_name(f".{path.name[:40]}.{os.getpid()}.tmp")
    try:
        _write_to_disk(beside, data)
        with suppress(OSError):  # There may be no file yet, and some disks keep no modes.
            shutil.copymode(path, beside)
        _replace(path, beside)  # In one step, so that a crash leaves the old file or the new.
    finally:
        with suppress(OSError):
            beside.unlink()


def _write_to_disk(path: Path, data: bytes) -> None:
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        try:
            os.fsync(file.fileno())
        except OSError as error:
            if error.errno not in _UNSUPPORTED:  # As it is on some shared folders.
                raise


def _replace(path: Path, new: Path) -> None:
    """Windows refuses while a virus scanner or an indexer has either file open, so keep trying."""
    for pause in _RETRY_PAUSES:
        with suppress(PermissionError):
            new.replace(path)
            return
        sleep(pause)
    new.replace(path)
