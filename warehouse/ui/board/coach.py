"""Teaching on the board: one thing at a time, when it is needed, and never once it is learned."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import product

from pygame import Rect, Vector2

from warehouse.rules import TICKS_A_SECOND, Cell, Event, State
from warehouse.ui.board.camera import RIM, Camera
from warehouse.ui.board.lessons import LESSONS, NEW_TO_VETERANS, Lesson
from warehouse.ui.board.marks import Marks
from warehouse.ui.board.threats import Threats
from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.input.controls import Controls
from warehouse.ui.widgets import legend

MOST_SECONDS = 20  # A lesson that has shown for this long in a running game has been read.
VETERAN = "veteran"  # A profile from before there were lessons has this key.
HEIGHT, PADDING = 44, 14  # Of the bubble, in page units.
DOT_PITCH, NEAREST_DOT = 0.2, 3  # In cells, and in pitches from the middle of the cell.
_STYLE = theme.STRONG.tinted(theme.INK)
_PAD_KEYS = {"t": "pad_x"}


class Coach:
    """Shows the most urgent lesson that is needed.

    Its bubble keeps off the board, where it would hide the boxes. Dots lead from it to the cell.
    """

    def __init__(
        self, learned: Iterable[str], learn: Callable[[str], object], controls: Controls
    ) -> None:
        """`learn` is called with the key of each lesson that is learned, to keep it."""
        known = set(learned)
        if VETERAN in known:
            known |= {lesson.key for lesson in LESSONS} - NEW_TO_VETERANS
        self._lessons = [lesson for lesson in LESSONS if lesson.key not in known]
        self._learn, self._controls = learn, controls
        self.lesson: Lesson | None = None
        self.keys: list[str] = []
        """None are shown to two players, who have different ones."""
        self.cell: Cell | None = None
        """Where the lesson is needed. There is none while it only stays to be read."""
        self.bubble = Rect(0, 0, 0, 0)
        self._first_cells: list[Cell] = []
        """Where the lesson was needed when it began, and then where the faces were."""
        self._age, self._tick = 0.0, 0
        self._moment: object = None
        self._proofs: Counter[str] = Counter()
        self._ticks_shown: Counter[str] = Counter()

    def hear(self, events: Sequence[Event]) -> None:
        """Drop the lessons that the player has been seen to understand."""
        for lesson in self._lessons.copy():
            if lesson.is_skill or (lesson is self.lesson and self.cell):
                self._proofs[lesson.key] += sum(map(lesson.is_proof, events))
            is_stale = self._ticks_shown[lesson.key] > MOST_SECONDS * TICKS_A_SECOND
            if self._proofs[lesson.key] >= lesson.proofs or is_stale:
                self._lessons.remove(lesson)
                self._learn(lesson.key)

    def update(self, seconds: float) -> None:
        self._age += seconds

    def draw(self, canvas: Canvas, area: Rect, marks: Marks, now: Threats) -> None:
        is_read = not self.lesson or self._age >= self.lesson.linger
        if (now, is_read) != self._moment:
            self._moment = now, is_read
            self._choose(now, is_read)
        if not self.lesson:
            return
        self.keys = self._keys_of(self.lesson) if len(now.stage.players) == 1 else []
        under = canvas.pixels(self.bubble.inflate(HEIGHT, HEIGHT))
        if any(under.collidepoint(marks.camera.centre(cell)) for cell in now.players.values()):
            self._first_cells[1:] = now.players.values()  # It makes way for a forklift.
        self.bubble = bubble = self._place(self.lesson.words, canvas, area, marks.camera)
        if self.cell:
            _point(marks, Vector2(canvas.to_pixel(bubble.center)), self.cell, now)
        canvas.panel(bubble.inflate(6, 6), theme.INK, 15)
        canvas.panel(bubble, theme.WHITE, 12)
        x = legend.keycaps(canvas, self.keys, bubble.move(PADDING, 0).midleft)
        canvas.text(self.lesson.words, (x, bubble.centery), _STYLE)

    def _choose(self, now: Threats, is_read: bool) -> None:
        """Change to a more urgent lesson at once, and to another when this one has been read."""
        needs = (
            (lesson, cell)
            for lesson, forklift in product(self._lessons, now.players.values())
            for cell in lesson.where(now, forklift)
        )
        (lesson, cell), shown = next(needs, (None, None)), self.lesson
        if now.stage.state is not State.PLAYING:
            self.lesson = None
        elif is_read or (lesson and shown and LESSONS.index(lesson) < LESSONS.index(shown)):
            self.lesson = lesson
        self.cell = cell if lesson is self.lesson else None
        if self.cell and self.lesson is not shown:
            self._first_cells, self._age = [self.cell, *_faces(now)], 0
        if self.lesson and self._age:
            self._ticks_shown[self.lesson.key] += max(0, now.stage.tick - self._tick)
        self._tick = now.stage.tick

    def _place(self, words: str, canvas: Canvas, area: Rect, camera: Camera) -> Rect:
        """Hold the bubble still above the board. With no room there, it takes the freer edge."""
        width = legend.width_of_keys(canvas, self.keys) + canvas.width_of(words, _STYLE)
        places = [canvas.to_page(camera.centre(cell)) for cell in self._first_cells]
        heights = [place.y - area.centery for place in places]
        top = canvas.to_page(camera.view.topleft).y
        bubble = Rect(0, 0, width + 2 * PADDING, HEIGHT)
        bubble.midbottom = round(places[0].x), round(top - 2 * RIM)
        if top - area.top < HEIGHT and -min(heights) > max(heights):
            bubble.bottom = area.bottom
        return bubble.clamp(area)

    def _keys_of(self, lesson: Lesson) -> list[str]:
        """Return a lesson's keys as the player has bound them, or the gamepad's."""
        if self._controls.is_pad_in_use:
            return [self._controls.key_for(_PAD_KEYS[k]) for k in lesson.keys if k in _PAD_KEYS]
        return [self._controls.key_for(key) for key in lesson.keys]


def _faces(now: Threats) -> set[Cell]:
    return {*now.players.values(), *map(now.stage.cell_of, now.monsters)}


def _point(marks: Marks, start: Vector2, cell: Cell, now: Threats) -> None:
    """Draw a line of dots from a pixel, behind any faces, to a large one on the rim of a cell."""
    at, faces = marks.camera.centre(cell), _faces(now) - {cell}
    dots = at.distance_to(start) / marks.camera.unit / DOT_PITCH
    for dot in reversed(range(NEAREST_DOT, int(dots))):
        place, size = at.lerp(start, dot / dots), 0.22 if dot == NEAREST_DOT else 0.08
        if marks.camera.cell_at((round(place.x), round(place.y))) not in faces:
            marks.disc(place, theme.INK, size + 0.05)
            marks.disc(place, theme.WHITE, size)
