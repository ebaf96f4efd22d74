"""A file of one level, or a pack of several."""

import re
from pathlib import Path
from typing import Self

from warehouse.levels.format.decoding import read_text
from warehouse.levels.format.pack_lines import HEADERS, Role
from warehouse.levels.format.reader import Reading, SeveralLevelsError, read
from warehouse.levels.format.sections import COMMENT
from warehouse.levels.format.sokoban import SOKOBAN, is_sokoban
from warehouse.levels.format.splitter import Outline, Part
from warehouse.levels.level import Level
from warehouse.levels.problem import LevelError, Problem, in_file, quoted

_QUOTED = re.compile("['\"\u2018\u201c].+['\"\u2019\u201d]")
_NO_NAME = re.compile(rf"{COMMENT}.*|[Ss]olution\b.*|[udlrUDLR]*")  # The last: Sokoban's moves.
_BARE = (Role.LABEL, Role.WORDS)
_ORNAMENTS = " \t#/*=-[]"


def read_level(text: str, number: int | None = None) -> Level:
    """Return the level that `text` describes, or raise LevelError. A pack needs a `number`."""
    return LevelFile(text).read(number).level


class LevelFile:
    """The levels in a text. Each of a pack's is read alone, so a bad one harms no other."""

    def __init__(self, text: str, source: str = "level") -> None:
        self.source = source
        self.outline = Outline("")
        self._only: Reading | None = None
        with in_file(source):
            try:
                self._only = read(text)
            except SeveralLevelsError as pack:
                self.outline = pack.outline

    @classmethod
    def open(cls, path: Path) -> Self:
        with in_file(str(path)):
            return cls(read_text(path), str(path))

    @property
    def is_pack(self) -> bool:
        return not self._only

    def __len__(self) -> int:
        return len(self.outline.parts) or 1

    def read(self, number: int | None) -> Reading:
        """Read a level by its number, counting from 1, or raise LevelError."""
        check_number(number, len(self), self.source)
        return self._only or self._read_part(number or 1)

    def is_sokoban(self, number: int) -> bool:
        if self._only:
            return any(warning.cause == SOKOBAN for warning in self._only.warnings)
        return is_sokoban(self.outline.rows_of(self.outline.maps[number - 1]))

    def size_of(self, number: int) -> int:
        """Return how many characters must still be read to get a level."""
        lines = self.outline.parts[number - 1].lines if self.is_pack else range(0)
        return sum(map(len, self.outline.lines[lines.start : lines.stop]))

    def text_of(self, part: Part) -> str:
        """Return a level of the pack as it would stand in a file of its own, line for line."""
        lines = {index: self._as_read(index, part) for index in part.lines}
        if (index := self._bare_name(part)) is not None:
            name = self.outline.lines[index].strip(_ORNAMENTS)
            lines[index] = f"title: {name[1:-1] if _QUOTED.fullmatch(name) else name}"
        return "\n".join(lines.values())

    def _read_part(self, number: int) -> Reading:
        part = self.outline.parts[number - 1]
        with in_file(self.source, number):
            reading = read(self.text_of(part), first_line=part.lines.start + 1)
        problems = [*self._passed_over(part), *reading.warnings]
        warnings = [problem._replace(number=number) for problem in problems]
        return reading._replace(warnings=warnings, number=number)

    def _as_read(self, index: int, part: Part) -> str:
        line, role = self.outline.lines[index], self.outline.roles[index]
        is_read = index in part.rows or role in (*HEADERS, Role.UNKNOWN, Role.BLANK)
        return line if is_read or line.lstrip().startswith(COMMENT) else f"{COMMENT} {line}"

    def _bare_name(self, part: Part) -> int | None:
        """Find the line that names a level with no title: in quotes, under its number, or any."""
        lines, roles = self.outline.lines, self.outline.roles
        if Role.TITLE in roles[part.lines.start : part.lines.stop]:
            return None
        bare = [i for i in part.lines if roles[i] in _BARE and i not in part.rows]
        bare = [i for i in bare if not _NO_NAME.fullmatch(lines[i].strip(_ORNAMENTS))]
        words = [i for i in bare if roles[i] is Role.WORDS]
        names = [i for i in words if _QUOTED.fullmatch(lines[i].strip())]
        names += [i for i in words if roles[i - 1] is Role.LABEL and i < part.rows.start]
        names += [i for i in bare if roles[i] is Role.LABEL]
        return next(iter(names + words), None)

    def _passed_over(self, part: Part) -> list[Problem]:
        """Warn of lines that seem to have been meant for the game, but have no effect."""
        lines, roles = self.outline.lines, self.outline.roles
        preamble = range(part.lines.start if part is self.outline.parts[0] else 0)
        headers = (i for i in preamble if roles[i] in (Role.HEADER, Role.FORMAT))
        causes = dict.fromkeys(headers, "it is above the first level")
        strays = (i for i in part.lines if roles[i] is Role.STRAY and i not in part.rows)
        causes |= dict.fromkeys(strays, "it is not in a map, and has no colon")
        return [
            Problem(f"{quoted(lines[i])} is ignored: {why}", i + 1) for i, why in causes.items()
        ]


def check_number(number: int | None, count: int, source: str) -> None:
    """Raise LevelError unless `number` picks one of `count` levels. Only a pack needs one."""
    choice = f"give a level's number, from 1 to {count}" if count > 1 else "it holds only one"
    if number is None and count > 1:
        raise LevelError(f"this is a pack of {count} levels: {choice}", source=source)
    if number is not None and not 1 <= number <= count:
        raise LevelError(f"there is no level {number}: {choice}", source=source)
