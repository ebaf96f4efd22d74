"""The little life in a zone: fans, parcels, mist and alarm lights."""

from math import pi, sin

from pygame import Rect, Surface, Vector2

from warehouse.ui.graphics import art
from warehouse.ui.graphics.cache import cached
from warehouse.ui.graphics.sheet import Target
from warehouse.ui.zones.zone import Ornament, Zone

FADE_STEPS, TURN_STEP = 12, 3  # They fade and turn in steps, so that few pictures are kept.


def paint_ornament(
    surface: Target, zone: Zone, ornament: Ornament, origin: Vector2, scale: Vector2, clock: float
) -> None:
    """Paint an ornament as it is after `clock` seconds. `scale` turns its units into pixels."""
    share = (clock / ornament.seconds + ornament.head_start) % 1
    at = Vector2(ornament.at) + Vector2(ornament.travel) * share
    place = Rect((0, 0), scale.elementwise() * Vector2(ornament.size))
    place.center = round(origin.x + at.x * scale.x), round(origin.y + at.y * scale.y)
    if not place.colliderect(surface.get_clip()):
        return
    icon = zone.art(ornament.picture)
    if ornament.turn:
        degrees = round(ornament.turn * share / TURN_STEP) * TURN_STEP
        art.stamp(surface, art.turned(icon, place.width, degrees), place.center)
    elif ornament.fades:
        surface.blit(_faded(icon, place.size, round(sin(pi * share) * FADE_STEPS)), place)
    else:
        art.stamp(surface, art.icon(icon, *place.size), place.center)


@cached
def _faded(icon: str, size: tuple[int, int], step: int) -> Surface:
    return art.faded(art.icon(icon, *size), step / FADE_STEPS)
