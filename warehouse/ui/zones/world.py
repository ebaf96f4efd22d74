"""A zone, as it is drawn round and under one board."""

from pygame import Rect, Surface, Vector2

from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.zones.floor import paint_floor
from warehouse.ui.zones.ornaments import paint_ornament
from warehouse.ui.zones.scenery import Scenery, box_of
from warehouse.ui.zones.shadows import cast_down, cast_right
from warehouse.ui.zones.tiles import TilePainter
from warehouse.ui.zones.trim import paint_frame
from warehouse.ui.zones.zone import Zone

FRAME_SHADOW = 0.25  # In cells.


class World:
    """Paints all that lies beneath the pieces, and keeps the time for the zone's ornaments."""

    def __init__(self) -> None:
        self._clock = 0.0
        self._is_calm = True
        self._tiles = TilePainter()

    @property
    def is_finished(self) -> bool:
        """Whether the last frame showed all of it."""
        return not self._tiles.has_left_gaps

    def update(self, seconds: float, is_calm: bool) -> None:
        """Let time pass. While it does, more frames are coming, so each need not do everything."""
        self._is_calm = is_calm
        self._clock += 0 if is_calm else seconds
        self._tiles.start_frame(is_hurried=seconds > 0)

    def paint_scenery(
        self, canvas: Canvas, zone: Zone, place: Rect, board: Rect, foot: int
    ) -> None:
        """Fill a place on the page, but for the pixels of a `board`. Text may go below `foot`."""
        pixels = canvas.pixels(place).clip(canvas.surface.get_rect())
        _, foot = canvas.to_pixel((0, foot))
        scenery = Scenery(zone, box_of(pixels), box_of(board), foot, canvas.scale)
        scenery.paint(canvas.surface, self._tiles, self._clock)

    def paint_ground(
        self, surface: Surface, zone: Zone, view: Rect, rim: int, stage: Rect, unit: int
    ) -> None:
        """Paint the floor of the pixels of a `stage` that are in `view`, and a frame round them."""
        surface.set_clip(None)
        paint_frame(surface, zone, view, rim)
        paint_floor(surface, self._tiles, zone, unit, stage, view)
        self._tiles.end_frame()
        surface.set_clip(view)
        shadow = round(unit * FRAME_SHADOW)
        cast_down(surface, Rect(view.topleft, (view.width, shadow)), zone.panel)
        cast_right(surface, Rect(view.topleft, (shadow, view.height)), zone.panel)
        for ornament in () if self._is_calm else zone.on_floor:
            corner, scale = Vector2(view.topleft), Vector2(view.size) / 100
            paint_ornament(surface, zone, ornament, corner, scale, self._clock)
