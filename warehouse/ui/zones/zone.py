"""What a zone is made of."""

from typing import NamedTuple


class Zone(NamedTuple):
    """A part of the warehouse, as it looks."""

    key: str
    name: str
    accent: str
    panel: str
    card: str
    floor: str
    wall: str
    is_dark: bool = False

    def lit(self) -> "Zone":
        """Return this zone with its lights on."""
        return self._replace(is_dark=False)
