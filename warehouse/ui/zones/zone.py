"""What a zone is made of."""

from typing import NamedTuple


class Ornament(NamedTuple):
    """A small picture that keeps moving, and matters to nobody."""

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
