"""Play from one serve until the last ball falls or the level is cleared."""

from collections.abc import Sequence
from math import prod, radians
from random import Random

from warehouse.breakout.ball import Ball
from warehouse.breakout.bricks import Brick, Stack
from warehouse.breakout.events import Event, EventKind
from warehouse.breakout.field import HEIGHT, STEP, pick
from warehouse.breakout.paddle import Driver
from warehouse.breakout.powerups import EXTRA_LIFE, KEY, STICKY_PADDLE, Drop, PowerUp

TOP_SPEED = 580  # units a second
SPEED_UP = 2  # for each hit that harms a brick
DROP_CHANCE = 0.12
MAX_IDLE_BOUNCES, VEER = 10, radians(12)  # a ball veers after so many that harm nothing


class Rally:
    """Moves the balls and power-ups, which all end with it. It adds what happens to `events`."""

    def __init__(
        self,
        driver: Driver,
        stack: Stack,
        speed: float,
        chance: Random,
        events: list[Event],
        kinds: Sequence[PowerUp],
    ) -> None:
        self.driver: Driver = driver
        self.stack: Stack = stack
        spot = pick(chance, (-1, 1)) * chance.uniform(0.15, 0.55)
        self.balls: list[Ball] = [Ball(driver.paddle, spot)]
        self.falling: list[Drop] = []
        self.effects: dict[PowerUp, float] = {}  # and the seconds that each has left
        self.served = False
        self._speed, self._chance, self._events = speed, chance, events
        self._kinds = kinds  # of power-up, that may drop

    @property
    def speed(self) -> float:
        """How fast every ball flies, in units a second."""
        return self._speed * prod(effect.pace for effect in self.effects)

    @property
    def sticky(self) -> bool:
        """Whether the paddle holds a ball that lands on it."""
        return STICKY_PADDLE in self.effects

    def launch(self) -> None:
        """Let go of every ball that the paddle holds."""
        self.served = True
        for ball in self.balls:
            if ball.held:
                ball.held = False
                self._events.append(Event(EventKind.BALL_LAUNCHED, (ball.x, ball.y)))

    def drop(self, kind: PowerUp, x: float, y: float) -> None:
        """Start a power-up falling from here, if it may appear now."""
        if self._may_appear(kind):
            self.falling.append(Drop(kind, x, y))
            self._events.append(Event(EventKind.POWER_UP_DROPPED, (x, y), self.falling[-1]))

    def apply(self, kind: PowerUp) -> None:
        """Put a power-up into effect."""
        if kind is KEY:
            self.stack.unlocked = True
        elif kind is EXTRA_LIFE:
            self.driver.lives += 1
        elif kind.seconds:
            self.effects[kind] = kind.seconds
        else:
            spots = (-0.4, 0.4)[: max(0, kind.most_balls - len(self.balls))]
            self.balls += [Ball(self.driver.paddle, spot) for spot in spots]
            self.launch()

    def step(self) -> None:
        """Play one STEP of time."""
        self.driver.paddle.step()
        was_sticky = self.sticky
        self.effects = {kind: left - STEP for kind, left in self.effects.items() if left > STEP}
        if was_sticky and not self.sticky and self.served:
            self.launch()
        for drop in self.falling.copy():
            self._fall(drop)
        distance = self.speed * STEP
        for ball in self.balls.copy():
            if ball.held:
                ball.ride(self.driver.paddle)
            else:
                self._fly(ball, distance)

    def _may_appear(self, kind: PowerUp) -> bool:
        """Only one key falls at a time, and only while it would be of use."""
        has_key = any(drop.kind is KEY for drop in self.falling)
        return kind is not KEY or (self.stack.wants_key and not has_key)

    def _fall(self, drop: Drop) -> None:
        drop.y += drop.SPEED * STEP
        if self.driver.paddle.touches(drop.x, drop.y, drop.RADIUS):
            self.falling.remove(drop)
            self._events.append(Event(EventKind.POWER_UP_CAUGHT, subject=drop))
            self.apply(drop.kind)
        elif drop.y > HEIGHT + drop.RADIUS:
            self.falling.remove(drop)

    def _fly(self, ball: Ball, distance: float) -> None:
        for brick in ball.fly(distance, self.stack):
            self._bounce(ball, brick)
        if ball.meet(self.driver.paddle, self.sticky):
            self._events.append(Event(EventKind.PADDLE_HIT, (ball.x, ball.y)))
        if ball.y > HEIGHT:
            self.balls.remove(ball)
            self._events.append(Event(EventKind.BALL_LOST, (ball.x, ball.y)))

    def _bounce(self, ball: Ball, brick: Brick | None) -> None:
        ball.idle_bounces += 1
        if not brick:
            self._events.append(Event(EventKind.EDGE_HIT, (ball.x, ball.y)))
        elif brick.hits_left and self._strike(brick):  # its first bounce may have blown this up
            ball.idle_bounces = 0
        if ball.idle_bounces == MAX_IDLE_BOUNCES:  # it may be in a loop
            ball.idle_bounces = 0
            ball.veer(self._chance.uniform(-VEER, VEER))

    def _strike(self, brick: Brick) -> bool:
        """Hit a brick with a ball, and say whether that harmed it."""
        outcome = self.stack.hit(brick)
        self._events += outcome
        if points := sum(event.points for event in outcome):
            self.driver.earn(points)
            self._speed = min(self._speed + SPEED_UP, TOP_SPEED)
            if self._chance.random() < DROP_CHANCE:
                kinds = filter(self._may_appear, self._kinds)
                lots = [kind for kind in kinds for _ in range(kind.weight)]
                self.drop(pick(self._chance, lots), *brick.cell.centre)
        elif brick.needs_key and not self.stack.targets():  # only a key can end the level now
            self.drop(KEY, *brick.cell.centre)
        return points > 0
