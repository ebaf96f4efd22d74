"""Monsters that are hard to predict."""

from warehouse.basics import DIRECTIONS, Direction
from warehouse.core.monster import Monster
from warehouse.core.stage import Stage


class RandomMonster(Monster):
    """Takes a new heading at random, on about one turn in three."""

    symbol, name = "R", "Dizzy"
    points = 150

    def steer(self, stage: Stage) -> Direction:
        swerves = stage.pick([True, False, False])
        return stage.pick(DIRECTIONS) if swerves else self.heading


class DisguisedMonster(Monster):
    """By turns sits still, looking very like a box, and roams. It bites either way."""

    symbol, name = "D", "Mimic"
    delay = 5
    points = 150
    HIDE_TICKS = 60
    ROAM_TICKS = 40
    age = 0

    @property
    def is_hiding(self) -> bool:
        return self.age % (self.HIDE_TICKS + self.ROAM_TICKS) < self.HIDE_TICKS

    @property
    def appearance(self) -> str:  # type: ignore[override]
        return "hiding" if self.is_hiding and not self.trapped_for else ""

    def take_turn(self, stage: Stage) -> None:
        if self.ticks_to_miss or not self.is_hiding:
            super().take_turn(stage)
        self.age += 1
