"""Searching for the next kill by driving, and going back after each bite."""

from random import Random

from warehouse.autopilot.danger import Skill
from warehouse.autopilot.driver import Driver
from warehouse.autopilot.position import Position
from warehouse.autopilot.targets import has_progressed
from warehouse.rules import DIRECTIONS, GameStage, Move, WaveGoal
from warehouse.time_slices import Steps

PATIENCE = 500  # The ticks that one search may play, counting those that it takes back.
BITE = 4  # What a bite costs of them.
SAVE_EVERY = 8  # In ticks.
SAVES_HELD = 6
MOST_SAVES_BACK = 3


class DriveSearch:
    """Lets a Driver play until the win is nearer. It suits crowds, waves, pits and gates.

    If it `defuses`, it lets no bomb light its own fuse.
    """

    def __init__(self, start: Position, chance: Random, defuses: bool) -> None:
        self.kill: Position | None = None
        self._start, self._chance, self._defuses = start, chance, defuses
        self._saves = [start]
        self._ticks = 0

    def run(self) -> Steps:
        """Search until there is a `kill`, or patience runs out."""
        while not self.kill and self._ticks < PATIENCE:
            yield from self._drive(self._saves[-1].branch())
            back = self._chance.randint(0, MOST_SAVES_BACK)
            del self._saves[max(1, len(self._saves) - back) :]

    def _drive(self, position: Position) -> Steps:
        """Play on with a fresh driver, until something is lost."""
        seat = position.player.seat
        driver = Driver(seat, Skill(position.pace), self._chance)
        is_retry = self._ticks > 0
        while self._ticks < PATIENCE:
            if is_retry:  # A driver's reflexes would only lead to the same bite again.
                is_retry = False
                self._play(position, Move(self._chance.choice(DIRECTIONS), seat=seat))
            elif not _is_quiet(position.stage):
                yield from driver.decide(position.stage)
                self._play(position, driver.move)
            else:
                position.play(None)  # Waiting for a wave tries no one's patience.
            yield
            if position.is_spoilt(self._start, self._defuses):
                self._ticks += BITE
                return
            if has_progressed(self._start.stage, position.stage):
                self.kill = position
                return
            if len(position.turns) >= len(self._saves[-1].turns) + SAVE_EVERY:
                self._saves = [*self._saves[-SAVES_HELD:], position.branch()]

    def _play(self, position: Position, move: Move | None) -> None:
        position.play(move)
        self._ticks += position.pace if move else 1


def _is_quiet(stage: GameStage) -> bool:
    """Say whether no monster is on the stage, or at a door."""
    return not stage.monsters and isinstance(stage.goal, WaveGoal) and not stage.goal.coming
