"""The zones."""

from warehouse.ui.zones.zone import Zone

ZONES = {
    zone.key: zone
    for zone in (
        Zone("goods-in", "Goods In", "#ffb347", "#2a2038", "#3a2d4b", "#b9a9b2", "#453a5c"),
        Zone("sorting-hall", "Sorting Hall", "#7be8b4", "#142c2b", "#1f3f3c", "#b5d2bd", "#25504f"),
        Zone("freezer", "The Freezer", "#9fe3ff", "#11264a", "#1b3868", "#86abd6", "#1d3c74"),
        Zone("basement", "The Basement", "#f2a65e", "#1f1615", "#33241f", "#6f6862", "#7c3a2a"),
        Zone("vault", "The Vault", "#f3cd6b", "#2b151c", "#42212a", "#a4a8b2", "#30343f"),
    )
}
