"""Meeting a boss."""

from math import cos, sin, tau

from pygame import Color, Rect, Vector2

from warehouse.levels import Level
from warehouse.levels.packs import Chapter
from warehouse.rules import BossMonster, Direction
from warehouse.ui.audio.cue import Cue
from warehouse.ui.audio.voices import voice_of
from warehouse.ui.graphics import art, theme
from warehouse.ui.graphics.canvas import PAGE, Canvas
from warehouse.ui.menus.help import description
from warehouse.ui.play.story.cutscene import Cutscene, draw_backdrop, eased
from warehouse.ui.play.wording import boss_title
from warehouse.ui.shell.app import App
from warehouse.ui.widgets.menu import grid
from warehouse.ui.zones import ZONES

BAND = Rect(0, 170, PAGE.width, 380)
BOSS, BOSS_SIZE = Vector2(320, 350), 430
TEXT = Rect(600, 290, 630, 100)
LANDING, SHAKE_SECONDS = 0.55, 0.45
RAYS, SPIN = 14, 0.75


def boss_of(level: Level) -> type[BossMonster] | None:
    """Return the first boss on a level's map, or else in its waves."""
    symbols = "".join([*level.rows, *(wave.symbols for wave in level.waves)])
    kinds = (level.kinds[symbol] for symbol in symbols if symbol in level.kinds)
    return next((kind for kind in kinds if issubclass(kind, BossMonster)), None)


class BossEntrance(Cutscene):
    """A boss drops in, with its name, a line about it, and how it is beaten."""

    seconds = 2.4
    sound_at = LANDING

    def __init__(self, app: App, chapter: Chapter, boss: type[BossMonster]) -> None:
        super().__init__(app)
        self.chapter: Chapter = chapter
        self.boss = boss
        self.sound = voice_of(boss(Direction.S), "entrance")
        self._zone = ZONES[chapter.zone]

    @property
    def music(self) -> Cue:
        return Cue("boss")

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(canvas, self._zone)
        since_landing = max(0, self.age - LANDING)
        shake = 16 * max(0, 1 - since_landing / SHAKE_SECONDS) * sin(since_landing * 60)
        self._draw_band(canvas, round(shake))
        height = 800 * (1 - min(1, self.age / LANDING) ** 3)
        canvas.icon(art.icon_of(self.boss), BOSS + Vector2(0, shake - height), BOSS_SIZE)
        self._draw_words(canvas, TEXT.move((1 - eased(self.age, LANDING, 0.4)) * canvas.area.w, 0))
        self.draw_prompt(canvas, (PAGE.centerx, BAND.bottom + 90))

    def _draw_band(self, canvas: Canvas, shake: int) -> None:
        """Open a strip across the window between two warning tapes, and fill it with rays."""
        band = Rect(0, 0, canvas.area.width + 4, BAND.height * eased(self.age, 0, 0.35))
        band.center = (BAND.centerx, BAND.centery + shake)
        canvas.panel(band, self._zone.panel, 0)
        canvas.surface.set_clip(canvas.pixels(band))
        colour = Color(self._zone.panel).lerp(theme.RED, 0.22)
        turn = SPIN * eased(self.age, 0, self.seconds)
        for ray in range(RAYS):
            angles = (tau * (ray + turn + edge) / RAYS for edge in (0, 0.5))
            rim = [BOSS + Vector2(cos(angle), sin(angle)) * 2 * band.width for angle in angles]
            canvas.polygon([BOSS, *rim], colour)
        canvas.surface.set_clip(None)
        for y in (band.top - 22, band.bottom):
            canvas.hazard(Rect(band.left, y, band.width, 22))

    def _draw_words(self, canvas: Canvas, box: Rect) -> None:
        name = theme.TITLE.sized(92).tinted(self._zone.accent)
        canvas.text(boss_title(self.boss).upper(), (box.left, box.top - 52), name, room=box.width)
        canvas.paragraph(self.chapter.entrance, box, theme.STRONG.sized(26))
        advice = Rect(box.left, box.bottom + 10, box.width, 96)
        canvas.paragraph(description(self.boss), advice, theme.BODY.sized(21))
        bars = grid(Rect(box.left, advice.bottom - 6, 90, 20), self.boss.FULL_LIFE, gap=8)
        for index in range(self.boss.FULL_LIFE):
            canvas.meter(next(bars), eased(self.age, 1 + index * 0.3, 0.3), theme.RED)
        at = (box.left + 98 * self.boss.FULL_LIFE + 8, advice.bottom + 4)
        canvas.text(f"Takes {self.boss.FULL_LIFE} traps", at, theme.BUTTON)
