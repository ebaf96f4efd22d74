"""A model of a decent player, by which to measure how hard a level is."""

from collections import deque
from dataclasses import replace
from random import Random
from typing import NamedTuple

from warehouse.autopilot.danger import Skill
from warehouse.autopilot.driver import Driver
from warehouse.autopilot.reflexes import Reflexes
from warehouse.basics import Announcement
from warehouse.levels import Level
from warehouse.levels.moves import Turn
from warehouse.rules import (
    TICKS_A_SECOND,
    Cell,
    Direction,
    GameStage,
    Monster,
    Move,
    State,
)
from warehouse.time_slices import Steps

TIME_LIMIT = 180  # In seconds of play.

# All in ticks.
LAG = 3
PACE = 2
MARGIN = 4  # It knows that it is slow, and keeps clear.
TURNING = (0, 1, 2)  # Added to a move in a new direction.
RHYTHM_ERRORS = (-2, -1, 0, 0, 1, 2)  # In judging when the monsters will next step.
THINKING = 6  # Before each plan.
MOOD_TICKS = 10  # For this long, it has one error of rhythm, and is alert to strikes or is not.

ALERT_SHARE = 0.5
PACK, PACK_STEPS = 2, 3  # So many monsters, this near.
Sighting = dict[Monster, tuple[Cell, Direction, Announcement | None]]


class FallibleDriver(Driver):
    """A Driver that sees late, does not know the dice, hesitates, and misses chances."""

    def __init__(self, seed: int) -> None:
        self._chance = Random(seed)
        super().__init__(0, Skill(PACE, LAG, MARGIN), self._chance)
        self._sightings: deque[Sighting] = deque(maxlen=LAG + 1)
        self._rests_until = self._thought = self._rhythm_error = 0
        self._is_alert = True
        self._last_move: Move | None = None

    def turn(self, stage: GameStage) -> Turn:
        """Return what to do in this tick. It must be asked in every tick."""
        self._sightings.append(
            {m: (stage.cell_of(m), m.heading, m.announcement) for m in stage.monsters}
        )
        if stage.tick % MOOD_TICKS == 0:
            self._rhythm_error = self._chance.choice(RHYTHM_ERRORS)
            self._is_alert = self._chance.random() < ALERT_SHARE
        if stage.tick < max(LAG, self._rests_until):
            return ()
        list(self.decide(self.believed(stage)))
        if not self.move:
            return ()
        turning = self._chance.choice(TURNING) if self.move != self._last_move else 0
        self._rests_until, self._last_move = stage.tick + PACE + turning, self.move
        return (self.move,)

    def believed(self, stage: GameStage) -> GameStage:
        """Return the boxes and the forklift as they are, and the monsters as they were."""
        view, seen = stage.copy(), self._sightings[0]
        view.seed = self._chance.getrandbits(32)
        view.tick += self._rhythm_error - LAG
        for real, monster in reversed(list(zip(stage.monsters, view.monsters, strict=True))):
            if real not in seen:
                view.remove(monster)
                continue
            cell, monster.heading, monster.announcement = seen[real]
            if not view.at(cell):
                view.place(monster, cell)
        return view

    def attack(self, stage: GameStage, reflexes: Reflexes) -> bool:
        """A pack gets its whole attention. In a corner, it may remember its teleports."""
        near = [m for m in stage.monsters if stage.cell_of(m).steps_to(reflexes.here) <= PACK_STEPS]
        if (self._is_alert or len(near) >= PACK) and super().attack(stage, reflexes):
            return True
        self.move = Move.teleport()
        return self._is_alert and reflexes.steps.is_cornered and stage.players[0].teleports > 0

    def make_plan(self, stage: GameStage) -> Steps:
        self._thought += 1
        if self._thought >= THINKING:
            self._thought = 0
            yield from super().make_plan(stage)


class Game(NamedTuple):
    """How one try ended. Its level holds the moves, so it can be saved and watched."""

    level: Level
    state: State
    seconds: float
    lives_lost: int


def play(level: Level, seed: int, limit: float = TIME_LIMIT) -> Game:
    """Play one try, alone. The seed varies both the level's dice and the driver's choices."""
    level = replace(level, seed=level.seed + seed, players=1)
    stage, driver, turns = level.build(), FallibleDriver(seed), []
    while stage.state is State.PLAYING and stage.tick < limit * TICKS_A_SECOND:
        turns.append(driver.turn(stage))
        stage.step(*turns[-1])
    seconds = stage.tick / TICKS_A_SECOND
    return Game(level.with_moves(turns), stage.state, seconds, level.lives - stage.lives)
