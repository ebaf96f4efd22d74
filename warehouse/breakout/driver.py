"""The player's side of a game."""

from warehouse.breakout.paddle import Paddle

LIVES = 3


class Driver:
    """Holds what lasts from level to level: lives, score and the paddle."""

    def __init__(self) -> None:
        self.lives = LIVES
        self.score = 0
        self.paddle: Paddle = Paddle()

    def earn(self, points: int) -> None:
        self.score += points
        self.paddle.bank(points)

    def lose_life(self) -> None:
        self.lives -= 1
        self.paddle.shrink()
