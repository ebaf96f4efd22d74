"""The short scenes that come before a level: coming to a zone, and meeting a boss."""

from math import cos, sin, tau
from typing import ClassVar

from pygame import Color, Rect, Vector2

from warehouse.levels import Level
from warehouse.levels.packs import Chapter
from warehouse.modes import Session
from warehouse.modes.pack import PackMode
from warehouse.rules import BossMonster, Direction
from warehouse.ui.audio.cue import Cue
from warehouse.ui.audio.voices import voice_of
from warehouse.ui.graphics import art, theme
from warehouse.ui.graphics.canvas import PAGE, Canvas, Point
from warehouse.ui.input import chords
from warehouse.ui.menus.help import description
from warehouse.ui.play.story import building
from warehouse.ui.play.story.building import GROUND, ROOMS
from warehouse.ui.play.wording import boss_title
from warehouse.ui.shell.app import App
from warehouse.ui.shell.scene import Scene
from warehouse.ui.widgets import legend
from warehouse.ui.widgets.menu import grid
from warehouse.ui.zones import ZONES, Zone, picture_of

PROMPT = (180, 44)
FLICKER = ((0.5, 1), (0.6, 0.3), (0.8, 0.9), (0.9, 0.1), (1.0, 0.6))
"""How dark the room is until each moment, as its lights come on."""
FORKLIFT, DRIVE = 76, 130
WORDS = Rect(24, 602, PAGE.width - 48, 110)
BAND = Rect(0, 170, PAGE.width, 380)
BOSS, BOSS_SIZE = Vector2(320, 350), 430
TEXT = Rect(600, 290, 630, 100)
LANDING, SHAKE_SECONDS = 0.55, 0.45
RAYS, SPIN = 14, 0.75


def eased(age: float, start: float, seconds: float) -> float:
    """Return how far along a movement is, from 0 to 1. It slows as it arrives."""
    share = min(max((age - start) / seconds, 0), 1)
    return 1 - (1 - share) ** 3


def draw_backdrop(canvas: Canvas, zone: Zone) -> None:
    if canvas.legibility.high_contrast:
        canvas.clear()
    else:
        canvas.surface.blit(picture_of(zone, *canvas.surface.get_size()), (0, 0))
        canvas.dim()


class Cutscene(Scene):
    """Plays for a moment and then holds. Any key, button or click ends it, at any time."""

    seconds: ClassVar[float]
    sound: str
    sound_at: ClassVar[float]
    """How many seconds in the sound comes."""
    _played_for = 0.0

    @property
    def age(self) -> float:
        """How far it has played. With reduced motion, only its last picture shows."""
        return self.seconds if self.app.settings.reduced_motion else self._played_for

    @property
    def is_still(self) -> bool:
        return self.age >= self.seconds

    def update(self, seconds: float) -> None:
        if self._played_for <= self.sound_at < self._played_for + seconds:
            self.app.speaker.play(self.sound)
        self._played_for += seconds

    def press(self, key: str) -> None:
        if not (chords.is_chord(key) or key in chords.MODIFIERS):
            self.app.pop()

    def click(self, at: Vector2, button: int) -> None:
        self.app.pop()

    def draw_prompt(self, canvas: Canvas, centre: Point) -> None:
        canvas.panel(Rect(centre, (0, 0)).inflate(PROMPT), theme.NIGHT)
        legend.strip(canvas, [(["return"], "or any key")], centre)


class ZoneOpening(Cutscene):
    """The forklift drives into the next room of the building, and the lights come on."""

    seconds = 2.2
    sound, sound_at = "zone_opening", 0.5

    def __init__(self, app: App, chapter: Chapter) -> None:
        super().__init__(app)
        self.chapter: Chapter = chapter
        self._zone = ZONES[chapter.zone]
        self._number = list(ROOMS).index(chapter.zone)

    @property
    def music(self) -> Cue:
        return Cue(self._zone.key)

    def draw(self, canvas: Canvas) -> None:
        building.draw_building(canvas, self._number)
        for zone in list(ROOMS)[self._number + 1 :]:
            building.darken(canvas, zone)
        if darkness := next((dark for until, dark in FLICKER if self.age < until), 0):
            building.darken(canvas, self._zone.key, darkness)
        for number, zone in enumerate(ROOMS):
            building.draw_sign(canvas, zone, is_lit=number <= self._number)
        self._draw_forklift(canvas)
        title = (PAGE.centerx, 46 - 140 * (1 - eased(self.age, 0.3, 0.6)))
        canvas.badge(self._zone.name.upper(), title, 68, self._zone.accent)
        self._draw_words(canvas)

    def _draw_forklift(self, canvas: Canvas) -> None:
        room = ROOMS[self._zone.key].rect
        goes_left = room.top > GROUND
        door = Vector2(room.right if goes_left else room.left, room.bottom - FORKLIFT * 0.47)
        at = door + Vector2(-DRIVE if goes_left else DRIVE, 0) * eased(self.age, 0, self.seconds)
        building.draw_forklift(canvas, at, FORKLIFT, goes_left)

    def _draw_words(self, canvas: Canvas) -> None:
        canvas.panel(WORDS, self._zone.panel, 14, rim=self._zone.accent)
        hour = theme.TITLE.sized(40).tinted(self._zone.accent)
        canvas.text(self.chapter.hour, (WORDS.left + 100, WORDS.centery), hour, "center", 170)
        box = Rect(WORDS.left + 200, WORDS.top + 22, WORDS.width - 410, 70)
        canvas.paragraph(self.chapter.opening, box, theme.BODY.sized(25))
        self.draw_prompt(canvas, (WORDS.right - 112, WORDS.centery))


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
        y = canvas.paragraph(self.chapter.entrance, box, theme.STRONG.sized(26)) + 20
        y = canvas.paragraph(description(self.boss), box.move(0, y - box.top), theme.BODY.sized(21))
        bars = grid(Rect(box.left, y + 24, 90, 20), self.boss.FULL_LIFE, gap=8)
        for index in range(self.boss.FULL_LIFE):
            canvas.meter(next(bars), eased(self.age, 1 + index * 0.3, 0.3), theme.RED)
        at = (box.left + 98 * self.boss.FULL_LIFE + 8, y + 34)
        canvas.text(f"Takes {self.boss.FULL_LIFE} traps", at, theme.BUTTON)


def introduction(app: App, session: Session) -> Scene | None:
    """Return the cutscene before the first try at a level, if it opens a zone or has its boss."""
    mode = session.mode
    if not (isinstance(mode, PackMode) and session.is_first_try):
        return None
    if mode.opens and mode.opens.zone in ROOMS:
        return ZoneOpening(app, mode.opens)
    boss = boss_of(session.game.level)
    return BossEntrance(app, mode.closes, boss) if mode.closes and boss else None
