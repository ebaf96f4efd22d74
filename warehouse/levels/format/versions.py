"""Which format a file names, and the headers that its format does not know."""

from difflib import get_close_matches

from warehouse.levels.format.headers import FIRST_FORMATS, FORMAT, MOVES, READERS, WAVE, number
from warehouse.levels.format.sections import Sections, name_of
from warehouse.levels.level import NEWEST_FORMAT
from warehouse.levels.moves import MOST_TICKS
from warehouse.levels.problem import Problem, blaming, quoted


def named_format(sections: Sections) -> int | None:
    """Read the format before all else, for a newer file may be wrong in any other way."""
    versions = set()
    for header, line in sections.headers.items():
        if header.name == FORMAT:
            with blaming(line, header.key):
                versions.add(read_format(header.value))
    return max(versions, default=None)


def read_format(value: str) -> int:
    version = number(1, MOST_TICKS)(value)
    if version > NEWEST_FORMAT:
        cause = f"format {version} needs a newer Warehouse Wars: this one reads {NEWEST_FORMAT}"
        raise ValueError(cause)
    return version


def unknown_header(key: str, line: int) -> Problem:
    close = get_close_matches(key.lower()[:30], [*READERS, MOVES, WAVE], n=1, cutoff=0.75)
    hint = f": did you mean '{close[0]}'?" if close else ""
    if name := name_of(key, NEWEST_FORMAT):
        hint = f": it needs 'format: {FIRST_FORMATS[name]}'"
    return Problem(f"the unknown header {quoted(key)} is ignored{hint}", line)
