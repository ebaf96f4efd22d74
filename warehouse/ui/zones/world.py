"""A zone, as it is drawn round and under one board."""

from typing import NamedTuple

from pygame import Rect, Vector2

from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.graphics.sheet import Target
from warehouse.ui.zones.floor import paint_floor
from warehouse.ui.zones.ornaments import paint_ornament
from warehouse.ui.zones.plain import PLAIN
from warehouse.ui.zones.scenery import Scenery, box_of
from warehouse.ui.zones.shadows import cast_down, cast_right
from warehouse.ui.zones.stills import StillMaker
from warehouse.ui.zones.trim import paint_frame
from warehouse.ui.zones.zone import Zone

FRAME_SHADOW = 0.25  # In cells.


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
        self._is_calm = True
        self._is_running = False

    def update(self, seconds: float, is_calm: bool) -> None:
        """Let time pass. While it does, more frames are coming, so one need not do everything."""
        self._is_calm, self._is_running = is_calm, seconds > 0
        self._clock += 0 if is_calm else seconds

    def paint(self, canvas: Canvas, zone: Zone, layout: Layout, scenery: Rect | None) -> None:
        """Paint a board's floor and frame, and fill the `scenery`, a part of the page, round it."""
        surface, stills = canvas.surface, StillMaker(canvas.scale, is_hurried=self._is_running)
        if scenery and zone is PLAIN:
            canvas.clear(scenery)
        surface.set_clip(layout.view)
        paint_floor(surface, stills, zone, layout.stage, layout.unit)
        self._paint_over_floor(surface, zone, layout)
        if scenery and zone is not PLAIN:
            pixels = box_of(canvas.pixels(scenery).clip(surface.get_rect()))
            board = box_of(layout.view.inflate(2 * layout.rim, 2 * layout.rim))
            Scenery(zone, pixels, board, layout.foot, canvas.scale).paint(
                surface, stills, self._clock
            )
        surface.set_clip(None)
        paint_frame(surface, zone, layout.view, layout.rim)
        self._is_running = False

    def _paint_over_floor(self, surface: Target, zone: Zone, layout: Layout) -> None:
        view, shadow = layout.view, round(layout.unit * FRAME_SHADOW)
        cast_down(surface, Rect(view.topleft, (view.width, shadow)), zone.panel)
        cast_right(surface, Rect(view.topleft, (shadow, view.height)), zone.panel)
        for ornament in () if self._is_calm else zone.on_floor:
            corner, scale = Vector2(view.topleft), Vector2(view.size) / 100
            paint_ornament(surface, zone, ornament, corner, scale, self._clock)
