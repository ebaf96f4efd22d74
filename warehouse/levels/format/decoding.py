"""From the bytes of a file to its text, however an editor saved it."""

import re
from pathlib import Path

from warehouse.levels.problem import LevelError

MOST_BYTES = 4 * 1024 * 1024
PADDING = "\0\x1a"  # The second is the end-of-file mark of DOS.
_UNICODE = [f"utf-{bits}{order}" for bits in (16, 32) for order in ("", "-le", "-be")]
_ENCODINGS = ["ascii", "utf-8", "utf-8-sig", *_UNICODE, "cp1252"]
_PICTURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a.{0,9}\0|<svg|II\*\0|MM\0\*|RIFF....WEBP", re.DOTALL
)
_DOCUMENTS = (b"{\\rtf", b"%PDF-", b"PK\3\4")
_CONTROL = re.compile("[\0-\x08\x0e-\x1f]")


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
    if data.startswith(_DOCUMENTS):
        raise LevelError("this is not a plain text file: save the level as plain text")
    mark, encoding = encoding_of(data)
    text = data.removeprefix(mark).decode(encoding, errors="replace").rstrip(PADDING)
    if found := _CONTROL.search(text):
        line = len(text[: found.end()].encode().splitlines())
        cause = f"this is not plain text: it holds the control character {found[0]!r}"
        raise LevelError(cause, line)
    return text


def encoding_of(data: bytes) -> tuple[bytes, str]:
    """Return a file's byte-order mark, if it has one, and the encoding of the rest."""
    try:
        import chardet

        name = (chardet.detect(data, include_encodings=_ENCODINGS)["encoding"] or "utf-8").lower()
    except (ImportError, TypeError):  # A version before 7 cannot be given a list.
        name = "utf-8"
        if data.decode(errors="replace").encode() != data or b"\0" in data.rstrip(b"\0"):
            cause = "this is not UTF-8: save it as UTF-8, or install chardet 7 to read it as it is"
            raise LevelError(cause) from None
    if name in ("utf-16", "utf-32"):  # Named by byte order, so that saving keeps the order.
        name += "-le" if data.startswith(b"\xff") else "-be"
    elif name in ("ascii", "utf-8-sig"):
        name = "utf-8"
    mark = "\ufeff".encode(name if name.startswith("utf") else "utf-8")
    return (mark if data.startswith(mark) else b""), name
