"""Icons with parts that move, or come and go. A part is whatever has a given `class` in the SVG.

A part may be absent, so a plain icon is drawn as it is, whatever is asked of it.
"""

import re
from functools import cache

from pygame import SRCALPHA, Surface
from pygame.transform import smoothscale

from warehouse.ui.graphics import art, svg, theme
from warehouse.ui.graphics.cache import cached

_EYES = re.compile(r'<[^<>]*class="(?:eye|pupil)"[^<>]*/>')
_ICON_VIEW = svg.ViewBox(0, 0, 64, 64)
_PLAIN_EYES = '<path d="M17 26 29 30Q27 36 21 35ZM47 26 35 30Q37 36 43 35Z" fill="#ffee70"/>'


Edit = tuple[str, str]
"""Some text of an SVG file, and what to put in its place."""


def hide(part: str) -> Edit:
    return f'class="{part}"', 'display="none"'


def reveal(part: str) -> Edit:
    return f'class="{part}" display="none"', ""


def move(part: str, transform: str) -> Edit:
    return f'class="{part}"', f'transform="{transform}"'


@cached
def edited(icon: str, size: int, *edits: Edit) -> Surface:
    """Render an icon with some of its parts changed."""
    text = _text_of(icon)
    for old, new in edits:
        text = text.replace(old, new)
    if text == _text_of(icon):
        return art.icon(icon, size)
    try:
        return svg.render_file(text.encode(), (size, size), stretch=False)
    except ValueError:
        return art.icon(icon, size)


@cached
def shining_eyes(icon: str, size: int, gaze: Edit) -> Surface:
    """Render only the eyes of an icon, or a plain pair if it marks none, with a glow round them."""
    found = "".join(_EYES.findall(_text_of(icon))).replace(*gaze) or _PLAIN_EYES
    eyes = svg.render(f'<g stroke="{theme.INK}">{found}</g>', _ICON_VIEW, (size, size))
    around = eyes.get_bounding_rect().inflate(size / 3, size / 3)
    picture = Surface(eyes.get_size(), SRCALPHA)
    picture.blit(smoothscale(art.glow("#ffe680", 64, 0.35), around.size), around)
    picture.blit(eyes, (0, 0))
    return picture


@cache
def _text_of(icon: str) -> str:
    try:
        return (art.ICONS / f"{icon}.svg").read_text("utf-8")
    except (OSError, ValueError):
        return ""  # `art.icon` says what is wrong with it.
