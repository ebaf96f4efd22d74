"""From a Level to the text of its file."""

import os
import shutil
from pathlib import Path
from textwrap import wrap

from warehouse.levels.headers import READERS, field_of, write_value
from warehouse.levels.level import FORMAT, Level
from warehouse.levels.moves import write_moves

# Written even at their defaults, so that retuning a default changes no saved game.
_ALWAYS = ("lives", "teleports", "trap-time", "bomb-time", "seed")


def write_level(level: Level) -> str:
    lines = [*level.notes, f"format: {FORMAT}"]
    for header in READERS:
        value = getattr(level, field_of(header))
        if header in _ALWAYS or value != getattr(Level, field_of(header)):
            lines.append(f"{header}: {write_value(value)}")
    for (x, y), setup in level.setups.items():
        if words := [write_value(part) for part in setup if part]:
            lines.append(f"at {x},{y}: {' '.join(words)}")
    lines += [f"moves: {words}" for words in wrap(write_moves(level.moves), 72)]
    return "\n".join([*lines, "", *level.rows, ""])


def save_level(level: Level, path: Path) -> None:
    """Replace the file in one step, so that a crash leaves the old level or the new one."""
    text = write_level(level)
    if path.exists() and not path.is_file():  # Writing beside a device or a pipe would replace it.
        path.write_text(text, encoding="utf-8")
        return
    path = path.resolve()
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("w", encoding="utf-8", errors="replace") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
