"""The zones, and which one a level is set in."""

from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from warehouse.levels import Level
from warehouse.levels.catalog import built_in
from warehouse.levels.packs import all_packs
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.graphics.theme import BLACK, WHITE, YELLOW


class Ornament(NamedTuple):
    """A small animated decoration, which has no effect on play."""

    picture: str
    at: tuple[float, float]
    size: tuple[float, float]
    seconds: float
    """How long it takes before it starts again."""
    travel: tuple[float, float] = (0, 0)
    turn: int = 0
    """The degrees that it turns through in that time."""
    fades: bool = False
    """Whether it fades in and out."""
    head_start: float = 0
    """The share of its time that has gone when the level starts."""


class Zone(NamedTuple):
    """A part of the warehouse. Its pictures are in icons/zones/, in the folder named by its key.

    Each has floor.svg (12 cells by 8), light.svg (stretched over the floor: mid grey changes
    nothing), wall.svg (two tops over two front faces), trim.svg, back_wall.svg and yard.svg.
    """

    key: str
    name: str
    accent: str
    panel: str
    """Its darkest colour, for the sidebar, outlines and shadows."""
    card: str
    floor: str
    wall: str
    """These two stand for its floor and walls where there is no room for their pictures."""
    wall_rim: str
    on_back_wall: tuple[Ornament, ...] = ()
    """These are placed in the units of back_wall.svg."""
    on_floor: tuple[Ornament, ...] = ()
    """These are placed in hundredths of the board."""
    is_dark: bool = False
    """Whether it is lit by the forklifts' headlamps."""

    def __hash__(self) -> int:
        """Every picture's key holds a zone, so this must be quick."""
        return hash(self.key)

    def art(self, picture: str) -> str:
        """Return the name of one of its pictures, as an icon."""
        return f"zones/{self.key}/{picture}"

    def lit(self) -> "Zone":
        """Return this zone with its lights on."""
        return self._replace(is_dark=False)


GOODS_IN = Zone(
    "goods-in",
    "Goods In",
    accent="#ffb347",
    panel="#251b34",
    card="#382a4b",
    floor="#d2bfc8",
    wall="#453a66",
    wall_rim="#7a6a9e",
    on_back_wall=(
        Ornament("beacon", (364, 176), (64, 64), 2.4, fades=True),
        Ornament("beacon", (720, 176), (64, 64), 2.4, fades=True, head_start=0.5),
        Ornament("birds", (420, 186), (34, 16), 9, travel=(130, -8), fades=True),
        Ornament("birds", (60, 74), (44, 20), 30, travel=(820, -14), fades=True, head_start=0.3),
    ),
    on_floor=(
        Ornament("dust", (14, 30), (16, 22), 11, travel=(6, -14), fades=True, head_start=0.4),
        Ornament("dust", (52, 36), (16, 22), 13, travel=(7, -16), fades=True),
    ),
)
SORTING_HALL = Zone(
    "sorting-hall",
    "Sorting Hall",
    accent="#7be8b4",
    panel="#10292a",
    card="#1c3e3d",
    floor="#b7d6c0",
    wall="#1f4c50",
    wall_rim="#4f948c",
    on_back_wall=(
        Ornament("parcels", (480, 204), (960, 26), 32, travel=(960, 0)),
        Ornament("parcels", (480, 83), (960, 26), 44, travel=(-960, 0)),
    ),
)
FREEZER = Zone(
    "freezer",
    "The Freezer",
    accent="#9fe3ff",
    panel="#0e2148",
    card="#193566",
    floor="#86abd9",
    wall="#1b2340",
    wall_rim="#dff3ff",
    on_back_wall=(
        *(Ornament("fan", (x, 184), (46, 46), 0.9, turn=90) for x in (212, 268, 692, 748)),
        Ornament("mist", (240, 216), (200, 50), 5, travel=(0, 18), fades=True),
        Ornament("mist", (720, 216), (200, 50), 5, travel=(0, 18), fades=True, head_start=0.5),
    ),
    on_floor=(
        Ornament("mist", (10, 14), (36, 16), 17, travel=(36, 4), fades=True, head_start=0.5),
        Ornament("mist", (90, 56), (36, 16), 21, travel=(-40, 3), fades=True, head_start=0.25),
        Ornament("mist", (24, 88), (36, 16), 19, travel=(44, -3), fades=True, head_start=0.7),
    ),
)
BASEMENT = Zone(
    "basement",
    "The Basement",
    accent="#f2a65e",
    panel="#1a1211",
    card="#30211d",
    floor="#4c464c",
    wall="#9a4a34",
    wall_rim="#c98a68",
    on_back_wall=(
        Ornament("fire", (480, 212), (130, 80), 1.7, fades=True),
        Ornament("drip", (176, 178), (5, 8), 1.4, travel=(0, 60)),
        Ornament("drip", (838, 178), (5, 8), 1.9, travel=(0, 60), head_start=0.5),
        Ornament("steam", (650, 190), (44, 44), 3, travel=(12, -40), fades=True),
    ),
    is_dark=True,
)
VAULT = Zone(
    "vault",
    "The Vault",
    accent="#f3cd6b",
    panel="#220f16",
    card="#3c1c26",
    floor="#c2c5cf",
    wall="#2c303c",
    wall_rim="#d9ac4c",
    on_back_wall=(
        *(Ornament("alarm", (x, 182), (120, 110), 2.6, fades=True) for x in (20, 340, 620)),
        Ornament("wheel", (480, 176), (64, 64), 5, turn=60),
    ),
)

ZONES = {zone.key: zone for zone in (GOODS_IN, SORTING_HALL, FREEZER, BASEMENT, VAULT)}
PLAIN = Zone(
    "plain", "", accent=YELLOW, panel=BLACK, card=BLACK, floor=BLACK, wall=WHITE, wall_rim=WHITE
)
"""Every zone in high contrast: white walls on a black floor, and no scenery."""


def as_shown(zone: Zone, canvas: Canvas) -> Zone:
    return PLAIN if canvas.legibility.high_contrast else zone


def zone_of(level: Level) -> Zone:
    """Return the zone that a level names, or that its pack gives it, or else any.

    Only the level itself decides, so a replay looks like its game. The lights are on for
    turn-based play, and for a level that nobody has put in the dark.
    """
    zone = ZONES.get(level.zone) or _zone_in_pack(level.title, level.rows)
    if not zone:  # Not by the map, or the zone would change with each stroke in the editor.
        words = level.title if level.seed else level.tip  # A sketch gets its title from its file.
        number = crc32(words.encode(errors="replace")) + level.seed
        zone = list(ZONES.values())[number % len(ZONES)].lit()
    return zone.lit() if level.turn_based else zone


@lru_cache(maxsize=128)
def _zone_in_pack(title: str, rows: tuple[str, ...]) -> Zone | None:
    """A built-in level is known by its title and its map, which its recordings share."""
    for pack in all_packs().values():
        for key, ids in pack.zones.items():
            if title in ids and built_in(ids[title]).rows == rows:
                return ZONES[key]
    return None
