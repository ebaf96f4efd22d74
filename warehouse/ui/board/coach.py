"""Teaching on the board: one thing at a time, when it is needed, and never once it is learned."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import product
from math import inf

from pygame import Rect, Vector2

from warehouse.rules import TICKS_A_SECOND, Cell, Event, EventKind, State
from warehouse.ui.board.camera import Camera
from warehouse.ui.board.lessons import LESSONS, NEW_TO_VETERANS, Lesson
from warehouse.ui.board.threats import Threats
from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.input.controls import Controls
from warehouse.ui.widgets import legend

MOST_SECONDS = 20  # A lesson that has shown for this long in a running game has been read.
VETERAN = "veteran"  # A profile from before there were lessons has this key.
HEIGHT, PADDING, TAIL = 44, 14, 11  # Of the bubble, in page units.
CLEARANCE = 2  # The bubble hides no cell this near to a forklift.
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
        self.keys: list[str] = []
        """None are shown to two players, who have different ones."""
        self.cell = Cell(0, 0)
        self.bubble = Rect(0, 0, 0, 0)
        self._age, self._tick = 0.0, 0
        self._moment: object = None
        self._proofs: Counter[str] = Counter()
        self._ticks_shown: Counter[str] = Counter()

    def hear(self, events: Sequence[Event]) -> None:
        """Drop the lessons that the player has been seen to understand."""
        if self.lesson and any(self.lesson.is_proof(e) or self._is_filled(e) for e in events):
            self._age = inf  # It has been obeyed, so it need not stay to be read.
        for lesson in self._lessons.copy():
            if lesson.is_skill or lesson is self.lesson:
                self._proofs[lesson.key] += sum(map(lesson.is_proof, events))
            is_stale = self._ticks_shown[lesson.key] > MOST_SECONDS * TICKS_A_SECOND
            if self._proofs[lesson.key] >= lesson.proofs or is_stale:
                self._lessons.remove(lesson)
                self._learn(lesson.key)

    def _is_filled(self, event: Event) -> bool:
        return event.kind is EventKind.PUSHED and event.to == self.cell

    def update(self, seconds: float) -> None:
        self._age += seconds

    def draw(self, canvas: Canvas, area: Rect, camera: Camera, now: Threats) -> None:
        is_read = not self.lesson or self._age >= self.lesson.linger
        moment = (now, is_read, tuple(camera.view), tuple(camera.origin))
        if moment != self._moment:
            self._moment = moment
            self._choose(now, is_read)
            if self.lesson:
                self.keys = self._keys_of(self.lesson) if len(now.stage.players) == 1 else []
                self.bubble = self._place(self.lesson, canvas, area, camera, now)
        if not self.lesson:
            return
        bubble, at = self.bubble, canvas.to_page(camera.centre(self.cell))
        root = _root(bubble, at)
        canvas.panel(bubble.inflate(6, 6), theme.INK, 15)
        for colour, half, short in ((theme.INK, TAIL, 0), (theme.WHITE, TAIL - 4, 12)):
            gap = 0.55 * camera.unit / canvas.scale + short
            tip = at.lerp(root, gap / max(gap, at.distance_to(root)))
            canvas.polygon((root - (half, 0), root + Vector2(half, 0), tip), colour)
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
        (lesson, cell), shown = next(needs, (None, self.cell)), self.lesson
        if now.stage.state is not State.PLAYING:
            self.lesson = None
        elif lesson is shown:
            self.cell = cell
        elif is_read or (lesson and shown and LESSONS.index(lesson) < LESSONS.index(shown)):
            self.lesson, self.cell, self._age = lesson, cell, 0
        if self.lesson and self._age:
            self._ticks_shown[self.lesson.key] += max(0, now.stage.tick - self._tick)
        self._tick = now.stage.tick

    def _place(
        self, lesson: Lesson, canvas: Canvas, area: Rect, camera: Camera, now: Threats
    ) -> Rect:
        """Put the bubble where it hides fewest cells that matter, and its tail crosses no actor."""
        at, unit = canvas.to_page(camera.centre(self.cell)), camera.unit / canvas.scale

        def squares(cells: Iterable[Cell]) -> list[Rect]:
            middles = (canvas.to_page(camera.centre(cell)) for cell in cells)
            return [Rect(middle, (0, 0)).inflate(unit, unit) for middle in middles]

        actors = {*now.players.values(), *map(now.stage.cell_of, now.monsters)}
        near = {each for cell in now.players.values() for each in cell.within(CLEARANCE)}
        needed = squares({self.cell, *actors, *near, *now.exits, *(f.cell for f in now.forecasts)})
        faces = squares(actors - {self.cell})

        def harm(place: Rect) -> float:
            tail = _root(place, at), at
            return len(place.collidelistall(needed)) + any(f.clipline(*tail) for f in faces) / 2

        width = legend.width_of_keys(canvas, self.keys) + 2 * PADDING
        return min(_places(at, width + canvas.width_of(lesson.words, _STYLE), unit, area), key=harm)

    def _keys_of(self, lesson: Lesson) -> list[str]:
        """Return a lesson's keys as the player has bound them, or the gamepad's."""
        if self._controls.is_pad_in_use:
            return [self._controls.key_for(_PAD_KEYS[k]) for k in lesson.keys if k in _PAD_KEYS]
        return [self._controls.key_for(key) for key in lesson.keys]


def _places(at: Vector2, width: float, unit: float, area: Rect) -> Iterator[Rect]:
    """Yield the places for a bubble that points at a cell, nearest first."""
    for cells, up, aside in product(range(2 * CLEARANCE + 2), (1, -1), (0, 1, -1)):
        place, gap = Rect(0, 0, width, HEIGHT), (cells + 0.5) * unit + TAIL + HEIGHT / 2
        place.centerx = round(at.x + aside * (width / 2 - HEIGHT + cells * unit))
        place.centery = round(at.y - up * gap)
        yield place.clamp(area)


def _root(bubble: Rect, at: Vector2) -> Vector2:
    """Return where a bubble's tail begins."""
    return Vector2(max(bubble.left + HEIGHT, min(at.x, bubble.right - HEIGHT)), bubble.centery)
