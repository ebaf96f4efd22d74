"""Text as pictures, each letter in a font that has it."""

import re
import unicodedata
from bisect import bisect_right
from functools import lru_cache
from itertools import groupby

import pygame
from pygame import Surface
from pygame.font import Font

from warehouse.ui.graphics import fonts
from warehouse.ui.graphics.cache import cached
from warehouse.ui.graphics.fonts import FontFile
from warehouse.ui.graphics.theme import INK

LONGEST_LINE = 400
"""More letters than any screen has room for in one line. The rest are never measured."""
MISSING = "?"
"""What shows for a letter that no font has."""
NARROWEST = 0.85
"""The least share of its width that a line is squeezed to. Its height stays."""
_LONGEST_PARAGRAPH = 4 * LONGEST_LINE
_MOST_SHRINKING = 0.75
_ELLIPSIS = "..."
_HEBREW_OR_ARABIC = "[\u0590-\u065f\u066e-\u06ef\u06fa-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]+"
_RIGHT_TO_LEFT = re.compile(f"{_HEBREW_OR_ARABIC}( +{_HEBREW_OR_ARABIC})*")
_VARIATION_SELECTOR = re.compile("[\ufe00-\ufe0f]")


@lru_cache(maxsize=1024)
def width_of(text: str, face: str, size: int) -> int:
    return sum(fonts.load(file, size).size(run)[0] for file, run in runs_of(text, face))


def count_fitting(text: str, face: str, size: int, room: int) -> int:
    """Say how many letters from the start of `text` fit in `room`."""
    counts = range(1, min(len(text), LONGEST_LINE) + 1)
    return bisect_right(counts, room, key=lambda count: width_of(text[:count], face, size))


@cached
def line(text: str, face: str, size: int, colour: str, room: int | None = None) -> Surface:
    """Render one line. To fit its `room` it narrows, then shrinks a little, and is then cut."""
    if room and width_of(text, face, size) > room / NARROWEST:
        text, size = _fit(text, face, size, int(room / NARROWEST))
    runs = [(fonts.load(file, size), run) for file, run in runs_of(text, face)]
    picture = _join(runs, fonts.load(fonts.primary(face), size), colour)
    if room and picture.get_width() > room:
        return pygame.transform.smoothscale(picture, (room, picture.get_height()))
    return picture


@cached
def outlined(text: str, size: int, colour: str) -> Surface:
    """Render display type with a dark rim, to be read on any ground."""
    rim, back = max(1, size // 12), line(text, "display", size, INK)
    picture = _clear_picture(back.get_rect().inflate(2 * rim, 2 * rim).size, INK)
    picture.blits([(back, (x * rim, y * rim)) for x in range(3) for y in range(3)])
    picture.blit(line(text, "display", size, colour), (rim, rim))
    return picture


@lru_cache(maxsize=256)
def wrap(text: str, face: str, size: int, room: int, most: int = 0) -> tuple[str, ...]:
    """Break text into lines. To make no more than the `most`, some may be too long for the room."""
    for narrowing in (1, 0.95, 0.9, NARROWEST):
        lines = _break_up(text, face, size, int(room / narrowing))
        if not most or len(lines) <= most:
            return lines
    return (*lines[: most - 1], " ".join(lines[most - 1 :]))


def _break_up(text: str, face: str, size: int, room: int) -> tuple[str, ...]:
    """Break between words, or within one that is longer than a line."""
    lines: list[str] = []
    for word in text[:_LONGEST_PARAGRAPH].split():
        if lines and width_of(f"{lines[-1]} {word}", face, size) <= room:
            lines[-1] += f" {word}"
            continue
        while len(word) > 1 and width_of(word, face, size) > room:
            count = max(1, count_fitting(word, face, size, room))
            lines.append(word[:count])
            word = word[count:]
        lines.append(word)
    return tuple(lines)


@lru_cache(maxsize=256)
def runs_of(text: str, face: str) -> tuple[tuple[FontFile, str], ...]:
    """Split a line into runs of letters, from left to right, each with the font to draw it."""
    text = text[:LONGEST_LINE]
    if text.isascii() and text.isprintable():
        return ((fonts.primary(face), text),)
    text = _as_shown(text)
    font_of = _choose_fonts(set(text), face)
    text = "".join(letter if letter in font_of else MISSING for letter in text)
    return tuple((file, "".join(run)) for file, run in groupby(text, font_of.get))


def _choose_fonts(letters: set[str], face: str) -> dict[str, FontFile]:
    """Give each letter the best font that has it. A heading changes font as a whole."""
    primary, fallback = fonts.primary(face), fonts.fallback(face)
    needs_fallback = any(
        fonts.has(fallback, each) for each in letters if not fonts.has(primary, each)
    )
    font_of: dict[str, FontFile] = {}
    for file in (
        (fallback, primary) if needs_fallback and face == "display" else (primary, fallback)
    ):
        for letter in {MISSING, *letters} - font_of.keys():
            if fonts.has(file, letter):
                font_of[letter] = file
    return font_of | fonts.from_system(letters - font_of.keys())


def _as_shown(text: str) -> str:
    """Join accents to their letters, drop what has no shape, and put letters in screen order."""
    text = _VARIATION_SELECTOR.sub("", unicodedata.normalize("NFC", text))
    shown = ""
    for letter in text:
        category = unicodedata.category(letter)
        if category == "Cc" or letter.isspace():
            shown += " "
        elif category != "Cf":
            shown += letter
    return _RIGHT_TO_LEFT.sub(lambda words: words[0][::-1], shown)


def _fit(text: str, face: str, size: int, room: int) -> tuple[str, int]:
    """Return the largest size at which text fits, or else as much of it as fits the smallest."""
    sizes = range(int(size * _MOST_SHRINKING), size)
    if fitting := bisect_right(sizes, room, key=lambda each: width_of(text, face, each)):
        return text, sizes[fitting - 1]
    size = sizes[0]
    count = count_fitting(text, face, size, room - width_of(_ELLIPSIS, face, size))
    is_worth_cutting = len(text) > len(_ELLIPSIS) + 1
    return (text[: max(1, count)] + _ELLIPSIS if is_worth_cutting else text), size


def _join(runs: list[tuple[Font, str]], primary: Font, colour: str) -> Surface:
    """Set runs side by side, with their baseline where the primary font has its own."""
    pieces = [
        (font.render(run, True, colour), primary.get_ascent() - font.get_ascent())
        for font, run in runs
        if font.size(run)[0]  # pygame refuses text with no width.
    ]
    if len(pieces) == 1 and runs[0][0] is primary:
        return pieces[0][0].convert_alpha()
    height = primary.get_height()
    overhangs = (max(-top, top + piece.get_height() - height) for piece, top in pieces)
    margin = max([0, *overhangs])  # The same above and below, to keep the line's middle.
    width = sum(piece.get_width() for piece, _ in pieces)
    picture, x = _clear_picture((max(1, width), height + 2 * margin), colour), 0
    for piece, top in pieces:
        picture.blit(piece, (x, margin + top))
        x += piece.get_width()
    return picture


def _clear_picture(size: tuple[int, int], colour: str) -> Surface:
    """Make it clear but tinted, so that soft edges drawn on it get no dark fringe."""
    picture = Surface(size, pygame.SRCALPHA)
    picture.fill((*pygame.Color(colour)[:3], 0))
    return picture
