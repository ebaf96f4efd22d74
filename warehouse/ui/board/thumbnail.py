"""Small still pictures of levels."""

from pygame import Surface

from warehouse.rules import KINDS, SEATS
from warehouse.ui import art, theme
from warehouse.ui.cache import cached


@cached
def thumbnail(rows: tuple[str, ...], width: int, height: int) -> Surface:
    """Draw a map as large as fits. Of a huge one, only the top left shows."""
    unit = max(2, min(width // len(rows[0]), height // len(rows)))
    rows = tuple(row[: width // unit] for row in rows[: height // unit])
    picture = Surface((len(rows[0]) * unit if rows else 1, len(rows) * unit)).convert()
    picture.fill(theme.CONCRETE)
    icons = {symbol: art.icon_of(kind) for symbol, kind in KINDS.items()} | {SEATS[0]: "player"}
    for y, row in enumerate(rows):
        tiles = [
            (art.icon(icons[s], unit), (x * unit, y * unit))
            for x, s in enumerate(row)
            if s in icons
        ]
        picture.blits(tiles, doreturn=False)
    return picture
