"""The flow of a game: serves, lives and levels."""

from collections.abc import Sequence
from enum import Enum, auto

from warehouse.breakout.chance import Chance
from warehouse.breakout.driver import Driver
from warehouse.breakout.events import (
    Event,
    GameOver,
    LevelCleared,
    LevelStarted,
    LifeLost,
    PaddleResized,
)
from warehouse.breakout.field import STEP
from warehouse.breakout.level import Level
from warehouse.breakout.maker import deal
from warehouse.breakout.paddle import Paddle
from warehouse.breakout.powerups import POWER_UPS, PowerUp
from warehouse.breakout.rally import Rally
from warehouse.breakout.stack import Stack

LONGEST_FRAME = 0.1  # seconds; after a longer stall the game slows rather than leaps


class Phase(Enum):
    """Where a game stands."""

    SERVE = auto()  # the ball waits on the paddle
    PLAY = auto()
    VICTORY = auto()  # the level is cleared
    GAME_OVER = auto()


class Game:
    """Level after level until the lives run out. The same seed and input give the same game."""

    power_ups: Sequence[type[PowerUp]] = POWER_UPS
    level: Level
    stack: Stack
    rally: Rally

    def __init__(self, seed: int, level: int = 1) -> None:
        self.driver: Driver = Driver()
        self.cheated = False  # if so, its score is not to be recorded
        self._seed, self._chance = seed, Chance(seed)
        self._events: list[Event] = []
        self.unplayed = 0.0  # seconds, too few to make a step
        self.start_level(level)

    @property
    def paddle(self) -> Paddle:
        return self.driver.paddle

    @property
    def phase(self) -> Phase:
        if not self.driver.lives:
            return Phase.GAME_OVER
        if not self.stack.to_go:
            return Phase.VICTORY
        return Phase.PLAY if self.rally.served else Phase.SERVE

    @property
    def is_level_over(self) -> bool:
        """Whether the level has been won or lost."""
        return self.phase in (Phase.VICTORY, Phase.GAME_OVER)

    @property
    def finished(self) -> bool:
        """Whether there is nothing more to play."""
        return self.phase is Phase.GAME_OVER

    @property
    def next_level(self) -> Level:
        return self._deal(self.level.number + 1)

    def proceed(self) -> None:
        """Answer the one button: serve, let go of a held ball, or go on after a victory."""
        if self.finished:
            return
        if self.phase is Phase.VICTORY:
            self.start_level(self.level.number + 1)
        else:
            self.rally.launch()

    def advance(self, seconds: float) -> list[Event]:
        """Let time pass, in fixed steps, and give all that has happened since the last call."""
        steps, self.unplayed = divmod(self.unplayed + min(seconds, LONGEST_FRAME), STEP)
        for _ in range(int(steps)):
            self._step()
        events = self._events.copy()
        self._events.clear()
        return events

    def start_level(self, number: int) -> None:
        """Lay out a level, counted from 1, and get ready to serve."""
        self.level = self._deal(number)
        self.stack = Stack(self.level.bricks())
        self._events.append(LevelStarted())
        self.start_rally()

    def start_rally(self) -> None:
        """Go back to one ball on the paddle, with no power-ups falling or in effect."""
        self.rally = Rally(
            self.driver, self.stack, self.level.speed, self._chance, self._events, self.power_ups
        )

    def clear_level(self) -> None:
        """Win the level, sweeping away whatever still had to go."""
        for brick in [brick for brick in self.stack.bricks.values() if brick.must_go]:
            self.stack.remove(brick)
        self._events.append(LevelCleared())
        self.start_rally()

    def _deal(self, number: int) -> Level:
        return deal(number, self._seed)

    def _step(self) -> None:
        if self.is_level_over:
            return
        size = self.paddle.size
        self.rally.step()
        if not self.stack.to_go:
            self.clear_level()
        elif not self.rally.balls:
            self._lose_life()
        if self.paddle.size != size:
            self._events.append(PaddleResized(size, self.paddle.size))

    def _lose_life(self) -> None:
        self.driver.lose_life()
        self._events.append(LifeLost())
        if self.driver.lives:
            self.start_rally()
        else:
            self._events.append(GameOver())
