"""Small still pictures of levels."""

from math import ceil

from pygame import Surface
from pygame.transform import smoothscale

from warehouse.rules import KINDS, SEATS
from warehouse.ui.graphics import art, theme
from warehouse.ui.graphics.cache import cached

MOST_CELLS = 40  # Across, and down.


@cached
def thumbnail(rows: tuple[str, ...], width: int, height: int) -> Surface:
    """Draw a map as large as fits. Of a huge one, only the top left shows."""
    rows = tuple(row[:MOST_CELLS] for row in rows[:MOST_CELLS])
    fit = min(width / len(rows[0]), height / len(rows))
    unit = max(
        2, ceil(fit) * 2
    )  # Drawn large and then shrunk, so that tiny icons keep their shape.
    picture = Surface((len(rows[0]) * unit, len(rows) * unit)).convert()
    picture.fill(theme.CONCRETE)
    icons = {symbol: art.icon_of(kind) for symbol, kind in KINDS.items()} | {SEATS[0]: "player"}
    for y, row in enumerate(rows):
        for x, symbol in enumerate(row):
            if symbol in icons:
                picture.blit(art.icon(icons[symbol], unit), (x * unit, y * unit))
    return smoothscale(picture, (ceil(len(rows[0]) * fit), ceil(len(rows) * fit)))
