"""Choosing an upgrade."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from warehouse.modes import Run
from warehouse.modes.overtime import OvertimeMode
from warehouse.modes.overtime.mode import STARS_A_LIFE
from warehouse.modes.overtime.offers import CARDS, Offer
from warehouse.modes.running_score import RunningScore
from warehouse.ui.board.thumbnail import thumbnail_of
from warehouse.ui.graphics import art, theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.menus.pause import leave_option
from warehouse.ui.play.story.cutscene import draw_backdrop, eased
from warehouse.ui.play.upgrades.card import Card, draw_held
from warehouse.ui.play.wording import count
from warehouse.ui.shell.app import App
from warehouse.ui.widgets.dialog import Dialog
from warehouse.ui.widgets.menu import grid
from warehouse.ui.widgets.page import MenuScene
from warehouse.ui.widgets.stars import star_icon
from warehouse.ui.zones import zone_of

FIRST_CARD, NEXT = Rect(40, 124, 268, 410), Rect(916, 124, 324, 410)
FOOT = Rect(40, 560, 1200, 136)
DEALING, DEAL_GAP = 0.5, 0.08  # Seconds. Until the cards are dealt, none can be taken.


class UpgradeChoice(MenuScene):
    """Three cards, beside the stage that comes next and above the run so far."""

    appears_unasked = True

    def __init__(
        self, app: App, mode: OvertimeMode, score: RunningScore, move_to: Callable[[Run], None]
    ) -> None:
        super().__init__(app)
        self._mode, self._score, self._move_to = mode, score, move_to
        self._level = mode.load_level()
        self._zone = zone_of(self._level)
        self._age = 0.0
        self._way_out = leave_option(app, self._leave, is_kept=score.banked > 0)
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
            self._move_to(Run(self._mode.taking(offer), self._score))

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
