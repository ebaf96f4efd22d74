"""Reading the audio files. Each is a chain of short clips: an effect's takes, or a track's bars.

SDL mixes nothing while it decodes, and would stall the game for a quarter of a second over a whole
track. One clip takes a few milliseconds.
"""

from __future__ import annotations

import io
from pathlib import Path

import pygame

EFFECTS = Path(__file__).parent / "effects"
TRACKS = Path(__file__).parent / "tracks"
_CLIP_START = b"OggS\x00\x02"  # The mark of an Ogg stream's first page.


def read_clips(folder: Path, name: str) -> list[bytes]:
    """Return a file's clips, still encoded. A file that cannot be read has none."""
    try:
        chain = (folder / f"{name}.ogg").read_bytes()
    except OSError:
        return []
    return [_CLIP_START + rest for rest in chain.split(_CLIP_START)[1:]]


def decode(clip: bytes) -> pygame.mixer.Sound | None:
    """Return a clip ready to play, or None if it is damaged."""
    try:
        sound = pygame.mixer.Sound(file=io.BytesIO(clip))
    except pygame.error:
        return None
    return sound if sound.get_length() else None
