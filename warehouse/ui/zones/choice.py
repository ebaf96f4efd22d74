"""Which zone a level is set in. Only the level itself decides, so a replay looks like its game."""

from functools import cache
from typing import NamedTuple
from zlib import crc32

from warehouse.levels import Level
from warehouse.levels.packs import HOME, Pack, all_packs
from warehouse.ui.zones.catalog import ZONES
from warehouse.ui.zones.zone import Zone


class Place(NamedTuple):
    """A built-in level's pack, and how far through it the level comes, from 0 to nearly 1."""

    pack: Pack
    progress: float


def zone_of(level: Level) -> Zone:
    """Return the zone that a level names, or else one that suits it.

    A pack travels through the zones in order. The lights are on for puzzles and demos, and for
    any level outside the packs that has not asked for the dark.
    """
    zones, place = list(ZONES.values()), _places().get(level.rows)
    if level.zone in ZONES:
        zone = ZONES[level.zone]
    elif place:
        zone = zones[int(place.progress * len(zones))]
    else:
        # Not by the map, or the zone would change with each stroke in the editor.
        zone = zones[(crc32(level.title.encode(errors="replace")) + level.seed) % len(zones)]
    may_be_dark = place.pack.is_scored if place else bool(level.zone)
    return zone if may_be_dark and not level.turn_based else zone.lit()


@cache
def _places() -> dict[tuple[str, ...], Place]:
    """Return the place of each built-in level that names no zone, by its map."""
    places = {}
    for pack in all_packs().values():
        files = [(HOME / f"{level_id}.txt").read_text("utf-8") for level_id in pack.level_ids]
        maps = [text.strip().rpartition("\n\n")[2] for text in files if "\nzone:" not in text]
        for index, rows in enumerate(maps):
            places[tuple(rows.split())] = Place(pack, index / len(maps))
    return places
