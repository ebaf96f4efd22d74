"""The world round the board: each zone's floor, walls, light and scenery."""

from warehouse.ui.zones.pictures import picture_of
from warehouse.ui.zones.zone import ZONES, Zone, zone_of

__all__ = ["ZONES", "Zone", "picture_of", "zone_of"]
