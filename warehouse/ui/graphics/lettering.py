"""Text as pictures. Without the font packages, pygame's own font stands in."""

from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

import pygame
from pygame import Surface
from pygame.font import Font

from warehouse.ui.graphics.cache import cached
from warehouse.ui.graphics.theme import INK

_FILES = {
    "display": ("fontpkg_lilita_one", "LilitaOne-Regular.ttf"),
    "bold": ("fontpkg_atkinson_hyperlegible", "AtkinsonHyperlegible-Bold.ttf"),
    "plain": ("fontpkg_atkinson_hyperlegible", "AtkinsonHyperlegible-Regular.ttf"),
}
_STAND_IN_SCALE = 1.3  # pygame draws its own font smaller than asked.
_LONGEST = 400


@cache
def _font_file(face: str) -> Path | None:
    package, name = _FILES[face]
    spec = find_spec(package)
    path = Path(spec.origin).parent / "files" / name if spec and spec.origin else None
    return path if path and path.is_file() else None


@lru_cache(maxsize=48)
def _font(face: str | None, size: int) -> Font:
    path = face and _font_file(face)
    return Font(path, max(4, size)) if path else Font(None, max(6, round(size * _STAND_IN_SCALE)))


def _font_for(text: str, face: str, size: int) -> Font:
    """Our faces are Latin. pygame's own font has Greek and Cyrillic too."""
    return _font(None if any("\u0370" <= c < "\u2000" for c in text) else face, size)


def _printable(text: str) -> str:
    return "".join(c if c.isprintable() and c <= "\uffff" else " " for c in text[:_LONGEST])


def width_of(text: str, face: str, size: int) -> int:
    return _font_for(text, face, size).size(_printable(text))[0]


@cached
def line(text: str, face: str, size: int, colour: str, room: int | None = None) -> Surface:
    """Render one line. To fit its `room` it shrinks a little, and is then cut short."""
    text, smallest = _printable(text), size * 0.75
    while room and size > smallest and width_of(text, face, size) > room:
        size -= 1
    while room and len(text) > 4 and width_of(text, face, size) > room:
        text = text[:-4] + "..."
    shown = text if width_of(text, face, size) else " "  # pygame refuses text with no width.
    return _font_for(text, face, size).render(shown, True, colour).convert_alpha()


@cached
def outlined(text: str, size: int, colour: str) -> Surface:
    """Render display type with a dark rim, to be read on any ground."""
    rim, back = max(1, size // 12), line(text, "display", size, INK)
    picture = Surface(back.get_rect().inflate(2 * rim, 2 * rim).size, pygame.SRCALPHA)
    picture.fill((*pygame.Color(INK)[:3], 0))
    picture.blits([(back, (x * rim, y * rim)) for x in range(3) for y in range(3)])
    picture.blit(line(text, "display", size, colour), (rim, rim))
    return picture


@lru_cache(maxsize=256)
def wrap(text: str, face: str, size: int, room: int) -> tuple[str, ...]:
    lines: list[str] = []
    for word in text[: _LONGEST * 4].split():
        if lines and width_of(f"{lines[-1]} {word}", face, size) <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return tuple(lines)
