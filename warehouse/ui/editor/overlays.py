"""What the tools draw over the board."""

from pygame import Rect, Surface, Vector2

from warehouse.levels.editing.selection import Area
from warehouse.rules import Cell
from warehouse.ui.board.camera import Camera
from warehouse.ui.graphics import art, lettering, theme
from warehouse.ui.graphics.cache import cached
from warehouse.ui.graphics.canvas import Canvas

_FAINT = 120 / 255
_TINT = f'<rect x="6" y="6" width="88" height="88" rx="12" fill="{theme.SELECTION}" opacity="0.4"/>'
_CURSOR = "".join(
    '<rect x="9" y="9" width="82" height="82" rx="12" fill="none" '
    f'stroke="{colour}" stroke-width="{width}"/>'
    for colour, width in ((theme.INK, 13), (theme.WHITE, 6))
)


@cached
def faint(icon: str, size: int, degrees: int = 0) -> Surface:
    return art.faded(art.turned(icon, size, degrees), _FAINT)


def draw_cursor(canvas: Canvas, camera: Camera, cell: Cell) -> None:
    if camera.view.collidepoint(at := camera.centre(cell)):
        art.stamp(canvas.surface, art.shape(_CURSOR, camera.size(1.24)), at)


def draw_reach(canvas: Canvas, camera: Camera, cells: set[Cell], icon: str) -> None:
    """Show a faint icon on each cell that would be painted."""
    pictures = art.shape(_TINT, camera.unit), faint(icon, camera.size(0.7))
    canvas.surface.set_clip(camera.view)
    for cell in filter(cells.__contains__, Area(*camera.visible(margin=0)).cells):
        for picture in pictures:
            art.stamp(canvas.surface, picture, camera.centre(cell))
    canvas.surface.set_clip(None)


def draw_outline(canvas: Canvas, camera: Camera, area: Area) -> None:
    """Frame an area in dark and light dashes, which show on any floor, and give its size."""
    unit, pen = camera.unit, canvas.length(4)
    corner = camera.origin + Vector2(area.left, area.top) * unit
    frame = Rect(corner, (area.width * unit, area.height * unit)).inflate(pen, pen)
    view = camera.view.inflate(pen, pen)
    for side in _sides(frame, pen):
        canvas.surface.set_clip(shown := side.clip(view))
        canvas.surface.fill(theme.INK, shown)
        for x in range(shown.left, shown.right, 4 * pen):
            for y in range(shown.top, shown.bottom, 4 * pen):
                canvas.surface.fill(theme.WHITE, Rect(x, y, 2 * pen, 2 * pen).clip(shown))
    canvas.surface.set_clip(None)
    if shown := frame.clip(view):
        size = lettering.outlined(f"{area.width} by {area.height}", canvas.length(18), theme.WHITE)
        place = size.get_rect(midbottom=shown.midtop).clamp(canvas.surface.get_rect())
        art.stamp(canvas.surface, size, place.center)


def _sides(frame: Rect, pen: int) -> list[Rect]:
    top, left = Rect(frame.topleft, (frame.width, pen)), Rect(frame.topleft, (pen, frame.height))
    return [top, left, top.move(0, frame.height - pen), left.move(frame.width - pen, 0)]
