"""Play from one serve until the last ball falls or the level is cleared."""

from collections.abc import Sequence
from math import prod, radians

from warehouse.breakout.ball import Ball
from warehouse.breakout.bricks import Brick, Stack
from warehouse.breakout.events import Event, EventKind
from warehouse.breakout.field import HEIGHT, STEP, Chance
from warehouse.breakout.paddle import Driver
from warehouse.breakout.powerups import Key, PowerUp, TimedPowerUp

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
        chance: Chance,
        events: list[Event],
        kinds: Sequence[type[PowerUp]],
    ) -> None:
        self.driver: Driver = driver
        self.stack: Stack = stack
        spot = chance.pick((-1, 1)) * chance.between(0.15, 0.55)
        self.balls: list[Ball] = [Ball(driver.paddle, spot)]
        self.falling: list[PowerUp] = []
        self.effects: list[TimedPowerUp] = []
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
        return any(effect.sticky for effect in self.effects)

    def launch(self) -> None:
        """Let go of every ball that the paddle holds."""
        self.served = True
        for ball in self.balls:
            if ball.held:
                ball.held = False
                self._events.append(Event(EventKind.BALL_LAUNCHED, (ball.x, ball.y)))

    def drop(self, kind: type[PowerUp], x: float, y: float) -> None:
        """Start a power-up falling from here, if its kind may appear now."""
        if kind.may_appear(self):
            self.falling.append(kind(x, y))
            self._events.append(Event(EventKind.POWER_UP_DROPPED, (x, y), self.falling[-1]))

    def step(self) -> None:
        """Play one STEP of time."""
        self.driver.paddle.step()
        for effect in self.effects.copy():
            self._wear_off(effect)
        for power_up in self.falling.copy():
            self._fall(power_up)
        distance, sticky = self.speed * STEP, self.sticky
        for ball in self.balls.copy():
            if ball.held:
                ball.ride(self.driver.paddle)
            else:
                self._fly(ball, distance, sticky)

    def _wear_off(self, effect: TimedPowerUp) -> None:
        effect.seconds_left -= STEP
        if effect.seconds_left <= 0:
            self.effects.remove(effect)
            if effect.sticky and self.served:
                self.launch()

    def _fall(self, power_up: PowerUp) -> None:
        power_up.y += power_up.SPEED * STEP
        if self.driver.paddle.touches(power_up.x, power_up.y, power_up.RADIUS):
            self.falling.remove(power_up)
            self._events.append(Event(EventKind.POWER_UP_CAUGHT, subject=power_up))
            power_up.apply(self)
        elif power_up.y > HEIGHT + power_up.RADIUS:
            self.falling.remove(power_up)

    def _fly(self, ball: Ball, distance: float, sticky: bool) -> None:
        for brick in ball.fly(distance, self.stack):
            self._bounce(ball, brick)
        if ball.meet(self.driver.paddle, sticky):
            self._events.append(Event(EventKind.PADDLE_HIT, (ball.x, ball.y)))
        if ball.is_lost:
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
            ball.veer(self._chance.between(-VEER, VEER))

    def _strike(self, brick: Brick) -> bool:
        """Hit a brick with a ball, and say whether that harmed it."""
        outcome = brick.hit(self.stack)
        self._events += outcome
        if points := sum(event.points for event in outcome):
            self.driver.earn(points)
            self._speed = min(self._speed + SPEED_UP, TOP_SPEED)
            self._maybe_drop(brick)
        elif brick.needs_key and not self.stack.targets():  # only a key can end the level now
            self.drop(Key, *brick.cell.centre)
        return points > 0

    def _maybe_drop(self, brick: Brick) -> None:
        if self._chance.happens(DROP_CHANCE):
            lots = [
                kind for kind in self._kinds if kind.may_appear(self) for _ in range(kind.weight)
            ]
            self.drop(self._chance.pick(lots), *brick.cell.centre)
