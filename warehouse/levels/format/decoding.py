"""From the bytes of a file to its text, however an editor saved it."""

import codecs
import re
from pathlib import Path

from warehouse.levels.problem import LevelError

MOST_BYTES = 4 * 1024 * 1024
PADDING = "\0\x1a"  # The second is the end-of-file mark of DOS.
_PICTURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a.{0,9}\0|<svg|II\*\0|MM\0\*|RIFF....WEBP", re.DOTALL
)
_DOCUMENTS = (b"{\\rtf", b"%PDF-", b"PK\3\4")
_MARKED = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be", "utf-8")
"""UTF-32 comes first, for its mark begins like UTF-16's."""
_CONTROLS = [chr(code) for code in (*range(9), *range(14, 32))]
"""Sought one by one, for a pattern would hold up the window on the largest files."""


def read_text(path: Path) -> str:
    return decode(read_bytes(path))


def read_bytes(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise LevelError("this is a folder, not a level file")
        with path.open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except OSError as error:
        raise LevelError(f"cannot read it: {error.strerror}") from error


def decode(data: bytes) -> str:
    if _PICTURE.match(data):
        raise LevelError("this is a picture, not a level file")
    if len(data) > MOST_BYTES:
        raise LevelError(f"the file is larger than the limit of {MOST_BYTES >> 20} MB")
    mark, encoding = encoding_of(data)
    text = data.removeprefix(mark).decode(encoding, errors="replace").rstrip(PADDING)
    if data.startswith(_DOCUMENTS):
        raise LevelError("this is not a plain text file: save the level as plain text")
    if found := [text.index(control) for control in _CONTROLS if control in text]:
        line = len(text[: min(found) + 1].encode().splitlines())
        cause = f"this is not plain text: it holds the control character {text[min(found)]!r}"
        raise LevelError(cause, line)
    return text


def encoding_of(data: bytes) -> tuple[bytes, str]:
    """Return a file's byte-order mark, if it has one, and the encoding of the rest."""
    mark, encoding = _apparent_encoding(data)
    try:
        data.decode(encoding)
    except UnicodeDecodeError:
        return (mark if mark == codecs.BOM_UTF8 else b""), "cp1252"
    return mark, encoding


def _apparent_encoding(data: bytes) -> tuple[bytes, str]:
    """Go by the byte-order mark, or by the zero in every other byte that betrays UTF-16."""
    for encoding in _MARKED:
        if data.startswith(mark := "\ufeff".encode(encoding)):
            return mark, encoding
    for encoding, high_bytes in (("utf-16-le", data[1::2]), ("utf-16-be", data[::2])):
        if high_bytes.count(0) * 2 > len(high_bytes):
            return b"", encoding
    return b"", "utf-8"
