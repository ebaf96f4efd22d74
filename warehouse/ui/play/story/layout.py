"""Where things are in icons/map_warehouse.svg, in page units."""

from typing import NamedTuple

from pygame import Rect, Vector2

GROUND = 371


class Room(NamedTuple):
    """A zone's place in the building."""

    rect: Rect
    way_in: tuple[tuple[int, int], ...]
    """The corners of the route from the last room to this one."""
    stops: tuple[tuple[int, int], ...]
    """Where its levels are. The boss's is last."""


ROOMS = {
    "goods-in": Room(
        Rect(142, 168, 328, 202),
        ((128, 326),),
        ((174, 326), (222, 268), (270, 326), (318, 268), (366, 326), (426, 262)),
    ),
    "sorting-hall": Room(
        Rect(480, 130, 366, 240),
        ((474, 330),),
        ((516, 320), (566, 256), (620, 314), (672, 232), (728, 300), (796, 240)),
    ),
    "freezer": Room(
        Rect(856, 168, 324, 202),
        ((850, 330),),
        ((888, 326), (936, 270), (984, 326), (1032, 270), (1080, 326), (1138, 262)),
    ),
    "basement": Room(
        Rect(690, 392, 490, 194),
        ((1184, 330), (1217, 330), (1217, 520)),
        ((1144, 520), (1070, 478), (994, 532), (918, 478), (844, 536), (756, 494)),
    ),
    "vault": Room(
        Rect(142, 392, 538, 194),
        (),
        ((618, 520), (552, 476), (486, 526), (420, 476), (354, 520), (232, 496)),
    ),
}
ROUTE = [Vector2(point) for room in ROOMS.values() for point in (*room.way_in, *room.stops)]
"""The way from the loading doors to the vault."""
