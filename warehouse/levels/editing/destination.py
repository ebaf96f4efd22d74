"""Where a draft is saved, and writing it there with no harm to anything else."""

from __future__ import annotations

import os
import re
from contextlib import suppress
from os.path import expanduser, isdir, isfile, lexists, realpath
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from warehouse.files import write_safely
from warehouse.levels import Level, LevelError
from warehouse.levels.editing.pack_writer import with_level
from warehouse.levels.format.decoding import decode, read_bytes
from warehouse.levels.format.level_file import LevelFile
from warehouse.levels.format.writer import save_level
from warehouse.levels.problem import in_file

SUFFIX = ".txt"
_LONGEST_SUGGESTION = 60
_CHANGED = "was changed by another program"
_BARRED = re.compile(r'[<>:"/\\|?*\0-\x1f]')
_DEVICE = re.compile(
    r"(CON|PRN|AUX|NUL|CONIN\$|CONOUT\$|(COM|LPT)[0-9¹²³]) *(\..*)?", re.IGNORECASE
)


class ClashError(Exception):
    """Saving would replace something that the author has not seen. `seen.save` goes ahead."""

    def __init__(self, news: str, seen: Destination) -> None:
        super().__init__(news)
        self.seen = seen


class Destination(NamedTuple):
    """The file that a draft belongs to, if any, as it was when last read or saved."""

    path: Path | None = None
    stamp: tuple[int, int] | None = None
    number: int = 0
    """The level's place in a pack, or 0 if it has the file to itself."""
    checksum: int = 0
    """Finds the level again, if other parts of its pack have changed."""
    copies: tuple[int, ...] = ()
    """The numbers of all the pack's levels with that checksum, its own among them."""

    def in_pack(self, pack: LevelFile, number: int) -> Destination:
        checksum = _checksum(pack, number)
        return self._replace(number=number, checksum=checksum, copies=_find(pack, checksum))

    def save(self, level: Level, path: Path) -> Destination:
        """Write a level, and return where it now belongs. Or raise, and change nothing."""
        check_path(path)
        is_own = self.path is not None and realpath(self.path) == realpath(path)
        if is_own and self.number:
            with in_file(path.name):
                data = read_bytes(path)
                number = self._number_in(LevelFile(decode(data)), path)
                write_safely(path, with_level(data, number, level))
            return Destination(path, stamp_of(path)).in_pack(LevelFile.open(path), number)
        if (stamp := stamp_of(path)) and not (is_own and stamp == self.stamp):
            news = f"{path.name} {_CHANGED if is_own else 'already exists'}."
            with suppress(LevelError):
                if (pack := LevelFile.open(path)).is_pack:
                    news += f" It is a pack, and all of its {len(pack)} levels would be lost."
            raise ClashError(news, Destination(path, stamp))
        path.parent.mkdir(parents=True, exist_ok=True)
        save_level(level, path)
        if not path.is_file():
            raise ValueError(f"{path.name} is not a file.")
        return Destination(path, stamp_of(path))

    def _number_in(self, pack: LevelFile, path: Path) -> int:
        """Find the level again. If it has exact copies, their number must be unchanged."""
        if not pack.is_pack:
            raise ValueError(f"{path.name} is no longer a pack.")
        found = _find(pack, self.checksum)
        if self.number in found and stamp_of(path) == self.stamp:
            return self.number
        if found and len(found) == len(self.copies):
            return found[self.copies.index(self.number)]
        if self.number > len(pack):
            raise ValueError(f"{path.name} no longer has a level {self.number}.")
        news = f"Level {self.number} of {path.name}{', or a copy,' * bool(found)} {_CHANGED}."
        with suppress(LevelError):
            news += f' It is now "{pack.read(self.number).level.title[:60] or "untitled"}".'
        raise ClashError(news, self.in_pack(pack, self.number))


def stamp_of(path: Path) -> tuple[int, int] | None:
    """Return when a file was last written and its size, or None if there is no file."""
    try:
        facts = path.stat()
    except (OSError, ValueError):
        return None
    return facts.st_mtime_ns, facts.st_size


def _find(pack: LevelFile, checksum: int) -> tuple[int, ...]:
    return tuple(n for n in range(1, len(pack) + 1) if _checksum(pack, n) == checksum)


def _checksum(pack: LevelFile, number: int) -> int:
    return crc32(pack.text_of(pack.parts[number - 1]).strip().encode(errors="replace"))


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
    """Levels get passed around, so Windows' rules for a name hold on every system."""
    if _BARRED.search(name):
        raise ValueError('A name cannot have any of < > : " / \\ | ? *')
    if device := _DEVICE.fullmatch(name):
        raise ValueError(f"Windows keeps the name {device[1].upper()} for a device. Give another.")
    if name.endswith((".", " ")):
        raise ValueError("A name cannot end with a dot or a space.")
