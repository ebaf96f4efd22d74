"""The world round the board: each zone's floor, walls, light and scenery."""

from warehouse.ui.zones.world import picture_of
from warehouse.ui.zones.zone import PLAIN, ZONES, Zone, as_shown, zone_of

__all__ = ["PLAIN", "ZONES", "Zone", "as_shown", "picture_of", "zone_of"]
