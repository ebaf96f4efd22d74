"""The large buttons of the title screen."""

from pygame import Rect, Surface

from warehouse.ui.graphics import art, theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.shell.scene import Action
from warehouse.ui.widgets.menu import Button
from warehouse.ui.zones.pictures import picture_of
from warehouse.ui.zones.zone import Zone

TEXT_LEFT = 92
POSTER, PICTURE = (283, 228), (267, 112)


class Tile(Button):
    """An icon, a label, and a few words beneath it. A taller one has a larger label."""

    def __init__(self, rect: Rect, label: str, action: Action, icon: str, words: str) -> None:
        super().__init__(rect, label, action, icon)
        self.words = words

    def draw_face(self, canvas: Canvas, style: theme.Style) -> None:
        (left, middle), height = self.rect.midleft, self.rect.height
        room = self.rect.width - TEXT_LEFT - 12
        canvas.icon(self.icon, (left + TEXT_LEFT / 2, middle), min(64, height * 0.7))
        canvas.text(
            self.label, (left + TEXT_LEFT, middle - 14), style.sized(height * 0.4), room=room
        )
        note_at = (left + TEXT_LEFT, middle + height * 0.26)
        canvas.text(self.words, note_at, theme.NOTE.sized(17).tinted(style.colour), room=room)


class Poster(Tile):
    """An icon before a picture of a zone, over a label and a few words."""

    def __init__(
        self, rect: Rect, zone: Zone, label: str, action: Action, icon: str, words: str
    ) -> None:
        super().__init__(rect, label, action, icon, words)
        self._zone = zone

    def draw_face(self, canvas: Canvas, style: theme.Style) -> None:
        inside = self.rect.inflate(-16, -16)
        picture = Rect(inside.topleft, PICTURE)
        backdrop, middle = backdrop_of(canvas, self._zone), canvas.to_pixel(picture.center)
        art.stamp(canvas.surface, backdrop, middle)
        art.stamp(canvas.surface, art.glow(theme.NIGHT, backdrop.get_height(), 1), middle)
        canvas.icon(self.icon, picture.center, 76)
        at = (inside.centerx, picture.bottom + 24)
        canvas.text(self.label, at, style.sized(28), "center", inside.width)
        below = Rect(inside.left, picture.bottom + 42, inside.width, 56)
        canvas.paragraph(self.words, below, theme.NOTE.sized(16).tinted(style.colour), centred=True)


def backdrop_of(canvas: Canvas, zone: Zone) -> Surface:
    return picture_of(zone, *map(canvas.length, PICTURE))
