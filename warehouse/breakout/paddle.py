"""The player's side of a game: the pallet that the forklift carries, lives and score."""

from warehouse.breakout.field import STEP, WIDTH, clamp

LIVES = 3


class Paddle:
    """Slides along the foot of the field, grows with points and shrinks with lost lives."""

    TOP, HEIGHT = 540, 16
    WIDTHS = (56, 112, 168, 224)  # by size
    POINTS_TO_GROW = (50, 100, 200)  # by size; the largest cannot grow
    SPEED = 660  # units a second

    def __init__(self) -> None:
        self.x = WIDTH / 2
        self.direction = 0.0
        self.size = 1
        self._banked = 0

    @property
    def width(self) -> int:
        return self.WIDTHS[self.size]

    @property
    def progress(self) -> float:
        """How full the meter towards the next size is, from 0 to 1. Full at the largest."""
        return self._banked / self.POINTS_TO_GROW[self.size] if self._can_grow else 1.0

    @property
    def points_to_grow(self) -> int:
        """How many more points bring the next size. It is 0 at the largest."""
        return self.POINTS_TO_GROW[self.size] - self._banked if self._can_grow else 0

    def steer(self, direction: float) -> None:
        """Keep sliding: -1 is left, 1 right and 0 still. A stick may give anything between."""
        self.direction = clamp(direction, -1, 1)

    def move_to(self, x: float) -> None:
        """Go there at once, as far as the field allows."""
        half = self.width / 2
        self.x = clamp(x, half, WIDTH - half)

    def step(self) -> None:
        self.move_to(self.x + self.direction * self.SPEED * STEP)

    def touches(self, x: float, y: float, reach: float) -> bool:
        """Say whether a square about this point overlaps the paddle."""
        level = self.TOP - reach < y < self.TOP + self.HEIGHT + reach
        return level and abs(x - self.x) < self.width / 2 + reach

    def bank(self, points: int) -> None:
        """Count points towards the next size. A surplus carries over."""
        self._banked += points
        while self._can_grow and self._banked >= self.POINTS_TO_GROW[self.size]:
            self._banked -= self.POINTS_TO_GROW[self.size]
            self.size += 1
        self.move_to(self.x)  # it may have grown into the edge

    def shrink(self) -> None:
        """Lose a size, and the points counted towards the next."""
        self.size = max(self.size - 1, 0)
        self._banked = 0

    @property
    def _can_grow(self) -> bool:
        return self.size < len(self.POINTS_TO_GROW)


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
