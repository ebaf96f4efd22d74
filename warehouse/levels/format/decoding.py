"""From the bytes of a file to its text, however an editor saved it."""

import codecs
import re
from pathlib import Path

from warehouse.levels.problem import LevelError

MOST_BYTES = 4 * 1024 * 1024
_PICTURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a.{0,9}\0|<svg|II\*\0|MM\0\*|RIFF....WEBP", re.DOTALL
)
_DOCUMENTS = (b"{\\rtf", b"%PDF-", b"PK\3\4")
_MARKS = {
    "utf-32": (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE),  # First: its mark begins like UTF-16's.
    "utf-16": (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE),
}
_CONTROL = re.compile("[\0-\x08\x0e-\x1f]")


def read_text(path: Path) -> str:
    try:
        if path.is_dir():
            raise LevelError("this is a folder, not a level file")
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise LevelError(f"cannot read it: {error.strerror}") from error
    return decode(data)


def decode(data: bytes) -> str:
    if _PICTURE.match(data):
        raise LevelError("this is a picture, not a level file")
    if len(data) > MOST_BYTES:
        raise LevelError(f"the file is larger than the limit of {MOST_BYTES >> 20} MB")
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError:
        text = data.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")
    text = text.rstrip("\0\x1a")  # Padding, and the end-of-file mark of DOS.
    if data.startswith(_DOCUMENTS):
        raise LevelError("this is not a plain text file: save the level as plain text")
    if found := _CONTROL.search(text):
        line = len(text[: found.end()].encode().splitlines())
        raise LevelError(
            f"this is not plain text: it holds the control character {found[0]!r}", line
        )
    return text


def _encoding(data: bytes) -> str:
    """Go by the byte-order mark, or by the zero in every other byte that betrays UTF-16."""
    for encoding, marks in _MARKS.items():
        if data.startswith(marks):
            return encoding
    for encoding, high_bytes in (("utf-16-le", data[1::2]), ("utf-16-be", data[::2])):
        if high_bytes.count(0) * 2 > len(high_bytes):
            return encoding
    return "utf-8"
