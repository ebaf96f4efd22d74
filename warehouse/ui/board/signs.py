"""The signs for what is about to happen, and for a kill that is there to be made.

What hurts is red and square, in a chequered frame. What does not is round, and of another
colour. Each fills as its time runs out, and in turn-based play it has a count of moves as well.
"""

from collections import Counter
from collections.abc import Callable

from pygame import Vector2

from warehouse.rules import WARNING_TICKS, Cell, GameStage, WaveGoal
from warehouse.ui.board.camera import Camera
from warehouse.ui.board.figures import icon_for
from warehouse.ui.board.looks import Sign
from warehouse.ui.board.marks import Marks, degrees
from warehouse.ui.board.threats import Forecast, Pinch
from warehouse.ui.graphics import art, theme
from warehouse.ui.graphics.display_list import Target

STEPS = 10  # A sign fills in this many, so that each is drawn once.
MOST_SHOWN = 3  # Kinds of monster, at one door.
VIOLET, LIME = "#e58bff", "#b6ff4a"
_OUTLINE = f'stroke="{theme.INK}" stroke-linejoin="round" stroke-linecap="round"'
_JAW = (
    '<g transform="rotate({turn} 50 50) translate(0 {bite})">'
    '<path d="M13 10L21 29L30 10L37 22L43 10L50 22L57 10L63 22L70 10L79 29L87 10z" fill="#ffffff" '
    f'{_OUTLINE} stroke-width="2.5"/>'
    f'<path d="M8 13V8Q8 2 16 2H84Q92 2 92 8V13z" fill="{theme.RED}" '
    f'{_OUTLINE} stroke-width="2.5"/></g>'
)
_CHEQUERS = "".join(f"M{n} 5h12M{n} 95h12M5 {n}v12M95 {n}v12" for n in (16, 44, 72))
_BLOW = (
    f'<rect x="5" y="5" width="90" height="90" rx="3" fill="{theme.RED}" fill-opacity="0.32" '
    'stroke="#8c0803" stroke-width="10"/>'
    f'<path d="{_CHEQUERS}" stroke="#ffffff" stroke-width="6"/>'
    '<rect x="{inset}" y="{inset}" width="{side}" height="{side}" fill="#ff1a0e" opacity="0.62"/>'
    '<path transform="rotate({turn} 50 50)" d="M50 24L74 62H58L50 50L42 62H26z" fill="#ffffff" '
    'stroke="#7a0c08" stroke-width="5" stroke-linejoin="round"/>'
)
_CHEVRONS = "".join(
    '<path transform="rotate({0} 50 50)" d="M33 48L50 31L67 48M33 68L50 51L67 68" fill="none" '
    f'stroke="{colour}" stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round"/>'
    for colour, width in ((theme.INK, 14), ("{1}", 7.5))
)
_VICE = "".join(
    f'<path transform="rotate({{}} 50 50) rotate({turn} 50 50)" d="M27 5H73V13H61L50 27L39 13H27z" '
    f'fill="{LIME}" {_OUTLINE} stroke-width="4"/>'
    for turn in (0, 180)
).replace("{}", "{0}")
_STAND = (
    f'<g opacity="0.6"><circle cx="50" cy="50" r="24" fill="{LIME}" stroke="#2f6a0c" '
    'stroke-width="4"/><path transform="rotate({} 50 50)" d="M38 56L50 41L62 56" fill="none" '
    'stroke="#1c4406" stroke-width="7" stroke-linecap="round" stroke-linejoin="round"/></g>'
)


