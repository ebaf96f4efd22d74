"""Coming to a zone."""

from pygame import Rect, Vector2

from warehouse.levels.packs import Chapter
from warehouse.ui.audio.cue import Cue
from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import PAGE, Canvas
from warehouse.ui.play.story import building
from warehouse.ui.play.story.cutscene import Cutscene, eased
from warehouse.ui.play.story.layout import GROUND, ROOMS
from warehouse.ui.shell.app import App
from warehouse.ui.zones import ZONES

FLICKER = ((0.5, 1), (0.6, 0.3), (0.8, 0.9), (0.9, 0.1), (1.0, 0.6))
"""How dark the room is until each moment, as its lights come on."""
FORKLIFT, DRIVE = 76, 130
WORDS = Rect(24, 602, PAGE.width - 48, 110)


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
        box = Rect(WORDS.left + 200, WORDS.top + 22, WORDS.width - 400, 70)
        canvas.paragraph(self.chapter.opening, box, theme.BODY.sized(25))
        self.draw_prompt(canvas, (WORDS.right - 100, WORDS.centery))
