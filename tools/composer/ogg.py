"""Writes sounds one after another in one Ogg file, so that the game can decode each alone."""

import io
import zlib
from collections.abc import Iterable
from pathlib import Path

import soundfile

from tools.composer.signals import RATE, Signal

COMPRESSION = 0.72  # From 0, the largest files, to 1.
_PAGE = b"OggS\0"
_SERIAL, _CHECKSUM = slice(14, 18), slice(22, 26)
_BITS_REVERSED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))
_ALL_BITS = 0xFFFFFFFF


def write(path: Path, clips: Iterable[Signal]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(b"".join(_encode(clip, serial) for serial, clip in enumerate(clips)))


def _encode(clip: Signal, serial: int) -> bytes:
    file = io.BytesIO()
    soundfile.write(file, clip.T, RATE, format="OGG", compression_level=COMPRESSION)
    return b"".join(_numbered(_PAGE + rest, serial) for rest in file.getvalue().split(_PAGE)[1:])


def _numbered(original: bytes, serial: int) -> bytes:
    """Replace a page's random serial number, so that the same sound makes the same file."""
    page = bytearray(original)
    page[_SERIAL], page[_CHECKSUM] = serial.to_bytes(4, "little"), bytes(4)
    # Ogg's checksum is zlib's with the bits in the other order, and without its two inversions.
    checksum = zlib.crc32(page.translate(_BITS_REVERSED), _ALL_BITS) ^ _ALL_BITS
    page[_CHECKSUM] = checksum.to_bytes(4, "big").translate(_BITS_REVERSED)
    return bytes(page)
