"""What is drawn ahead while the title shows, so that a level's first frame comes sooner."""

from collections.abc import Iterator
from functools import partial

from warehouse.levels.level import monster_kinds
from warehouse.ui.graphics import art
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.graphics.chores import Chore
from warehouse.ui.play.monster_cards import MONSTER_ICON
from warehouse.ui.widgets import sidebar
from warehouse.ui.zones import ZONES
from warehouse.ui.zones.covering import sketch_of
from warehouse.ui.zones.pictures import banner_of


def level_chores(canvas: Canvas) -> Iterator[Chore]:
    """Draw the pictures whose size depends on no level."""
    for zone in ZONES.values():
        for picture in ("floor", "back_wall", "yard"):
            yield partial(sketch_of, zone.art(picture))
        yield partial(banner_of, zone, canvas.length(sidebar.WIDTH), canvas.length(sidebar.BANNER))
    for kind in monster_kinds().values():
        yield partial(art.icon, art.icon_of(kind), canvas.length(MONSTER_ICON))
