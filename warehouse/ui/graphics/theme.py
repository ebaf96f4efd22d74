"""The colours and type styles of the whole game."""

from typing import NamedTuple

BLACK = "#000000"
NIGHT = "#171a21"
SLATE = "#232733"
PANEL = "#2e3342"
RAISED = "#3f4659"
INK = "#2b2118"
WHITE = "#fbf7ee"
MUTED = "#b2b9cb"
YELLOW = "#ffc82e"
AMBER = "#c98a12"
ORANGE = "#ff8a1f"
RED = "#f8584d"
GREEN = "#7fd13b"
BLUE = "#4db2ff"
PINK = "#ff7eb6"
WOOD = "#b9844d"
CONCRETE = "#cfc8ba"
SELECTION = "#2f5f94"
DISABLED = "#7a8298"
SEAT_COLOURS = (YELLOW, BLUE)


class Style(NamedTuple):
    """A typeface ("display", "bold" or "plain"), a size in page units and a colour."""

    face: str
    size: float
    colour: str = WHITE

    def tinted(self, colour: str) -> "Style":
        return self._replace(colour=colour)

    def sized(self, size: float) -> "Style":
        return self._replace(size=size)


TITLE = Style("display", 48, YELLOW)
HEADING = Style("display", 30)
BUTTON = Style("display", 24)
BODY = Style("plain", 20)
STRONG = Style("bold", 20)
NOTE = Style("plain", 18, MUTED)
LABEL = Style("bold", 16, MUTED)
