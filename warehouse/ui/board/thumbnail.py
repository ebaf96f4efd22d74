"""Small still pictures of levels."""

from math import ceil

from pygame import Surface
from pygame.transform import smoothscale

from warehouse.rules import KINDS, SEATS
from warehouse.ui.graphics import art, theme
from warehouse.ui.graphics.cache import cached

MOST_CELLS = 40  # Across, and down.
OVERSIZE = (
    2  # It is drawn this much too large and then shrunk, so that tiny icons keep their shape.
)


@cached
def thumbnail(rows: tuple[str, ...], width: int, height: int) -> Surface:
    """Draw a map as large as fits. Of a huge one, only the top left shows."""
    rows = tuple(row[:MOST_CELLS] for row in rows[:MOST_CELLS])
    across, down = len(rows[0]), len(rows)
    fit = min(max(1, width) / across, max(1, height) / down)
    unit = ceil(fit) * OVERSIZE
    names = {symbol: art.icon_of(kind) for symbol, kind in KINDS.items()}
    names[SEATS[0]] = art.SEAT_ICONS[0]
    icons = {symbol: art.icon(names[symbol], unit) for symbol in names.keys() & set("".join(rows))}
    picture = Surface((across * unit, down * unit)).convert()
    picture.fill(theme.CONCRETE)
    for y, row in enumerate(rows):
        for x, symbol in enumerate(row):
            if symbol in icons:
                picture.blit(icons[symbol], (x * unit, y * unit))
    return smoothscale(picture, (ceil(across * fit), ceil(down * fit)))
