"""Replacing one level of a pack, and leaving every other byte of the file as it was."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from warehouse.levels.format.decoding import PADDING, decode, encoding_of
from warehouse.levels.format.level_file import LevelFile
from warehouse.levels.format.lines import parts_of
from warehouse.levels.format.outline import HEADERS, Role
from warehouse.levels.format.writer import write_level
from warehouse.levels.level import NEWEST_FORMAT, Level
from warehouse.levels.problem import LevelError

_LINE = re.compile(r"[^\r\n]*(?:\r\r\n|\r\n|\r|\n|\Z)")
_LINE_END = re.compile(r"\r\r\n|\r\n|\r|\n")

Edits = dict[int, list[str]]
"""The lines to put in place of some of a file's."""


def with_level(data: bytes, number: int, level: Level) -> bytes:
    """Return a pack with one level replaced. It is read back, to be sure that no other changed."""
    pack = LevelFile(decode(data))
    for edits in _Rewriting(pack, number, level).ways():
        after = _edited(data, edits)
        changed = LevelFile(decode(after))
        with suppress(LevelError):
            is_whole = _bare(changed.read(number).level) == _bare(level)
            if is_whole and _others(changed, number) == _others(pack, number):
                return after
    raise LevelError("this level cannot be written into the pack so that it reads back the same")


class _Rewriting:
    """Puts each header where it stood before, and leaves names and comments alone."""

    def __init__(self, pack: LevelFile, number: int, level: Level) -> None:
        self._outline = pack.outline
        self._part = pack.parts[number - 1]
        self._rows = list(level.rows)
        written = write_level(replace(level, notes=())).split("\n")
        self._headers = written[: written.index("")]
        title = f"title: {level.title}"
        if title in pack.text_of(self._part).split("\n") and not self._has(Role.TITLE):
            self._headers.remove(title)  # A bare name says it already.
        elif not level.title and self._has(Role.TITLE, Role.LABEL, Role.WORDS):
            self._headers.append("title:")

    def ways(self) -> Iterator[Edits]:
        """Yield the edits for each place where new headers might go, the most natural first."""
        edits, new = self._in_place()
        top = self._part.rows.start
        rows = edits[top]
        for index in sorted(edits.keys() - {*self._part.rows}):
            yield edits | {index: edits[index] + new}
        for lines in (new + rows, rows + new, ["", *new, *rows], ["", *rows, *new, ""]):
            yield edits | {top: lines}
        for index in self._part.lines:
            if self._outline.roles[index] in (Role.LABEL, Role.WORDS) and index not in edits:
                yield edits | {index: [self._outline.lines[index], *new]}

    def _in_place(self) -> tuple[Edits, list[str]]:
        """Return the edits to the lines that the level has, and the headers that are left over."""
        lines, roles = self._outline.lines, self._outline.roles
        unplaced: dict[str, list[str]] = {}
        for line in self._headers:
            unplaced.setdefault(_name_in(line), []).append(line)
        edits: Edits = {}
        for index in self._part.lines:
            if index in self._part.rows or roles[index] in HEADERS:
                note = parts_of(lines[index], NEWEST_FORMAT)[2]
                edits[index] = unplaced.pop(_name_in(lines[index]), []) + ([note] if note else [])
        edits[self._part.rows.start][:0] = self._rows
        return edits, [line for group in unplaced.values() for line in group]

    def _has(self, *roles: Role) -> bool:
        return any(self._outline.roles[index] in roles for index in self._part.lines)


def _name_in(line: str) -> str:
    header, _, _ = parts_of(line, NEWEST_FORMAT)
    return header.name if header else ""


def _edited(data: bytes, edits: Edits) -> bytes:
    """Change some lines of a file, in its own encoding and with its own line ends."""
    mark, encoding = encoding_of(data)
    text = data.removeprefix(mark).decode(encoding, "surrogateescape")
    body = text.rstrip(PADDING)
    lines, end = _LINE.findall(body), _LINE_END.findall(body, 0, 100_000)[0]
    for index, new in edits.items():
        lines[index] = "".join(line + end for line in new)
    try:
        return mark + ("".join(lines) + text[len(body) :]).encode(encoding, "surrogateescape")
    except UnicodeEncodeError as error:
        letter = error.object[error.start]
        raise LevelError(f"its encoding has no {letter!r}: save it as UTF-8 first") from None


def _others(pack: LevelFile, number: int) -> list[str]:
    texts = [pack.text_of(part).strip("\n") for part in pack.parts]
    return texts[: number - 1] + texts[number:]


def _bare(level: Level) -> str:
    return write_level(replace(level, notes=()))
