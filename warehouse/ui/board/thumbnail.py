"""Small still pictures of levels."""

from math import ceil

from pygame import Color, Rect, Surface, Vector2
from pygame.transform import smoothscale

from warehouse.levels import Level
from warehouse.rules import KINDS, SEATS, Wall
from warehouse.ui.graphics import art
from warehouse.ui.graphics.cache import cached
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.zones import Zone, zone_of
from warehouse.ui.zones.walls import paint_walls

MOST_CELLS = 40  # Across, and down.
OVERSIZE = 2  # It is drawn this much too large and shrunk, so that tiny icons keep their shape.
CHEQUER = 0.08  # How much darker every other cell is.


def draw_thumbnail(canvas: Canvas, level: Level, box: Rect) -> None:
    picture = thumbnail_of(level, *canvas.pixels(box).size)
    art.stamp(canvas.surface, picture, canvas.to_pixel(box.center))


def thumbnail_of(level: Level, width: int, height: int) -> Surface:
    """Draw a level as large as fits, in its zone's colours. Of a huge one, the top left shows."""
    rows = tuple(row[:MOST_CELLS] for row in level.rows[:MOST_CELLS])
    return _draw(rows, tuple(level.under.items()), zone_of(level), width, height)


@cached
def _draw(
    rows: tuple[str, ...],
    under: tuple[tuple[tuple[int, int], str], ...],
    zone: Zone,
    width: int,
    height: int,
) -> Surface:
    across, down = len(rows[0]), len(rows)
    fit = min(max(1, width) / across, max(1, height) / down)
    unit = ceil(fit) * OVERSIZE
    symbols = {(x, y): symbol for y, row in enumerate(rows) for x, symbol in enumerate(row)}
    picture = Surface((across * unit, down * unit)).convert()
    tones = (Color(zone.floor), Color(zone.floor).lerp(zone.panel, CHEQUER))
    for x, y in symbols:
        picture.fill(tones[(x + y) % 2], (x * unit, y * unit, unit, unit))

    walls = frozenset(cell for cell, symbol in symbols.items() if KINDS.get(symbol) is Wall)
    paint_walls(picture, zone, walls, Vector2(), unit)
    icons = {symbol: art.icon_of(kind) for symbol, kind in KINDS.items() if kind is not Wall}
    icons[SEATS[0]] = art.SEAT_ICONS[0]
    for (x, y), symbol in [*under, *symbols.items()]:
        if symbol in icons:
            picture.blit(art.icon(icons[symbol], unit), (x * unit, y * unit))
    return smoothscale(picture, (ceil(across * fit), ceil(down * fit)))
