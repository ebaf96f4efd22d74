"""Teaching on the board: one thing at a time, when it is needed, and never once it is learned."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import product

from pygame import Rect, Vector2

from warehouse.rules import TICKS_A_SECOND, Box, Cell, Event, State, neighbours
from warehouse.ui.board.camera import Camera
from warehouse.ui.board.lessons import LESSONS, NEW_TO_VETERANS, Lesson
from warehouse.ui.board.threats import Threats
from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.input.controls import Controls
from warehouse.ui.widgets import legend

MOST_SECONDS = 20  # A lesson that has shown for this long in a running game has been read.
VETERAN = "veteran"  # A profile from before there were lessons has this key.
HEIGHT, PADDING, TAIL = 44, 14, 16  # Of the bubble, in page units.
_STYLE = theme.STRONG.tinted(theme.INK)
_PAD_KEYS = {"t": "pad_x"}


class Coach:
    """Shows the most urgent lesson that is needed, in a bubble that points at its cell."""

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
        self.cell = Cell(0, 0)
        self._age, self._tick = 0.0, 0
        self._proofs: Counter[str] = Counter()
        self._ticks_shown: Counter[str] = Counter()

    def hear(self, events: Sequence[Event]) -> None:
        """Drop the lessons that the player has been seen to understand."""
        for lesson in self._lessons.copy():
            if lesson.is_skill or lesson is self.lesson:
                self._proofs[lesson.key] += sum(map(lesson.is_proof, events))
            is_stale = self._ticks_shown[lesson.key] > MOST_SECONDS * TICKS_A_SECOND
            if self._proofs[lesson.key] >= lesson.proofs or is_stale:
                self._lessons.remove(lesson)
                self._learn(lesson.key)

    def update(self, seconds: float) -> None:
        self._age += seconds

    def draw(self, canvas: Canvas, area: Rect, camera: Camera, now: Threats) -> None:
        self._choose(now)
        if not (lesson := self.lesson):
            return
        keys = self._keys_of(lesson)
        width = legend.width_of_keys(canvas, keys) + canvas.width_of(lesson.words, _STYLE)
        at = canvas.to_page(camera.centre(self.cell))
        cells = [*now.players.values(), *now.exits, *map(now.stage.cell_of, now.monsters)]
        boxes = [near for near in self.cell.within(2) if isinstance(now.stage.at(near), Box)]
        ways = list(filter(now.stage.is_open, neighbours(self.cell)))
        busy = [canvas.to_page(camera.centre(cell)) for cell in 3 * cells + boxes + ways]
        bubble = _place(at, width + 2 * PADDING, camera.unit / canvas.scale, area, busy)
        canvas.panel(bubble.inflate(6, 6), theme.INK, 15)
        way = 1 if at.y > bubble.centery else -1
        root = Vector2(at.x, bubble.centery + way * (HEIGHT / 2 - 2))
        for colour, half in ((theme.INK, TAIL), (theme.WHITE, TAIL - 5)):
            tip = root + Vector2(0, way * 1.5 * half)
            canvas.polygon((root - (half * 0.8, 0), root + Vector2(half * 0.8, 0), tip), colour)
        canvas.panel(bubble, theme.WHITE, 12)
        x = legend.keycaps(canvas, keys, (bubble.left + PADDING, bubble.centery))
        canvas.text(lesson.words, (x, bubble.centery), _STYLE)

    def _choose(self, now: Threats) -> None:
        """Change to a more urgent lesson at once, and to another when this one has been read."""
        needs = (
            (lesson, cell)
            for lesson, forklift in product(self._lessons, now.players.values())
            for cell in lesson.where(now, forklift)
        )
        lesson, cell = next(needs, (None, self.cell))
        shown = self.lesson
        is_urgent = lesson and shown and LESSONS.index(lesson) < LESSONS.index(shown)
        if now.stage.state is not State.PLAYING:
            self.lesson = None
        elif lesson is shown:
            self.cell = cell
        elif not shown or is_urgent or self._age >= shown.linger:
            self.lesson, self.cell, self._age = lesson, cell, 0
        if self.lesson and self._age:
            self._ticks_shown[self.lesson.key] += max(0, now.stage.tick - self._tick)
        self._tick = now.stage.tick

    def _keys_of(self, lesson: Lesson) -> list[str]:
        """Return a lesson's keys as the player has bound them, or the gamepad's."""
        if self._controls.is_pad_in_use:
            return [self._controls.key_for(_PAD_KEYS[k]) for k in lesson.keys if k in _PAD_KEYS]
        return [self._controls.key_for(key) for key in lesson.keys]


def _place(at: Vector2, width: float, unit: float, area: Rect, busy: list[Vector2]) -> Rect:
    """Put a bubble above or below a point, wherever it hides the fewest `busy` points."""
    gap, places = unit / 2 + TAIL + HEIGHT / 2, []
    room = area.union(area.move(0, HEIGHT)).inflate(-6, -6)  # It may cover the strip below.
    for up, aside in product((1, -1), (0, 1, -1)):
        place = Rect(0, 0, width, HEIGHT)
        place.center = round(at.x + aside * (width / 2 - 2 * TAIL)), round(at.y - up * gap)
        places.append(place.clamp(room))
    return min(places, key=lambda p: sum(map(p.inflate(unit, unit).collidepoint, [at] * 9 + busy)))
