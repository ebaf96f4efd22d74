"""What is about to happen on a stage, and what the players could do, as far as it is marked."""

from collections.abc import Collection, Iterator
from itertools import islice
from typing import NamedTuple

from warehouse.gameplay.foresight import NextSteps
from warehouse.rules import (
    DIRECTIONS,
    Actor,
    Cell,
    Direction,
    GameStage,
    Monster,
    Pit,
    Player,
    Push,
    neighbours,
)
from warehouse.ui.board.looks import Sign, look_of

STAND_STEPS, MOST_STANDS = 2, 2  # How far from a forklift places to push from are marked.


class Forecast(NamedTuple):
    """Something that a monster will do on a cell, in so many ticks out of a full warning."""

    sign: Sign
    cell: Cell
    way: Direction
    ticks_left: int
    full_ticks: int
    is_first: bool = True
    """It is the nearest cell of its attack, and so carries the count."""


class Pinch(NamedTuple):
    """A push from a cell that would kill."""

    start: Cell
    way: Direction
    victims: list[Actor]
    pushes_a_box: bool
    """Or else the forklift drives straight into its victim."""


class Threats:
    """The attacks, exits and pinches to mark: worked out when the stage changes, not each frame."""

    def __init__(
        self, stage: GameStage, monsters: Collection[Monster], next_steps: NextSteps | None
    ) -> None:
        """`monsters` are those in plain view. One that is out of view may still attack into it."""
        self._stage = stage
        self._next_steps = next_steps
        self._players = [player for player in stage.players if player in stage]
        self.exits: dict[Cell, Direction] = dict(self._exits(monsters))
        self.biters: dict[Monster, Forecast] = dict(self._bites(monsters))
        self.forecasts: list[Forecast] = [*self._announced(), *self._soonest_bites()]
        self.pinches: list[Pinch] = []
        """Those that are one push away."""
        self.stands: list[Pinch] = []
        """Those that are a step or two away, for a player who has none nearer and is in haste."""
        for player in self._players:
            ready = list(self._pinches(player, stage.cell_of(player)))
            self.pinches += ready
            if not ready and next_steps is None:
                self.stands += islice(self._stands(player), MOST_STANDS)

    def _exits(self, monsters: Collection[Monster]) -> Iterator[tuple[Cell, Direction]]:
        """Yield the exits of those that have few, or that look shut in but can shove a box."""
        stage = self._stage
        for monster in monsters:
            home, most = stage.cell_of(monster), look_of(monster).exits_marked
            free = len(list(islice(filter(stage.is_open, neighbours(home)), most + 1)))
            if free <= most:
                cells = list(monster.exit_cells(stage))
                if len(cells) <= most or free <= 1:
                    yield from ((cell, home.direction_to(cell)) for cell in cells)

    def _announced(self) -> Iterator[Forecast]:
        for monster in self._stage.monsters:
            if announcement := monster.announcement:
                look, (cells, ticks) = look_of(monster), announcement
                signs, full = look.signs(monster, len(cells)), look.warning_ticks(monster)
                for sign, cell in zip(signs, cells, strict=False):
                    yield Forecast(sign, cell, monster.heading, ticks, full, cell == cells[0])

    def _bites(self, monsters: Collection[Monster]) -> Iterator[tuple[Monster, Forecast]]:
        """Yield each hunter that is beside a forklift, and free to bite it on its next turn."""
        stage = self._stage
        for player in self._players:
            cell = stage.cell_of(player)
            for monster in stage.around(cell):
                if not isinstance(monster, Monster) or monster not in monsters:
                    continue
                look, way = look_of(monster), stage.cell_of(monster).direction_to(cell)
                ticks = look.ticks_to_step(monster, stage)
                is_out = monster.ticks_to_miss > monster.delay
                is_busy = monster.stuck_to or monster.announcement or is_out
                may_bite = look.bites_unannounced(monster) and ticks > player.shield and not is_busy
                if may_bite and not (ticks == 1 and self._goes_elsewhere(monster, way)):
                    yield monster, Forecast(Sign.BITE, cell, way, ticks, monster.delay)

    def _goes_elsewhere(self, monster: Monster, way: Direction) -> bool:
        """In turn-based play the next step is known, and no mark may contradict it."""
        steps = self._next_steps
        return steps is not None and way not in steps.get(self._stage.cell_of(monster), ())

    def _soonest_bites(self) -> list[Forecast]:
        latest_first = sorted(self.biters.values(), key=lambda bite: -bite.ticks_left)
        return list({bite.cell: bite for bite in latest_first}.values())

    def _pinches(self, player: Player, start: Cell) -> Iterator[Pinch]:
        stage = self._stage
        for way in DIRECTIONS:
            if start.step(way) in stage.actors:
                push = Push(stage, player, way, start)
                falls = not push.obstacle and isinstance(stage.floors.get(push.end), Pit)
                doomed = push.row[-1:] if falls else push.victims()
                victims = [actor for actor in doomed if isinstance(actor, Monster)]
                if victims:
                    yield Pinch(start, way, [*victims], pushes_a_box=len(push.row) > 1)

    def _stands(self, player: Player) -> Iterator[Pinch]:
        """Yield the pinches from cells that the forklift can drive to, nearest first."""
        edge = [self._stage.cell_of(player)]
        seen = set(edge)
        for _ in range(STAND_STEPS):
            beside = {near for cell in edge for near in neighbours(cell)} - seen
            edge = sorted(cell for cell in beside if not self._stage.at(cell))
            seen |= beside
            for cell in edge:
                yield from (pinch for pinch in self._pinches(player, cell) if pinch.pushes_a_box)
