"""From a Level to the text of its file."""

import errno
import re
from pathlib import Path

from warehouse.files import write_safely
from warehouse.levels.format import headers
from warehouse.levels.format.decoding import MOST_BYTES
from warehouse.levels.format.headers import field_of, write_value
from warehouse.levels.format.lines import COMMENT
from warehouse.levels.level import Level
from warehouse.levels.moves import write_moves

_LINE_OF_WORDS = re.compile(r"\S.{0,71}(?= |$)")


def write_level(level: Level) -> str:
    """Return a level's text, in the oldest format that holds it."""
    needs = headers.write_needs(level)
    version = headers.FIRST_FORMATS[headers.NEEDS] if needs else level.format
    lines = [*(_as_note(note, version) for note in level.notes), f"format: {version}"]
    if needs:
        lines += [f"needs: {needs}", *(["scoring: 1"] if level.format == 1 else [])]
    for header in headers.READERS:
        value = getattr(level, field_of(header))
        if header in headers.ALWAYS_WRITTEN or value != getattr(Level, field_of(header)):
            lines.append(f"{header}: {write_value(value)}")
    for (x, y), setup in level.setups.items():
        if words := [write_value(part) for part in setup if part]:
            lines.append(f"at {x},{y}: {' '.join(words)}")
    lines += [f"under {x},{y}: {symbol}" for (x, y), symbol in level.under.items()]
    lines += [f"wave: {headers.write_wave(plan, level)}" for plan in level.waves]
    lines += [f"moves: {words}" for words in _LINE_OF_WORDS.findall(write_moves(level.moves))]
    return "\n".join([*lines, "", *level.rows, ""])


def save_level(level: Level, path: Path) -> None:
    """Write a level to a file, or raise OSError and leave the file as it was."""
    data = write_level(level).encode(errors="replace")
    if len(data) > MOST_BYTES:
        raise OSError(errno.EFBIG, f"The level would be over the limit of {MOST_BYTES >> 20} MB")
    write_safely(path, data)


def _as_note(note: str, version: int) -> str:
    """Make a comment of a header that an older format did not know, if this one would obey it."""
    return f"{COMMENT} {note}" if headers.name_of(note.partition(":")[0], version) else note
