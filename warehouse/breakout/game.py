"""The flow of a game, with its serves, lives and levels; the bonus round; and the cheats."""

from collections.abc import Sequence
from enum import Enum, auto
from math import ceil
from random import Random

from warehouse.breakout.bricks import Stack
from warehouse.breakout.events import Event, EventKind
from warehouse.breakout.field import STEP, WIDTH
from warehouse.breakout.level import Level, deal, designed_levels
from warehouse.breakout.paddle import Driver, Paddle
from warehouse.breakout.powerups import BALL_STORM, KEY, MULTI_BALL, POWER_UPS, PowerUp
from warehouse.breakout.rally import Rally

LONGEST_FRAME = 0.1  # seconds; after a longer stall the game slows rather than leaps
DROP_FROM = Paddle.TOP - 150  # where a cheat's power-up starts to fall


class Phase(Enum):
    """Where a game stands."""

    SERVE = auto()  # the ball waits on the paddle
    PLAY = auto()
    VICTORY = auto()  # the level is cleared
    GAME_OVER = auto()


class Game:
    """Level after level until the lives run out. The same seed and input give the same game."""

    power_ups: Sequence[PowerUp] = POWER_UPS
    level: Level
    stack: Stack
    rally: Rally

    def __init__(self, seed: int, level: int = 1) -> None:
        self.driver: Driver = Driver()
        self.paddle: Paddle = self.driver.paddle
        self.cheated = False  # if so, its score is not to be recorded
        self._seed, self._chance = seed, Random(seed)
        self._events: list[Event] = []
        self.unplayed = 0.0  # seconds, too few to make a step
        self.start_level(level)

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
            if not self.is_level_over:
                self._step()
        events = self._events.copy()
        self._events.clear()
        return events

    def start_level(self, number: int) -> None:
        """Lay out a level, counted from 1, and get ready to serve."""
        self.level = self._deal(number)
        self.stack = Stack(self.level.bricks())
        self._events.append(Event(EventKind.LEVEL_STARTED))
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
        self._events.append(Event(EventKind.LEVEL_CLEARED))
        self.start_rally()

    def _deal(self, number: int) -> Level:
        return deal(number, self._seed)

    def _step(self) -> None:
        size = self.paddle.size
        self.rally.step()
        if not self.stack.to_go:
            self.clear_level()
        elif not self.rally.balls:
            self._lose_life()
        if self.paddle.size != size:
            kind = EventKind.PADDLE_GREW if self.paddle.size > size else EventKind.PADDLE_SHRANK
            self._events.append(Event(kind))

    def _lose_life(self) -> None:
        self.driver.lose_life()
        self._events.append(Event(EventKind.LIFE_LOST))
        if self.driver.lives:
            self.start_rally()
        else:
            self._events.append(Event(EventKind.GAME_OVER))


class BonusRound(Game):
    """One load to break before time is up. Each goal that is reached on the way wins a prize.

    Only the first serve is of three balls. To drop them all costs a length of pallet, but no life.
    """

    SECONDS = 45
    SHARES = (0.4, 0.7, 0.95)  # of the load, for each goal
    power_ups = (BALL_STORM,)  # the others would only waste time
    seconds_left: float = SECONDS

    @property
    def goals(self) -> list[int]:
        """How many bricks must be broken for each prize."""
        return [ceil(share * self.stack.at_first) for share in self.SHARES]

    @property
    def broken(self) -> int:
        return self.stack.at_first - self.stack.to_go

    @property
    def goals_reached(self) -> int:
        return sum(self.broken >= goal for goal in self.goals)

    @property
    def phase(self) -> Phase:
        return Phase.GAME_OVER if self.stack.to_go and self.seconds_left <= 0 else super().phase

    @property
    def finished(self) -> bool:
        return self.is_level_over

    def proceed(self) -> None:
        if not (self._has_begun or self.finished):
            self.rally.apply(BALL_STORM)
        super().proceed()

    @property
    def _has_begun(self) -> bool:
        return self.rally.served or self.seconds_left < self.SECONDS

    def _deal(self, number: int) -> Level:
        loads = designed_levels("bonus_levels")
        return loads[(number - 1) % len(loads)]

    def _step(self) -> None:
        """The clock starts with the first serve, and waits for no other."""
        if self._has_begun:
            self.seconds_left -= STEP
        super()._step()
        if self.stack.to_go and self.broken >= self.goals[-1]:
            self.clear_level()
        elif self.phase is Phase.GAME_OVER:
            self._events.append(Event(EventKind.TIME_UP))

    def _lose_life(self) -> None:
        self.paddle.shrink()
        self.start_rally()


def cheat(game: Game, key: str) -> bool:
    """Carry out the cheat on a key, such as "L" or "7", and say whether there was one."""
    if game.finished:
        return False
    paddle = game.paddle
    match key.upper():
        case "L":
            game.driver.lives += 1
        case "R":
            paddle.move_to(WIDTH / 2)
            game.start_rally()
        case "N":
            game.clear_level()
        case "K" | "M" as letter:
            game.rally.drop(KEY if letter == "K" else MULTI_BALL, paddle.x, DROP_FROM)
        case digit if digit in set("123456789"):
            game.start_level(int(digit))
        case _:
            return False
    game.cheated = True
    return True
