"""Searching for the next kill by driving, and going back after each bite."""

from random import Random

from warehouse.autopilot.driver import Driver
from warehouse.autopilot.kill_search import Work
from warehouse.autopilot.position import Position
from warehouse.autopilot.progress import work_left
from warehouse.autopilot.skill import Skill

PATIENCE = 500  # The ticks that one search may play, counting those that it takes back.
SAVE_EVERY = 8  # In ticks.
SAVES_HELD = 6


class DriveSearch:
    """Lets a Driver play until the win is nearer. It suits crowds, waves, pits and gates."""

    def __init__(self, start: Position, chance: Random, defuses: bool) -> None:
        self.kill: Position | None = None
        self._start, self._chance, self._defuses = start, chance, defuses

    def run(self) -> Work:
        """Search until there is a `kill`, or patience runs out."""
        work, saves = work_left(self._start.stage), [self._start]
        position, driver = self._start.branch(), self._new_driver()
        ticks = 0
        while ticks < PATIENCE:
            yield from (0 for _ in driver.decide(position.stage))
            position.play(driver.move)
            if position.stage.monsters:  # Waiting for a wave tries no one's patience.
                ticks += position.pace if driver.move else 1
            yield 1
            missed = position.bombs_missed > self._start.bombs_missed
            if position.is_hurt or (missed and self._defuses):
                del saves[max(1, len(saves) - self._chance.randrange(SAVES_HELD // 2 + 1)) :]
                position, driver = saves[-1].branch(), self._new_driver()
                ticks += 1
            elif work_left(position.stage) < work:
                self.kill = position
                return
            elif len(position.turns) >= len(saves[-1].turns) + SAVE_EVERY:
                saves = [*saves[-SAVES_HELD:], position.branch()]

    def _new_driver(self) -> Driver:
        return Driver(self._start.player.seat, Skill(self._start.pace), self._chance)
