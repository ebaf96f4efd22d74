"""Where a draft is saved, and writing it there with no harm to anything else."""

from __future__ import annotations

from contextlib import suppress
from os.path import realpath
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from warehouse.levels import Level, LevelError
from warehouse.levels.format.level_file import LevelFile
from warehouse.levels.format.pack_writer import save_in_pack
from warehouse.levels.format.writer import save_level
from warehouse.ui.editor.file_names import check_path
from warehouse.ui.widgets.loading import stamp_of


class ClashError(Exception):
    """Saving would replace something that the author has not seen."""


class Destination(NamedTuple):
    """The file that a draft belongs to, if any, as it was when last read or saved."""

    path: Path | None = None
    stamp: tuple[int, int] | None = None
    number: int = 0
    """The level's place in a pack, or 0 if it has the file to itself."""
    checksum: int = 0
    """Finds the level again, if other parts of its pack have changed."""

    def in_pack(self, pack: LevelFile, number: int) -> Destination:
        return self._replace(number=number, checksum=_checksum(pack, number))

    def is_at(self, path: Path) -> bool:
        return self.path is not None and realpath(self.path) == realpath(path)

    def save(self, level: Level, path: Path, may_replace: bool) -> Destination:
        """Write a level, and return where it now belongs. Or raise, and change nothing."""
        check_path(path)
        if self.number and self.is_at(path):
            number = self.number if may_replace else self._number_in(LevelFile.open(path), path)
            save_in_pack(level, path, number)
            return Destination(path, stamp_of(path)).in_pack(LevelFile.open(path), number)
        if not may_replace:
            self._check_unchanged(path)
        path.parent.mkdir(parents=True, exist_ok=True)
        save_level(level, path)
        if not path.is_file():
            raise ValueError(f"{path.name} is not a file.")
        return Destination(path, stamp_of(path))

    def _number_in(self, pack: LevelFile, path: Path) -> int:
        numbers = range(1, len(pack.outline.parts) + 1)
        if same := [number for number in numbers if _checksum(pack, number) == self.checksum]:
            return min(same, key=lambda number: abs(number - self.number))
        if self.number not in numbers:
            raise ValueError(f"{path.name} no longer has a level {self.number}.")
        news = f"Level {self.number} of {path.name} was changed by another program."
        with suppress(LevelError):
            news += f' It is now "{pack.read(self.number).level.title[:60] or "untitled"}".'
        raise ClashError(news)

    def _check_unchanged(self, path: Path) -> None:
        is_own, stamp = self.is_at(path), stamp_of(path)
        if stamp and not (is_own and stamp == self.stamp):
            news = (
                f"{path.name} {'was changed by another program' if is_own else 'already exists'}."
            )
            with suppress(LevelError):
                if (pack := LevelFile.open(path)).is_pack:
                    news += f" It is a pack, and all of its {len(pack)} levels would be lost."
            raise ClashError(news)


def _checksum(pack: LevelFile, number: int) -> int:
    return crc32(pack.text_of(pack.outline.parts[number - 1]).strip().encode(errors="replace"))
