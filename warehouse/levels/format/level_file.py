"""A file of one level, or a pack of several."""

import re
from pathlib import Path
from typing import Self

from warehouse.levels.format.decoding import read_text
from warehouse.levels.format.lines import COMMENT, is_wall, spellings
from warehouse.levels.format.outline import HEADERS, Outline, Role
from warehouse.levels.format.reader import SOKOBAN, Reading, is_sokoban, read
from warehouse.levels.format.splitter import Part, split
from warehouse.levels.level import Level
from warehouse.levels.problem import LevelError, Problem, in_file, quoted
from warehouse.rules import KINDS

_XML = re.compile(r"(?i)[\s\ufeff]*<(\?xml|!doctype|html|sokoban)")
_QUOTED = re.compile("['\"\u2018\u201c].+['\"\u2019\u201d]")
_NO_NAME = re.compile(r"[Ss]olution\b.*|[udlrUDLR]*")  # The last: Sokoban's moves.
_EITHER = (
    "could belong to the map above or to the map below: "
    "part the levels with a line of dashes, with a blank line on each side"
)
_ORNAMENTS = " \t#/*=-[]"


def read_level(text: str, number: int | None = None) -> Level:
    """Return the level that `text` describes, or raise LevelError. A pack needs a `number`."""
    return LevelFile(text).read(number).level


class LevelFile:
    """The levels in a text. Each of a pack's is read alone, so a bad one harms no other."""

    def __init__(self, text: str, source: str = "level") -> None:
        self.source = source
        self.outline = Outline("")
        self.parts: list[Part] = []
        self._only: Reading | None = None
        with in_file(source):
            if _XML.match(text):
                raise LevelError("this is XML or a web page: save the levels as plain text")
            try:
                self._only = read(text)
            except LevelError:
                self.outline = Outline(text)
                self.parts = split(self.outline) if self.outline.is_pack else []
                if not self.parts:
                    if not self._is_cut_from_a_pack():
                        self._refuse_sokoban(1)
                        raise
                    whole = Part(range(len(self.outline.lines)), self.outline.maps[0], {})
                    self._only = self._read_part(whole, 1)

    @classmethod
    def open(cls, path: Path) -> Self:
        with in_file(str(path)):
            return cls(read_text(path), str(path))

    @property
    def is_pack(self) -> bool:
        return not self._only

    def __len__(self) -> int:
        return len(self.parts) or 1

    def read(self, number: int | None) -> Reading:
        """Read a level by its number, counting from 1, or raise LevelError."""
        check_number(number, len(self), self.source)
        if self._only:
            return self._only
        number = number or 1
        part = self.parts[number - 1]
        with in_file(self.source, number):
            problems, reading = self._doubts(part), self._read_part(part, number)
        warnings = [problem._replace(number=number) for problem in problems + reading.warnings]
        return reading._replace(warnings=warnings, number=number)

    def is_sokoban(self, number: int) -> bool:
        if self._only:
            return any(warning.cause == SOKOBAN for warning in self._only.warnings)
        return is_sokoban(self.outline.rows_of(self.outline.maps[number - 1]))

    def remark(self, number: int) -> str:
        """Return what a player who opens the file at a level should be told, if anything."""
        if self.is_sokoban(number):
            return "This looks like Sokoban. Here there are monsters in place of goals."
        line = next((index + 1 for part in self.parts for index in part.doubts), 0)
        advice = "Part them with ---, between blank lines."
        return f"Line {line} could belong to either of two levels. {advice}" if line else ""

    def text_of(self, part: Part) -> str:
        """Return a level of the pack as it would stand in a file of its own, line for line."""
        lines, roles = self.outline.lines, self.outline.roles
        as_they_are = (*HEADERS, Role.UNKNOWN, Role.BLANK, Role.COMMENT)
        texts = {
            i: lines[i] if i in part.rows or roles[i] in as_they_are else f"{COMMENT} {lines[i]}"
            for i in part.lines
        }
        if (index := self._bare_name(part)) is not None:
            name = lines[index].partition(COMMENT)[0].strip(_ORNAMENTS)
            texts[index] = f"title: {name[1:-1] if _QUOTED.fullmatch(name) else name}"
        return "\n".join(texts.values())

    def _read_part(self, part: Part, number: int) -> Reading:
        try:
            return read(self.text_of(part), first_line=part.lines.start + 1)
        except LevelError:
            self._refuse_sokoban(number)
            raise

    def _refuse_sokoban(self, number: int) -> None:
        if self.outline.maps and self.is_sokoban(number):
            raise LevelError(SOKOBAN, self.outline.maps[number - 1].start + 1) from None

    def _is_cut_from_a_pack(self) -> bool:
        """Say whether this is one map with a number, a name or notes around it.

        Only a wall shows where a map ends, so without one nothing that may be a row is left out.
        """
        outline, symbols = self.outline, spellings(KINDS).keys()
        if len(outline.maps) != 1:
            return False
        rows = outline.rows_of(outline.maps[0])
        is_walled = is_wall(rows[0]) and is_wall(rows[-1])
        for index, (role, text) in enumerate(zip(outline.roles, outline.lines, strict=True)):
            is_name = any(map(str.islower, text)) and not symbols >= set(text)
            may_be_row = role in (Role.WORDS, Role.RULE) and not (is_walled or is_name)
            if index not in outline.maps[0] and (may_be_row or role is Role.STRAY):
                return False
        return True

    def _bare_name(self, part: Part) -> int | None:
        """Find the line that names a level with no title: in quotes, under its number, or any."""
        lines, roles = self.outline.lines, self.outline.roles
        if Role.TITLE in roles[part.lines.start : part.lines.stop]:
            return None
        bare = [i for i in part.lines if roles[i] in (Role.LABEL, Role.WORDS)]
        bare = [i for i in bare if not _NO_NAME.fullmatch(lines[i].strip(_ORNAMENTS))]
        words = [i for i in bare if roles[i] is Role.WORDS and i not in part.rows]
        labels = [i for i in bare if roles[i] is Role.LABEL]
        names = [i for i in words if _QUOTED.fullmatch(lines[i].strip())]
        for label in labels[:1]:
            below = (i for i in range(label + 1, part.rows.start) if roles[i] is not Role.COMMENT)
            names += {next(below, label)} & set(words)
        return next(iter(names + labels + words), None)

    def _doubts(self, part: Part) -> list[Problem]:
        """Warn of lines that may not do what was meant, and refuse any that would change play."""
        lines, roles = self.outline.lines, self.outline.roles
        for index, is_fatal in part.doubts.items():
            if is_fatal:
                raise LevelError(f"{quoted(lines[index])} {_EITHER}", index + 1)
        causes = dict.fromkeys(list(part.doubts)[:1], _EITHER)
        for index in range(part.lines.start if part is self.parts[0] else 0):
            if roles[index] in HEADERS - {Role.TITLE}:
                causes[index] = "is ignored: it is above the first level"
        for index in part.lines:
            if roles[index] is Role.STRAY and index not in part.rows:
                causes[index] = "is ignored: it is not in a map, and has no colon"
        return [Problem(f"{quoted(lines[i])} {causes[i]}", i + 1) for i in sorted(causes)]


def check_number(number: int | None, count: int, source: str) -> None:
    """Raise LevelError unless `number` picks one of `count` levels. Only a pack needs one."""
    choice = f"give a level's number, from 1 to {count}" if count > 1 else "it holds only one"
    if number is None and count > 1:
        raise LevelError(f"this is a pack of {count} levels: {choice}", source=source)
    if number is not None and not 1 <= number <= count:
        raise LevelError(f"there is no level {number}: {choice}", source=source)
