"""The pictures of upgrades: those on offer, and those that are held."""

from collections.abc import Sequence

from pygame import Rect

from warehouse.modes.overtime.offers import MOST_HELD, Offer
from warehouse.rules import UPGRADES
from warehouse.ui.graphics import art, theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.menus.help import description
from warehouse.ui.shell.scene import Action
from warehouse.ui.widgets import legend
from warehouse.ui.widgets.menu import Button, grid
from warehouse.ui.zones import Zone

LIFT, PICTURE = 12, 176


class Card(Button):
    """An upgrade's picture, name and sentence, and what would be given up for it."""

    def __init__(self, rect: Rect, offer: Offer, zone: Zone, take: Action) -> None:
        if kind := UPGRADES.get(offer.gain):
            super().__init__(rect, kind.name, take, art.icon_of(kind), description(kind))
        else:
            note = f"Keep the forklift as it is, and take {offer.stars} stars towards a life."
            super().__init__(rect, "Bonus pay", take, "star", note)
        self.offer = offer
        self._zone = zone

    def draw(self, canvas: Canvas, focused: bool, drop: float = 0) -> None:
        face = self.rect.move(0, drop - LIFT * focused)
        if focused:
            canvas.panel(face.inflate(10, 10), theme.YELLOW, 22)
        canvas.panel(face, theme.SLATE, 18, rim="" if focused else theme.RAISED)
        self._draw_picture(
            canvas, Rect(face.topleft, (face.width, PICTURE)).inflate(-20, -20), focused
        )
        title = theme.HEADING.tinted(theme.YELLOW if focused else theme.WHITE)
        canvas.text(self.label, (face.centerx, face.top + 200), title, "center", face.width - 24)
        words = Rect(face.left + 16, face.top + 226, face.width - 32, 132)
        canvas.paragraph(self.note, words, theme.BODY, centred=True)
        if focused:
            legend.strip(canvas, [(["return"], "Take it")], (face.centerx, face.bottom - 28))

    def _draw_picture(self, canvas: Canvas, frame: Rect, focused: bool) -> None:
        canvas.panel(frame, self._zone.card, 12)
        glow = art.glow(self._zone.accent, canvas.length(frame.height), 0.9 if focused else 0.35)
        art.stamp(canvas.surface, glow, canvas.to_pixel(frame.center))
        canvas.icon(self.icon, frame.center, 132 if focused else 116)
        if self.offer.loss:
            band = Rect(frame.left, frame.bottom - 28, frame.width, 28)
            canvas.panel(band, theme.NIGHT, 0)
            words = f"Replaces {UPGRADES[self.offer.loss].name}"
            canvas.text(words, band.center, theme.LABEL.tinted(theme.ORANGE), "center", band.width)


def draw_held(canvas: Canvas, first: Rect, held: Sequence[str], going: str = "") -> None:
    """Draw the forklift's places side by side, each with its upgrade and that upgrade's name."""
    for index, place in zip(range(MOST_HELD), grid(first, MOST_HELD, gap=6), strict=False):
        word = held[index] if index < len(held) else ""
        canvas.panel(place, theme.NIGHT)
        if word:
            canvas.panel(place, rim=theme.ORANGE if word == going else "")
            kind, (x, y) = UPGRADES[word], place.midbottom
            canvas.icon(art.icon_of(kind), (x, place.centery - 11), place.height - 36)
            style = theme.LABEL.sized(15).tinted(theme.WHITE)
            canvas.text(kind.name, (x, y - 16), style, "center", place.width - 8)
