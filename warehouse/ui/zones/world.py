"""A zone, as it is drawn round and under one board."""

from typing import NamedTuple

from pygame import Rect, Vector2

from warehouse.ui.graphics import art
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.graphics.display_list import Target
from warehouse.ui.zones.pictures import Scenery, lit_floor, paint_ornament, paint_wall_ornaments
from warehouse.ui.zones.walls import RIGHT, cast_shadow, paint_frame
from warehouse.ui.zones.zone import PLAIN, Zone

FRAME_SHADOW = 0.25  # In cells.
REPEAT = (24, 16)  # A floor that scrolls repeats, light and all, after this many cells.


class Layout(NamedTuple):
    """Where a board is, in pixels."""

    stage: Rect
    """All of its floor, in view or not."""
    view: Rect
    unit: int
    rim: int
    """The width of its frame."""
    foot: int
    """Text may go below this."""


class World:
    """Paints all that lies round and beneath the pieces, and keeps its ornaments' time."""

    def __init__(self) -> None:
        self._clock = 0.0
        self._reduced_motion = True

    def update(self, seconds: float, reduced_motion: bool) -> None:
        self._reduced_motion = reduced_motion
        self._clock += 0 if reduced_motion else seconds

    def paint(self, canvas: Canvas, zone: Zone, layout: Layout, scenery: Rect | None) -> None:
        """Paint a board's floor and frame, and fill the `scenery`, a part of the page, round it."""
        if scenery and zone is PLAIN:
            canvas.clear(scenery)
        elif scenery:
            self._paint_scenery(canvas, zone, layout, canvas.pixels(scenery))
        canvas.surface.set_clip(layout.view)
        self._paint_floor(canvas.surface, zone, layout)
        canvas.surface.set_clip(None)
        paint_frame(canvas.surface, zone, layout.view, layout.rim)

    def _paint_floor(self, surface: Target, zone: Zone, layout: Layout) -> None:
        stage, view, unit = layout.stage, layout.view, layout.unit
        across, down = (stage.w // unit, stage.h // unit) if stage.size == view.size else REPEAT
        floor, shadow = lit_floor(zone, across, down, unit), round(unit * FRAME_SHADOW)
        first = floor.get_rect(topleft=stage.topleft)
        surface.blits([(floor, place) for place in art.tiling(first, view)])
        cast_shadow(surface, Rect(view.topleft, (view.width, shadow)), zone.panel)
        cast_shadow(surface, Rect(view.topleft, (shadow, view.height)), zone.panel, RIGHT)
        for ornament in () if self._reduced_motion else zone.on_floor:
            corner, scale = Vector2(view.topleft), Vector2(view.size) / 100
            paint_ornament(surface, zone, ornament, corner, scale, self._clock)

    def _paint_scenery(self, canvas: Canvas, zone: Zone, layout: Layout, whole: Rect) -> None:
        surface, board = canvas.surface, layout.view.inflate(2 * layout.rim, 2 * layout.rim)
        box = (board.x - whole.x, board.y - whole.y, board.width, board.height)
        scenery = Scenery(zone, whole.size, box, layout.foot - whole.y, canvas.scale)
        picture, wall = scenery.picture(), scenery.back_wall.move(whole.topleft)
        for side in filter(None, _around(board, whole)):
            surface.set_clip(side)
            surface.blit(picture, whole)
            if side.top < wall.bottom:
                for copy in art.tiling(wall, wall.inflate(whole.width + 2 * wall.width, 0)):
                    paint_wall_ornaments(surface, zone, copy, self._clock)


def _around(hole: Rect, whole: Rect) -> list[Rect]:
    """Return the parts of a rectangle that are above, beside and below a hole in it."""
    hole = hole.clip(whole)
    return [
        Rect(whole.left, whole.top, whole.width, hole.top - whole.top),
        Rect(whole.left, hole.top, hole.left - whole.left, hole.height),
        Rect(hole.right, hole.top, whole.right - hole.right, hole.height),
        Rect(whole.left, hole.bottom, whole.width, whole.bottom - hole.bottom),
    ]
