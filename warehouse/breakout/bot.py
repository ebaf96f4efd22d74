"""A paddle bot: the evidence that no level locks up and no ball loops."""

from math import atan2
from random import Random

from warehouse.breakout.ball import Ball
from warehouse.breakout.events import Event, EventKind
from warehouse.breakout.field import WIDTH, clamp, pick
from warehouse.breakout.game import Game, Phase

GLANCE = 1 / 15  # seconds between the bot's looks at the field
MAX_SECONDS = 20 * 60  # of game time on one level


class Bot:
    """Plays with what a player has: it watches, steers at the paddle's speed, and launches."""

    def __init__(self, game: Game, seed: int = 0) -> None:
        self._game, self._chance = game, Random(f"bot/{seed}")
        self._target = (WIDTH / 2, 0.0)

    def play(self, seconds: float) -> list[Event]:
        """Take the controls, let this much time pass, and give what happened."""
        game = self._game
        game.proceed()
        game.paddle.steer((self._best_place() - game.paddle.x) / (game.paddle.SPEED * GLANCE))
        events = game.advance(seconds)
        if any(event.kind in (EventKind.PADDLE_HIT, EventKind.LEVEL_STARTED) for event in events):
            self._choose_target()
        return events

    def _choose_target(self) -> None:
        """Pick a brick. Half its shots go astray, which finds the ways round steel."""
        stack = self._game.stack
        bricks = stack.targets() or [brick for brick in stack.within_reach() if brick.must_go]
        if bricks and self._chance.random() < 0.5:
            self._target = pick(self._chance, bricks).cell.centre
        else:
            self._target = (self._chance.uniform(-WIDTH, 2 * WIDTH), 0.0)

    def _best_place(self) -> float:
        """Go for the next ball down, unless there is time to catch a power-up first."""
        rally, paddle = self._game.rally, self._game.paddle
        ball = min((ball for ball in rally.balls if ball.dy > 0), key=self._way_down, default=None)
        seconds = self._way_down(ball) / rally.speed if ball else 1.0
        for drop in rally.falling:
            if (paddle.TOP - drop.y) / drop.SPEED < seconds - 0.5:
                return drop.x
        return self._aim(self._landing(ball)) if ball else rally.balls[0].x

    def _way_down(self, ball: Ball) -> float:
        return abs(self._game.paddle.TOP - ball.RADIUS - ball.y) / ball.dy

    def _landing(self, ball: Ball) -> float:
        """Fold the ball's straight path at the field's sides."""
        span = WIDTH - 2 * ball.RADIUS
        unfolded = ball.x - ball.RADIUS + ball.dx * self._way_down(ball)
        return ball.RADIUS + span - abs(unfolded % (2 * span) - span)

    def _aim(self, landing: float) -> float:
        """Give the place from which the paddle sends a ball that lands here to the target."""
        paddle, (x, y) = self._game.paddle, self._target
        spot = clamp(atan2(x - landing, paddle.TOP - y) / Ball.FLATTEST, -0.9, 0.9)
        return landing - spot * paddle.width / 2


def autoplay(levels: int, seed: int) -> dict[str, int]:
    """Have the bot play the first levels with its lives topped up, and tell how it went."""
    game = Game(seed)
    bot = Bot(game, seed)
    cleared = lives_lost = 0
    times = []
    for number in range(1, levels + 1):
        game.start_level(number)
        seconds = 0.0
        while game.phase is not Phase.VICTORY and seconds < MAX_SECONDS:
            game.driver.lives = max(game.driver.lives, 3)
            lives_lost += bot.play(GLANCE).count(Event(EventKind.LIFE_LOST))
            seconds += GLANCE
        cleared += game.phase is Phase.VICTORY
        times.append(round(seconds))
    return {
        "levels": len(times),
        "cleared": cleared,
        "score": game.driver.score,
        "lives_lost": lives_lost,
        "game_seconds": sum(times),
        "longest_level_seconds": max(times, default=0),
    }