class Signs:
    """Draws the signs of one frame."""

    def __init__(
        self, surface: Target, camera: Camera, marks: Marks, part_of_tick: float | None
    ) -> None:
        """With no `part_of_tick`, time passes in turns."""
        self._surface = surface
        self._camera = camera
        self._marks = marks
        self._part_of_tick = part_of_tick
        self._painters: dict[Sign, Callable[[Vector2, int, float], None]] = {
            Sign.BITE: self._bite,
            Sign.SHOVE: self._shove,
            Sign.GREMLIN: lambda at, _, share: self._arrival(at, share, ["swarming_monster"]),
            Sign.NEST: lambda at, _, share: self._arrival(at, share, ["spawning_monster"]),
        }

    def blow(self, forecast: Forecast, is_on_forklift: bool) -> None:
        """Paint the floor red, and widely enough to show round a forklift."""
        side = round(30 + 58 * self._share(forecast.ticks_left, forecast.full_ticks))
        square = _BLOW.format(inset=50 - side / 2, side=side, turn=degrees(forecast.way))
        self._marks.shape(square, self._camera.centre(forecast.cell), 1.35 if is_on_forklift else 1)

    def forecast(self, forecast: Forecast, at: Vector2) -> None:
        """Draw any sign that goes over the actors, and the count."""
        share = self._share(forecast.ticks_left, forecast.full_ticks)
        if paint := self._painters.get(forecast.sign):
            paint(at, degrees(forecast.way), share)
        if forecast.is_first:
            self._count(at, forecast.ticks_left)

    def waves(self, stage: GameStage) -> None:
        """Show at each door who is coming, and how many."""
        if not isinstance(stage.goal, WaveGoal):
            return
        doors: dict[Cell, tuple[int, Counter[str]]] = {}
        for wave, ticks in sorted(stage.goal.coming.items(), key=lambda coming: coming[1]):
            for monster, door in wave.arrivals:
                doors.setdefault(door, (ticks, Counter()))[1][icon_for(monster)] += 1
        for door, (ticks, icons) in doors.items():
            at = self._camera.centre(door)
            self._marks.beacon(at, VIOLET)
            self._arrival(at, self._share(ticks, WARNING_TICKS), list(icons)[:MOST_SHOWN], 1.35)
            if icons.total() > 1:
                self._marks.number(at + Vector2(self._camera.size(0.1)), f"x{icons.total()}")
            self._count(at, ticks)
            self._marks.off_screen(door)

    def pinch(self, pinch: Pinch, victims: list[Vector2]) -> None:
        """Put each victim in a vice, and an arrow on the box to push."""
        turn = degrees(pinch.way)
        first_box = self._camera.centre(pinch.start.step(pinch.way))
        if pinch.pushes_a_box:
            self._marks.shape(_CHEVRONS.format(turn, LIME), first_box, 1)
        for at in victims:
            self._marks.shape(_VICE.format(turn), at, 1.4)

    def stand(self, pinch: Pinch) -> None:
        self._marks.shape(_STAND.format(degrees(pinch.way)), self._camera.centre(pinch.start), 1)

    def _bite(self, at: Vector2, turn: int, share: float) -> None:
        """Jaws close on the cell."""
        jaws = (_JAW.format(turn=side, bite=round(17 * share, 1)) for side in (0, 180))
        self._marks.shape("".join(jaws), at, 1.4)

    def _shove(self, at: Vector2, turn: int, share: float) -> None:
        self._dial(at, share, theme.BLUE, 0.92)
        self._marks.shape(_CHEVRONS.format(turn, theme.WHITE), at, 0.8)

    def _arrival(self, at: Vector2, share: float, icons: list[str], cells: float = 0.92) -> None:
        """A bubble, with small pictures of who will come."""
        art.stamp(self._surface, art.disc("#f6e2ff", self._camera.size(cells * 0.84), 0.7), at)
        self._dial(at, share, VIOLET, cells)
        is_alone = len(icons) == 1
        for index, icon in enumerate(icons):
            aside = Vector2(0 if is_alone else -0.17 * cells, 0).rotate(360 * index / len(icons))
            picture = art.icon(icon, self._camera.size(cells * (0.58 if is_alone else 0.42)))
            art.stamp(self._surface, picture, at + aside * self._camera.unit)

    def _dial(self, at: Vector2, share: float, colour: str, cells: float) -> None:
        size = self._camera.size(cells)
        art.stamp(self._surface, art.arc(theme.INK, size, thickness=13), at)
        art.stamp(self._surface, art.arc(colour, size, share, thickness=8), at)

    def _share(self, ticks_left: int, full_ticks: int) -> float:
        """Return how much of a warning has passed."""
        part = 1 if self._part_of_tick is None else self._part_of_tick
        return max(0, round((1 - (ticks_left - part) / full_ticks) * STEPS) / STEPS)

    def _count(self, at: Vector2, ticks: int) -> None:
        if self._part_of_tick is None:
            self._marks.number(at, ticks, theme.YELLOW, side=-1)
