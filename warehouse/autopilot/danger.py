"""Where it is not safe to stand, for a driver who takes time and does not know the dice."""

from copy import copy
from typing import NamedTuple

from warehouse.rules import (
    Belt,
    BombMonster,
    Cell,
    FusedMonster,
    GameStage,
    Monster,
    SpawningMonster,
    WaveGoal,
    neighbours,
)

NEVER = 99  # In ticks.
STEPS_AHEAD = 3  # Of each monster.
FAR_AWAY = 7  # In steps. No monster further off than this is a danger yet.


class Skill(NamedTuple):
    """What a driver must allow for, in ticks."""

    pace: int
    """From one move to the next."""
    lag: int = 0
    """How long ago the monsters were where it sees them."""
    margin: int = 0
    """How much sooner than it must it gets clear of a monster."""


class Danger:
    """How many ticks from now each cell could first be struck.

    The stage shows its monsters as they were a little while ago, so one may have stepped unseen.
    """

    def __init__(self, stage: GameStage, here: Cell, lag: int) -> None:
        self._stage, self._here, self._lag = stage, here, lag
        self._ticks: dict[Cell, int] = {}
        for monster in stage.monsters:
            self._mark_announcement(monster)
            if isinstance(monster, FusedMonster):
                self._mark_blast(monster)
            if stage.cell_of(monster).steps_to(here) <= FAR_AWAY:
                self._mark_steps(monster)
        for wave in stage.goal.announcements if isinstance(stage.goal, WaveGoal) else ():
            for door in wave.cells:
                for cell in door.within(1):
                    self._mark(cell, wave.ticks_left - self._lag)

    def ticks_at(self, cell: Cell) -> int:
        """Return how long a forklift is safe on a cell, or where a belt takes it from there."""
        ticks = self._ticks.get(cell, NEVER)
        if isinstance(belt := self._stage.floors.get(cell), Belt):
            carried_in = belt.TICKS - (self._stage.tick + self._lag) % belt.TICKS
            return min(ticks, max(carried_in, self._ticks.get(cell.step(belt.direction), NEVER)))
        return ticks

    def ticks_to_step(self, monster: Monster) -> int:
        """Return when a monster may next leave its cell: 0 or less if it may have already."""
        is_lit = isinstance(monster, FusedMonster) and monster.fuse
        if monster.stuck_to or is_lit or isinstance(monster, SpawningMonster):
            return NEVER
        rest = monster.ticks_to_miss
        if announcement := monster.announcement:
            return rest + announcement.ticks_left - self._lag
        return rest + monster.delay - (self._stage.tick + rest) % monster.delay - self._lag

    def _mark(self, cell: Cell, ticks: int) -> None:
        if ticks < self._ticks.get(cell, NEVER):
            self._ticks[cell] = ticks

    def _mark_announcement(self, monster: Monster) -> None:
        if announcement := monster.announcement:
            for cell in announcement.cells:
                self._mark(cell, announcement.ticks_left - self._lag)

    def _mark_blast(self, monster: FusedMonster) -> None:
        if monster.fuse:
            ticks = monster.fuse.due - self._stage.tick
        elif monster.trapped_for and not isinstance(monster, BombMonster):
            ticks = self._stage.trap_time - monster.trapped_for
        else:
            return
        for cell in self._stage.cell_of(monster).within(monster.traits.blast_radius):
            self._mark(cell, ticks - self._lag)

    def _mark_steps(self, monster: Monster) -> None:
        ticks = self.ticks_to_step(monster)
        if ticks == NEVER:
            return
        goes_straight = type(monster).steer is Monster.steer
        for cells in self._line(monster) if goes_straight else self._rings(monster):
            for cell in cells:
                is_spared = cell == self._here and ticks <= 0  # It would have been felt.
                self._mark(cell, self._lag if is_spared else ticks)
            ticks += monster.delay

    def _line(self, monster: Monster) -> list[list[Cell]]:
        """Return the cell that a bouncing monster enters on each of its next turns, if any."""
        cell, double = self._stage.cell_of(monster), copy(monster)
        start, turns = cell, list[list[Cell]]()
        for _ in range(STEPS_AHEAD):
            ahead = cell.step(double.heading)
            if ahead == start or self._stage.is_open(ahead):
                cell = ahead
            else:
                double.heading = double.rebound(self._stage, ahead)
            turns.append(self._with_belt(cell))
        return turns

    def _rings(self, monster: Monster) -> list[list[Cell]]:
        """Return the cells that a monster could first reach on each of its next turns.

        Filled cells count too, since the forklift may push its way into one.
        """
        ring = self._with_belt(self._stage.cell_of(monster))
        seen, rings = set[Cell](), []
        for _ in range(STEPS_AHEAD):
            fresh = {near for cell in ring for near in neighbours(cell)} - seen
            seen |= fresh
            ring = list(filter(self._stage.is_open, fresh))
            rings.append(list(fresh))
        return rings

    def _with_belt(self, cell: Cell) -> list[Cell]:
        belt = self._stage.floors.get(cell)
        return [cell, cell.step(belt.direction)] if isinstance(belt, Belt) else [cell]
