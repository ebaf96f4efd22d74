"""Scenery."""

from pygame import Surface

from warehouse.ui.zones.zone import Zone


def picture_of(zone: Zone, width: int, height: int) -> Surface:
    picture = Surface((width, height))
    picture.fill(zone.wall)
    return picture
