"""Which names a level may be saved under. Levels get passed around, so Windows' rules hold."""

import os
import re
from os.path import expanduser, isdir, isfile, lexists
from pathlib import Path

SUFFIX = ".txt"
_LONGEST_SUGGESTION = 60
_BARRED = re.compile(r'[<>:"/\\|?*\0-\x1f]')
_DEVICE = re.compile(
    r"(CON|PRN|AUX|NUL|CONIN\$|CONOUT\$|(COM|LPT)[0-9¹²³]) *(\..*)?", re.IGNORECASE
)


def suggest_name(title: str) -> str:
    name = _BARRED.sub("", title)[:_LONGEST_SUGGESTION].strip(". ")
    return name if name and not _DEVICE.fullmatch(name) else "My level"


def read_path(typed: str, folder: Path, present: Path | None) -> Path:
    """Return the file that a name in `folder`, or a full path, means. Or raise ValueError.

    A name gets the suffix of level files, unless it is that of the `present` file.
    """
    if typed.startswith('"') and typed.endswith('"'):  # As Windows copies a path.
        typed = typed[1:-1]
    typed = expanduser(typed)  # noqa: PTH111 - pathlib's raises for an unknown user.
    if not typed:
        raise ValueError("Give the level a name.")
    path = folder / typed
    if typed.endswith(("/", os.sep, "/.", os.sep + ".")) or isdir(path):  # noqa: PTH112
        raise ValueError("That names a folder. End it with a name for the file.")
    if Path(typed).is_absolute():
        is_whole = bool(path.suffix)
    else:
        _check_name(typed)
        if typed.startswith("."):
            raise ValueError("A name cannot start with a dot.")
        is_whole = typed.lower().endswith(SUFFIX)
    check_path(path)
    if not (is_whole or path == present):
        check_path(path := path.with_name(path.name + SUFFIX))
    return path


def check_path(path: Path) -> None:
    """Raise ValueError unless a path is that of a plain file, or could become one."""
    # Unlike pathlib's, these tests do not raise for a name that is too long.
    if isfile(path):  # noqa: PTH113
        return
    if isdir(path):  # noqa: PTH112
        raise ValueError(f"{path.name} is a folder.")
    for part in (path, *path.parents):
        if part.name not in ("", "..") and not isdir(part):  # noqa: PTH112
            _check_name(part.name)
    if lexists(path) and not path.is_symlink():
        raise ValueError(f"{path.name} is a device, not a file.")


def _check_name(name: str) -> None:
    if _BARRED.search(name):
        raise ValueError('A name cannot have any of < > : " / \\ | ? *')
    if device := _DEVICE.fullmatch(name):
        raise ValueError(f"Windows keeps the name {device[1].upper()} for a device. Give another.")
    if name.endswith((".", " ")):
        raise ValueError("A name cannot end with a dot or a space.")
