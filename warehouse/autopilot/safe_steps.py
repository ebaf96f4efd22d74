"""Driving among monsters."""

from heapq import heappop, heappush

from warehouse.autopilot.danger import Danger, Skill
from warehouse.autopilot.routes import DETOUR, mined_cells
from warehouse.rules import DIRECTIONS, Cell, Direction, GameStage, Player, Push, neighbours

RANGE = 4  # In steps.
AT_EASE = 14  # A cell that is safe for this many ticks is as good as any.
MOST_CELLS = 600  # That are tried for one route.
SHOVE = 4  # How much less a refuge is worth, in ticks, if a box must be shoved to reach it.


class SafeSteps:
    """The cells that a forklift can reach in its next few moves, whatever the monsters do."""

    def __init__(self, stage: GameStage, player: Player, danger: Danger, skill: Skill) -> None:
        self._stage, self._player, self._danger, self._pace = stage, player, danger, skill.pace
        self._margin = skill.margin
        self.here = stage.cell_of(player)
        self._mined = mined_cells(stage)
        self.steps = {self.here: 0}
        """How far each of those cells is, nearest first."""
        self.first_way: dict[Cell, Direction | None] = {self.here: None}
        self._spread([self.here], 1)

    def is_safe(self, way: Direction | None) -> bool:
        """Say whether a move, or waiting, risks no bite and leaves a way to get clear."""
        cell = self.here.step(way) if way else self.here
        if self._danger.ticks_at(cell) <= self._pace + self._margin:
            return False
        onward = (near for near in neighbours(cell) if self._stage.is_open(near))
        two_moves = 2 * self._pace + self._margin
        return any(self._danger.ticks_at(near) > two_moves for near in (cell, *onward))

    @property
    def is_cornered(self) -> bool:
        """Whether a bite is near, and no move gets clear of it."""
        ways = (way for way in DIRECTIONS if self._can_enter(self.here, way))
        cells = [self.here, *map(self.here.step, ways)]
        return max(map(self._danger.ticks_at, cells)) <= 2 * self._pace

    def flee(self) -> Direction | None:
        """Return the first step towards the best refuge, shoving boxes if need be."""
        options = [(self._worth(cell, n), self.first_way[cell]) for cell, n in self.steps.items()]
        for way, cell in zip(DIRECTIONS, neighbours(self.here), strict=True):
            if cell not in self.steps and self._can_enter(self.here, way):
                options.append((self._worth(cell, 1) - SHOVE, way))
        return max(options, key=lambda option: option[0])[1]

    def way_to(self, goal: Cell) -> Direction | None:
        """Return the first step of a good route to any other cell, if one is found."""
        if goal in self.steps:
            return self.first_way[goal]
        queue: list[tuple[int, int, Cell, int]] = [(0, 0, self.here, -1)]
        seen = set[Cell]()
        while queue and len(seen) < MOST_CELLS:
            _, cost, cell, first = heappop(queue)
            if cell == goal:
                return DIRECTIONS[first]
            if cell in seen:
                continue
            seen.add(cell)
            for way, ahead in zip(DIRECTIONS, neighbours(cell), strict=True):
                if ahead not in seen and self._can_enter(cell, way):
                    total = cost + (DETOUR if self._is_awkward(ahead, cost + 1) else 1)
                    start = way.place if first < 0 else first
                    heappush(queue, (total + ahead.steps_to(goal), total, ahead, start))
        return None

    def _spread(self, ring: list[Cell], steps: int) -> None:
        fresh = []
        for cell in ring:
            for way, ahead in zip(DIRECTIONS, neighbours(cell), strict=True):
                if ahead not in self.steps and not self._is_awkward(ahead, steps):
                    self.steps[ahead], self.first_way[ahead] = steps, self.first_way[cell] or way
                    fresh.append(ahead)
        if steps < RANGE:
            self._spread(fresh, steps + 1)

    def _is_awkward(self, cell: Cell, steps: int) -> bool:
        """Say whether a cell is filled, near a mine, or unsafe after this many steps."""
        if self._stage.at(cell) or cell in self._mined:
            return True
        return self._danger.ticks_at(cell) <= min(steps, RANGE) * self._pace

    def _can_enter(self, cell: Cell, way: Direction) -> bool:
        ahead = self._stage.at(cell.step(way))
        if not ahead or ahead.is_permanent:
            return not ahead
        return not Push(self._stage, self._player, way, cell).obstacle

    def _worth(self, cell: Cell, steps: int) -> float:
        """Rate a refuge: it should stay safe, be near, and be no dead end."""
        ticks = self._danger.ticks_at(cell)
        if ticks <= self._pace:
            return ticks - AT_EASE
        room = sum(near in self.steps for near in neighbours(cell))
        return min(ticks, AT_EASE) + min(room, RANGE) - steps / 2
