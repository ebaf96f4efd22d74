"""Choosing an upgrade."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from warehouse.modes.overtime import OvertimeMode
from warehouse.modes.overtime.mode import CARDS, MOST_HELD, STARS_A_LIFE, Offer
from warehouse.rules import UPGRADES
from warehouse.ui.board.thumbnail import thumbnail_of
from warehouse.ui.graphics import art, theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.menus.help import description
from warehouse.ui.menus.pause import leave_option
from warehouse.ui.play.story.cutscene import draw_backdrop, eased
from warehouse.ui.play.wording import count
from warehouse.ui.shell.scene import Action
from warehouse.ui.widgets import legend
from warehouse.ui.widgets.dialog import Dialog
from warehouse.ui.widgets.menu import Button, grid
from warehouse.ui.widgets.page import MenuScene
from warehouse.ui.widgets.stars import star_icon
from warehouse.ui.zones import Zone, zone_of

if TYPE_CHECKING:
    from warehouse.ui.play.scene import PlayScene

LIFT, PICTURE = 12, 176
FIRST_CARD, NEXT = Rect(40, 124, 268, 410), Rect(916, 124, 324, 410)
FOOT = Rect(40, 560, 1200, 136)
DEALING, DEAL_GAP = 0.5, 0.08  # Seconds. Until the cards are dealt, none can be taken.


class UpgradeChoice(MenuScene):
    """Three cards, beside the stage that comes next and above the run so far."""

    appears_unasked = True

    def __init__(self, play: PlayScene, mode: OvertimeMode) -> None:
        super().__init__(app := play.app)
        self._play, self._mode, self._score = play, mode, play.session.score
        self._level = mode.load_level()
        self._zone = zone_of(self._level)
        self._age = 0.0
        self._way_out = leave_option(app, self._leave, play.is_kept)
        places = grid(FIRST_CARD, CARDS, gap=22)
        self._cards = [
            Card(next(places), offer, self._zone, partial(self._take, offer))
            for offer in mode.offers
        ]
        self.set_menu(self._cards, focus=1)

    @property
    def is_still(self) -> bool:
        return self._age >= DEALING

    def update(self, seconds: float) -> None:
        self._age += seconds

    def back(self) -> None:
        """There is no way round the cards, but the run can be left until later."""
        options = [("Resume", None), self._way_out]
        self.app.push(Dialog(self.app, "Paused", "The same cards will be waiting.", options))

    def _leave(self) -> None:
        self.app.pop()
        self.app.pop()

    def _take(self, offer: Offer) -> None:
        if self._age >= DEALING:
            self.app.speaker.play("power_up")
            self.app.pop()
            move_to, mode = self._play.session.move_to, self._mode.taking(offer)
            self._play.go_on(partial(move_to, mode, self._score))

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(canvas, self._zone)
        title = "an upgrade" if self._mode.choices == 1 else f"{self._mode.choices} upgrades"
        canvas.badge(f"Choose {title}", (FIRST_CARD.centerx + 290, 58), 56, theme.YELLOW)
        self._draw_next(canvas)
        self._draw_run(canvas)
        age = DEALING if self.app.settings.reduced_motion else self._age
        for index, card in enumerate(self._cards):
            dealt = eased(age, index * DEAL_GAP, DEALING - CARDS * DEAL_GAP)
            card.draw(canvas, card is self.menu.focused, (dealt - 1) * 640)

    def _draw_next(self, canvas: Canvas) -> None:
        """Show what the upgrade is for."""
        mode, zone, box = self._mode, self._zone, NEXT.inflate(-32, -28)
        canvas.panel(NEXT, zone.panel, 18, rim=zone.card)
        caption = f"NEXT: STAGE {mode.depth}, {zone.name.upper()}"
        canvas.text(caption, (box.left, box.top + 14), theme.LABEL, room=box.width)
        title = theme.HEADING.tinted(zone.accent)
        canvas.text(self._level.title, (box.left, box.top + 46), title, room=box.width)
        picture = thumbnail_of(self._level, canvas.length(box.width), canvas.length(176))
        art.stamp(canvas.surface, picture, canvas.to_pixel((box.centerx, box.top + 160)))
        canvas.paragraph(self._level.tip, Rect(box.left, box.top + 258, box.width, 96), theme.NOTE)
        away = -mode.depth % mode.twist.zone_length
        boss = f"Boss after {count(away, 'more stage')}" if away else "Boss stage!"
        style = theme.STRONG.tinted(theme.WHITE if away else theme.ORANGE)
        canvas.text(boss, (box.left, box.bottom - 12), style, room=box.width)

    def _draw_run(self, canvas: Canvas) -> None:
        mode, (left, top) = self._mode, FOOT.move(24, 28).topleft
        canvas.panel(FOOT, theme.SLATE, 18, rim=theme.RAISED)
        going = next(card.offer.loss for card in self._cards if card is self.menu.focused)
        draw_held(canvas, Rect(FOOT.left + 18, FOOT.top + 18, 132, 100), mode.upgrades, going)
        left = NEXT.left + 4
        canvas.text(f"{self._score.banked:,}", (left, top + 6), theme.HEADING.sized(38), room=210)
        canvas.icon("heart", (left + 246, top + 6), 36)
        canvas.text(str(mode.lives), (left + 270, top + 6), theme.HEADING)
        for index in range(STARS_A_LIFE):
            at = (left + 10 + index * 288 / STARS_A_LIFE, top + 50)
            canvas.icon(star_icon(index < mode.spare_stars), at, 21)
        to_go = count(STARS_A_LIFE - mode.spare_stars, "more star")
        canvas.text(f"{to_go} for an extra life", (left, top + 82), theme.NOTE, room=300)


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
