"""What is about to happen on a stage, and what the players could do, as far as it is marked."""

from collections.abc import Collection, Iterator
from itertools import chain, islice, repeat
from math import inf
from typing import NamedTuple

from warehouse.gameplay.foresight import NextSteps
from warehouse.rules import (
    DIRECTIONS,
    Actor,
    Belt,
    Cell,
    Direction,
    GameStage,
    Monster,
    Pit,
    Player,
    Push,
    is_anchored,
    neighbours,
    ticks_to_blast,
    ticks_to_step,
)
from warehouse.ui.board.looks import BLOW, Sign, is_hunting, look_of

WORKING_RANGE = 5  # A forklift this near to a monster may be working on its trap.
MOST_EXITS, MOST_EXITS_OF_MINION, MOST_EXITS_IN_OPENING = 3, 1, 5  # With more, none is marked.
STAND_STEPS = 2  # How far from a forklift a place to push from is marked.
FLIGHT_TICKS = 4  # What is thrown is seen in the air for this long before it lands.


class Forecast(NamedTuple):
    """Something that a monster will do on a cell, in so many ticks."""

    monster: Monster
    sign: Sign
    cell: Cell
    way: Direction
    ticks_left: int
    is_first: bool = False
    """It is the first cell of an announcement, and so carries the count."""


class Pinch(NamedTuple):
    """A push from a cell that would kill."""

    start: Cell
    way: Direction
    victims: list[Monster]
    pushes_a_box: bool
    """Or else the forklift drives straight into its victim."""


def announced(stage: GameStage) -> Iterator[Forecast]:
    """Yield each cell that a monster has announced. A line of them points along itself."""
    for monster in stage.monsters:
        if monster.announcement:
            cells, ticks = monster.announcement
            signs = chain(look_of(monster).signs(monster, stage), repeat(BLOW))
            for index, (cell, sign) in enumerate(zip(cells, signs, strict=False)):
                start, end = (*cells, cell)[max(0, index - 1) :][:2]
                way = start.direction_to(end) if start != end else monster.heading
                yield Forecast(monster, sign, cell, way, ticks, is_first=not index)


def is_in_opening(monster: Monster) -> bool:
    """Say whether it is a boss that is dazed, and so can be boxed in safely."""
    return monster.traits.is_boss and monster.ticks_to_miss > 0 and not monster.trapped_for


def will_be_carried(stage: GameStage, cell: Cell) -> bool:
    """Say whether the load on a belt has room to move, once the queue ahead of it has."""
    queue: dict[Cell, Actor] = {}
    while cell in stage.loaded and cell not in queue:
        floor, load = stage.floors[cell], stage.actors[cell]
        if not isinstance(floor, Belt) or is_anchored(load):
            return False
        queue[cell], cell = load, cell.step(floor.direction)
    return not stage.in_way_of([*queue.values()][-1:], cell)


class Threats:
    """The attacks, exits and pinches to mark: worked out when the stage changes, not each frame."""

    def __init__(
        self, stage: GameStage, monsters: Collection[Monster], next_steps: NextSteps | None
    ) -> None:
        """`monsters` are those in plain view. One that is out of view may still attack into it."""
        self.stage: GameStage = stage
        self.monsters = monsters
        self.next_steps = next_steps
        self.players = {p: stage.cell_of(p) for p in stage.players if p in stage}
        self.forecasts: list[Forecast] = [*announced(stage), *self._blasts()]
        self.bites: list[Forecast] = sorted(self._bites(), key=lambda bite: bite.ticks_left)
        """By the hunters beside a forklift, which give no warning of their own."""
        self.exits: dict[Cell, Monster] = {}
        """The last ways out of the trap that each forklift is working on."""
        self.pinches: list[Pinch] = []
        """Those that are one push away."""
        self.stands: list[Pinch] = []
        """The nearest that is a step or two away, for a player who has none and is in haste."""
        for player, cell in self.players.items():
            self.exits |= self._exits(cell)
            self.pinches += (ready := list(self._pinches(player, cell)))
            if not ready and next_steps is None:
                self.stands += islice(self._stands(player), 1)

    def nearest(self, cell: Cell, reach: float = inf) -> list[Monster]:
        """Return the monsters within reach of a cell, nearest first."""
        gaps = {monster: cell.steps_to(self.stage.cell_of(monster)) for monster in self.monsters}
        return sorted((each for each in gaps if gaps[each] <= reach), key=gaps.__getitem__)

    def _exits(self, forklift: Cell) -> dict[Cell, Monster]:
        """Find the nearest monster that has few exits, or that looks shut in and is not."""
        stage = self.stage
        for monster in self.nearest(forklift, WORKING_RANGE):
            most = MOST_EXITS_OF_MINION if monster.traits.is_minion else MOST_EXITS
            most = MOST_EXITS_IN_OPENING if is_in_opening(monster) else most
            cells = list(monster.exit_cells(stage))
            if len(cells) <= most or sum(map(stage.is_open, cells)) <= 1:
                return {cell: monster for cell in cells if self._can_be_filled(cell, monster)}
        return {}

    def _can_be_filled(self, gap: Cell, monster: Monster) -> bool:
        """Say whether there is room for a box and a forklift behind it, to push it into a gap."""
        room = set(filter(self.stage.is_not_wall, gap.within(2))) - {self.stage.cell_of(monster)}
        return any({gap.step(way), gap.step(way).step(way)} <= room for way in DIRECTIONS)

    def _blasts(self) -> Iterator[Forecast]:
        for bomb in self.monsters:
            if (ticks := ticks_to_blast(bomb, self.stage)) < inf:
                here = self.stage.cell_of(bomb)
                for cell in filter(self.stage.is_not_wall, here.within(bomb.traits.blast_radius)):
                    if cell != here:
                        yield Forecast(bomb, BLOW, cell, Direction.N, int(ticks))

    def _bites(self) -> Iterator[Forecast]:
        for player, cell in self.players.items():
            for monster in filter(is_hunting, self.nearest(cell, reach=1)):
                here, ticks = self.stage.cell_of(monster), ticks_to_step(monster, self.stage)
                way, steps = here.direction_to(cell), self.next_steps
                is_busy = monster.announcement or monster.ticks_to_miss > monster.delay
                # In turn-based play the next step is known, and no mark may contradict it.
                goes_elsewhere = ticks == 1 and steps is not None and way not in steps.get(here, ())
                may_bite = player.shield < ticks < inf and not monster.traits.is_boss
                if may_bite and not (is_busy or goes_elsewhere):
                    yield Forecast(monster, BLOW, cell, way, int(ticks))

    def _pinches(self, player: Player, start: Cell) -> Iterator[Pinch]:
        stage = self.stage
        for way in DIRECTIONS:
            if start.step(way) in stage.actors:
                push = Push(stage, player, way, start)
                falls = not push.obstacle and isinstance(stage.floors.get(push.end), Pit)
                doomed = push.row[-1:] if falls else push.victims()
                if victims := [actor for actor in doomed if isinstance(actor, Monster)]:
                    yield Pinch(start, way, victims, pushes_a_box=len(push.row) > 1)

    def _stands(self, player: Player) -> Iterator[Pinch]:
        """Yield the pinches from cells that the forklift can drive to, nearest first."""
        edge = [self.players[player]]
        seen = set(edge)
        for _ in range(STAND_STEPS):
            beside = {near for cell in edge for near in neighbours(cell)} - seen
            edge = sorted(cell for cell in beside if not self.stage.at(cell))
            seen |= beside
            for cell in edge:
                yield from (pinch for pinch in self._pinches(player, cell) if pinch.pushes_a_box)
