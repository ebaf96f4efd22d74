"""Where actors seem to be, on their way to where they are."""

from collections.abc import Iterator, Sequence
from math import pi, sin
from typing import NamedTuple

from pygame import Vector2

from warehouse.rules import Actor, Belt, Cell, Direction, GameStage

BUMP_TICKS, BUMP_REACH = 1.3, 0.16
RIDE_TICKS = 0.9 * Belt.TICKS
TURN_SPEED = 130  # Degrees a tick.
FACING_STEP = 15  # Degrees. A forklift turns in steps, so that each is drawn once.
CELLS_A_TICK = 3  # Nothing walks farther: it may be pushed, then step, then be carried.


class Tween(NamedTuple):
    """An animation of an actor: its greatest offset from its cell, its start, and its length."""

    offset: Vector2
    start: float
    ticks: float
    height: float = 0
    """Of its arc, in cells."""


class Motion:
    """Glides, bumps and turns. Its clock counts ticks, so they keep pace with the game's speed."""

    def __init__(self) -> None:
        self.clock = 0.0
        self._glides: dict[Actor, Tween] = {}
        self._bumps: dict[Actor, Tween] = {}
        self._rides: dict[Actor, Tween] = {}
        self._facing: dict[int, float] = {}
        self._tick = 0
        self._tick_began = 0.0
        self._belts_began = -RIDE_TICKS

    @property
    def part_of_tick(self) -> float:
        """How far the game seems to be from its last tick to its next."""
        return min(1, self.clock - self._tick_began)

    @property
    def belt_lag(self) -> float:
        """How far the belts have still to go, in cells, to finish their last step."""
        return _ride_left(min(1, (self.clock - self._belts_began) / RIDE_TICKS))

    def keep_time(self, tick: int) -> None:
        """Hear which tick the game is at, so that the belts run only when it does."""
        if tick // Belt.TICKS > self._tick // Belt.TICKS:
            self._belts_began = self.clock
        if tick != self._tick:
            self._tick, self._tick_began = tick, self.clock

    def glide(self, actor: Actor, shift: Vector2, ticks: float, height: float = 0) -> None:
        """Ease a move that the actor has already made, on top of any that is unfinished."""
        self._glides[actor] = Tween(self._lag(actor) - shift, self.clock, ticks, height)

    def ride(self, actor: Actor, shift: Vector2) -> None:
        """Ease a move by a belt, in step with its tread."""
        self._rides[actor] = Tween(-shift, self.clock, RIDE_TICKS)

    def bump(self, actor: Actor, way: Direction) -> None:
        self._bumps[actor] = Tween(Vector2(way.value) * BUMP_REACH, self.clock, BUMP_TICKS)

    def snap(self, actor: Actor) -> None:
        self._glides.pop(actor, None)
        self._rides.pop(actor, None)

    def position(self, actor: Actor, cell: Cell) -> Vector2:
        position = Vector2(cell)
        if glide := self._glides.get(actor):
            position += self._lag(actor) - Vector2(0, glide.height * self.stride(actor))
        if bump := self._bumps.get(actor):
            position += bump.offset * sin(pi * self._share(bump))
        if ride := self._rides.get(actor):
            position += ride.offset * _ride_left(self._share(ride))
        return position

    @property
    def moving(self) -> set[Actor]:
        return {*self._glides, *self._bumps, *self._rides}

    def stride(self, actor: Actor) -> float:
        """Return how high an actor is in its step: 0 at rest, and 1 halfway."""
        return sin(pi * self._share(self._glides[actor])) if actor in self._glides else 0

    def face(self, seat: int, heading: Direction, ticks: float) -> None:
        """Swing a forklift towards its heading, the shorter way round."""
        goal = Direction.N.turn_to(heading) * 45
        turn = (goal - self._facing.setdefault(seat, goal) + 180) % 360 - 180
        self._facing[seat] += max(-TURN_SPEED * ticks, min(TURN_SPEED * ticks, turn))

    def facing(self, seat: int) -> int:
        return round(self._facing.get(seat, 0) / FACING_STEP) * FACING_STEP % 360

    def update(self, ticks: float) -> None:
        self.clock += ticks
        self._glides, self._bumps, self._rides = (
            {actor: glide for actor, glide in glides.items() if self._share(glide) < 1}
            for glides in (self._glides, self._bumps, self._rides)
        )

    def _lag(self, actor: Actor) -> Vector2:
        glide = self._glides.get(actor)
        return glide.offset * (1 - self._share(glide)) if glide else Vector2()

    def _share(self, glide: Tween) -> float:
        return (self.clock - glide.start) / glide.ticks


def _ride_left(share: float) -> float:
    """A belt starts fast and slows, so that its load is soon seen in the cell where it is."""
    return (1 - share) ** 2


def same_actors(later: GameStage, earlier: GameStage) -> Iterator[tuple[Actor, Actor]]:
    """Pair each player, monster and other live actor with its earlier self, if it had one.

    Two moments of one game have separate copies of them.
    """
    yield from zip(later.players, earlier.players, strict=True)
    revived = abs(len(later.kills) - len(earlier.kills))
    yield from _aligned(later, later.monsters, earlier, earlier.monsters, revived)
    revived = abs(len(later.others) - len(earlier.others))
    yield from _aligned(later, later.others, earlier, earlier.others, revived)


def _aligned(
    later: GameStage, now: Sequence[Actor], earlier: GameStage, then: Sequence[Actor], revived: int
) -> Iterator[tuple[Actor, Actor]]:
    """Actors keep their order, and the newborn come last. So only the dead have to be skipped."""
    reach = CELLS_A_TICK * (abs(later.tick - earlier.tick) + 1)
    start = 0
    for actor in now:
        cell = later.cell_of(actor)
        choices = [
            (cell.steps_to(earlier.cell_of(twin)), skipped)
            for skipped, twin in enumerate(then[start : start + revived + 1])
            if type(twin) is type(actor)
        ]
        if choices and min(choices)[0] <= reach:
            skipped = min(choices)[1]
            yield actor, then[start + skipped]
            start, revived = start + skipped + 1, revived - skipped
