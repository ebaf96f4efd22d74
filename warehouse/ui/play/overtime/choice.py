"""What comes before a stage: a choice of cards, and perhaps a boss."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from warehouse.levels.packs import all_packs
from warehouse.modes.overtime import OvertimeMode
from warehouse.modes.overtime.mode import CARDS, HAND, MOST_HELD, STARS_A_LIFE, rivals
from warehouse.rules import UPGRADES
from warehouse.ui.board.thumbnail import thumbnail_of
from warehouse.ui.graphics import art, theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.menus.help import description
from warehouse.ui.menus.pause import leave_option
from warehouse.ui.play.story.cutscene import BossEntrance, boss_of, draw_backdrop, eased
from warehouse.ui.play.wording import count
from warehouse.ui.shell.scene import Action, Scene
from warehouse.ui.widgets import legend
from warehouse.ui.widgets.dialog import Dialog
from warehouse.ui.widgets.menu import Button, split
from warehouse.ui.widgets.page import MenuScene
from warehouse.ui.widgets.stars import star_icon
from warehouse.ui.zones import Zone, zone_of

if TYPE_CHECKING:
    from warehouse.ui.play.scene import PlayScene

TABLE, NEXT, FOOT = Rect(40, 124, 848, 410), Rect(916, 124, 324, 410), Rect(40, 560, 1200, 136)
DEALING, DEAL_GAP = 0.5, 0.08  # Seconds. Until the cards are dealt, none can be taken.


def introduction(play: PlayScene) -> Scene | None:
    """Return what comes before a stage of Overtime: the cards, or else its boss."""
    mode = play.session.mode
    if not isinstance(mode, OvertimeMode):
        return None
    if mode.choices:
        return UpgradeChoice(play, mode)
    if play.session.is_first_try and (boss := boss_of(play.game.level)):
        chapters = {chapter.zone: chapter for chapter in all_packs()["siege"].chapters}
        return BossEntrance(play.app, chapters[mode.twist.zone_at(mode.depth)], boss)
    return None


class UpgradeChoice(MenuScene):
    """Three cards, beside the stage that comes next and above the run so far."""

    appears_unasked = True

    def __init__(self, play: PlayScene, mode: OvertimeMode) -> None:
        super().__init__(app := play.app)
        self._play, self._mode, self._score = play, mode, play.session.score
        self._levels = {card: mode.taking(card).load_level() for card in mode.offers}
        self._zone = zone_of(play.game.level)
        self._age = 0.0
        self._way_out = leave_option(app, self._leave, play.is_kept)
        self._cards = [
            Card(place, card, mode, self._zone, partial(self._take, card))
            for card, place in zip(mode.offers, split(TABLE, HAND, gap=22), strict=True)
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

    def _take(self, card: str) -> None:
        if self._age >= DEALING:
            self.app.speaker.play("power_up")
            self.app.pop()
            move_to, mode = self._play.session.move_to, self._mode.taking(card)
            self._play.go_on(partial(move_to, mode, self._score))

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(canvas, self._zone)
        title = "an upgrade" if self._mode.choices == 1 else f"{self._mode.choices} upgrades"
        title = title if all(card.is_kept for card in self._cards) else "a card"
        canvas.badge(f"Choose {title}", (TABLE.centerx, 58), 56, theme.YELLOW)
        if earned := lives_earned(self._mode):
            lives = "An extra life!" if len(earned) == 1 else "Two extra lives!"
            canvas.badge(lives, (NEXT.centerx, 48), 38, theme.GREEN)
            canvas.badge(f"For {' and '.join(earned)}", (NEXT.centerx, 88), 22, theme.WHITE)
        self._draw_next(canvas)
        self._draw_run(canvas)
        age = DEALING if self.app.settings.reduced_motion else self._age
        for index, card in enumerate(self._cards):
            dealt = eased(age, index * DEAL_GAP, DEALING - HAND * DEAL_GAP)
            card.draw(canvas, card is self.menu.focused, (dealt - 1) * 640)

    def _draw_next(self, canvas: Canvas) -> None:
        """Show the next stage as the card in focus would make it."""
        level = next(self._levels[card.key] for card in self._cards if card is self.menu.focused)
        mode, zone, box = self._mode, self._zone, NEXT.inflate(-32, -28)
        canvas.panel(NEXT, zone.panel, 18, rim=zone.card)
        goal = f" OF {mode.twist.last_depth}" * (mode.depth <= mode.twist.last_depth)
        caption = f"STAGE {mode.depth}{goal}, {zone.name.upper()}"
        canvas.text(caption, (box.left, box.top + 14), theme.LABEL, room=box.width)
        title = theme.HEADING.tinted(zone.accent)
        canvas.text(level.title, (box.left, box.top + 46), title, room=box.width)
        picture = thumbnail_of(level, canvas.length(box.width), canvas.length(176))
        art.stamp(canvas.surface, picture, canvas.to_pixel((box.centerx, box.top + 160)))
        canvas.paragraph(level.tip, Rect(box.left, box.top + 258, box.width, 96), theme.NOTE)
        away = -mode.depth % mode.twist.zone_length
        boss = f"Boss after {count(away, 'more stage')}" if away else "Boss stage!"
        style = theme.STRONG.tinted(theme.WHITE if away else theme.ORANGE)
        canvas.text(boss, (box.left, box.bottom - 12), style, room=box.width)

    def _draw_run(self, canvas: Canvas) -> None:
        mode, left, top = self._mode, NEXT.left + 4, FOOT.top + 28
        canvas.panel(FOOT, theme.SLATE, 18, rim=theme.RAISED)
        draw_held(canvas, Rect(FOOT.left + 18, FOOT.top + 18, 822, 100), mode.held)
        canvas.icon("trophy", (left + 16, top + 6), 36)
        canvas.text(f"{self._score.banked:,}", (left + 42, top + 6), theme.HEADING, room=170)
        canvas.icon("heart", (left + 246, top + 6), 36)
        canvas.text(str(mode.lives), (left + 270, top + 6), theme.HEADING)
        for index in range(STARS_A_LIFE):
            at = (left + 10 + index * 288 / STARS_A_LIFE, top + 50)
            canvas.icon(star_icon(index < mode.spare_stars), at, 21)
        to_go = count(STARS_A_LIFE - mode.spare_stars, "more star")
        canvas.text(f"{to_go} for an extra life", (left, top + 82), theme.NOTE, room=300)


class Card(Button):
    """The picture, name and sentence of an upgrade or a twist, how long it lasts, and its terms."""

    def __init__(self, rect: Rect, key: str, mode: OvertimeMode, zone: Zone, take: Action) -> None:
        if kind := UPGRADES.get(key):
            super().__init__(rect, kind.name, take, art.icon_of(kind), description(kind))
        else:
            super().__init__(rect, key, take, CARDS[key].icon, CARDS[key].sentence)
        self.key, self._zone, self.is_kept = key, zone, key in UPGRADES and mode.fits_upgrade
        names = " and ".join(UPGRADES[word].name for word in rivals(key, mode.held))
        self.terms = names and f"In place of {names}"
        if stars := CARDS[key].stars:
            is_enough = mode.taking(key).lives > mode.lives
            self.terms = f"Pays {count(stars, 'star')}" + ": an extra life!" * is_enough

    def draw(self, canvas: Canvas, focused: bool, drop: float = 0) -> None:
        face = self.rect.move(0, drop - 12 * focused)
        if focused:
            canvas.panel(face.inflate(10, 10), theme.YELLOW, 22)
        canvas.panel(face, theme.SLATE, 18, rim="" if focused else theme.RAISED)
        self._draw_picture(canvas, Rect(face.left + 10, face.top + 10, 248, 160), focused)
        title = theme.HEADING.tinted(theme.YELLOW if focused else theme.WHITE)
        canvas.text(self.label, (face.centerx, face.top + 194), title, "center", face.width - 24)
        words = Rect(face.left + 16, face.top + 214, face.width - 32, 116)
        canvas.paragraph(self.note, words, theme.BODY.sized(19), centred=True)
        for index in range(stars := CARDS[self.key].stars):
            canvas.icon("star", (face.centerx + 44 * (index - (stars - 1) / 2), face.top + 306), 40)
        style = theme.LABEL.tinted(theme.YELLOW if stars else theme.ORANGE)
        terms = Rect(words.bottomleft, (words.width, 40))
        canvas.paragraph(self.terms, terms, style, centred=True, midway=True)
        if focused:
            legend.strip(canvas, [(["return"], "Take it")], (face.centerx, face.bottom - 22))

    def _draw_picture(self, canvas: Canvas, frame: Rect, focused: bool) -> None:
        canvas.panel(frame, self._zone.card, 12)
        glow = art.glow(self._zone.accent, canvas.length(frame.height), 0.9 if focused else 0.35)
        art.stamp(canvas.surface, glow, canvas.to_pixel(frame.center))
        canvas.icon(self.icon, frame.move(0, -13).center, 116 if focused else 104)
        band = Rect(frame.left, frame.bottom - 26, frame.width, 26)
        canvas.panel(band, theme.NIGHT, 0)
        span = "FOR THE WHOLE RUN" if self.is_kept else "FOR THIS STAGE ONLY"
        canvas.text(span, band.center, theme.LABEL, "center", band.width)


def lives_earned(mode: OvertimeMode) -> list[str]:
    """Return the reason for each life that the stage before this one gave."""
    by_boss = bool(mode.ratings) and mode.twist.has_boss(mode.depth - 1)
    by_stars = mode.spare_stars < sum(mode.ratings[-1:])
    return ["the boss"] * by_boss + [f"{STARS_A_LIFE} stars"] * by_stars


def draw_held(canvas: Canvas, area: Rect, held: Sequence[str]) -> None:
    """Draw the forklift's places side by side, each with its upgrade and that upgrade's name."""
    for index, place in enumerate(split(area, MOST_HELD, gap=6)):
        canvas.panel(place, theme.PANEL if index < len(held) else theme.NIGHT)
        if index < len(held):
            kind, (x, y) = UPGRADES[held[index]], place.midbottom
            canvas.icon(art.icon_of(kind), (x, place.centery - 11), place.height - 36)
            style = theme.LABEL.sized(15).tinted(theme.WHITE)
            canvas.text(kind.name, (x, y - 16), style, "center", place.width - 8)
