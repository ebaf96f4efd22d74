"""How long a bonus round lasts, and what it wins: python -m tools.bench dock"""

from collections import Counter
from random import Random
from statistics import median

from warehouse.breakout import BonusRound, Bot, Game
from warehouse.breakout.bot import GLANCE
from warehouse.breakout.events import Event
from warehouse.breakout.level import designed_levels

SEEDS = range(20)


class FallibleBot(Bot):
    """Looks three times a second, misjudges where a ball will land, and is slow to serve."""

    LOOKS_AT_EVERY, SERVES_AFTER, ERROR = 5, 15, 45  # Glances, glances, and units.

    def __init__(self, game: Game, seed: int) -> None:
        super().__init__(game, seed)
        self._random, self._glances, self._waited, self._place = Random(seed), 0, 0, game.paddle.x

    def play(self, seconds: float) -> list[Event]:
        self._waited = 0 if self._game.rally.served else self._waited + 1
        if 0 < self._waited < self.SERVES_AFTER:
            return self._game.advance(seconds)
        return super().play(seconds)

    def _best_place(self) -> float:
        self._glances += 1
        if self._glances % self.LOOKS_AT_EVERY == 0:
            self._place = self._random.gauss(super()._best_place(), self.ERROR)
        return self._place


class IdleBot(Bot):
    """Only serves. It shows what luck alone wins."""

    def _best_place(self) -> float:
        return self._game.paddle.x


def play(kind: type[Bot], number: int, seed: int) -> tuple[float, int]:
    """Return how many seconds a round took from its first serve, and the prizes that it won."""
    game = BonusRound(seed, number)
    bot = kind(game, seed)
    while not game.finished:
        bot.play(GLANCE)
    return game.SECONDS - game.seconds_left, game.goals_reached


def main(args: list[str]) -> None:
    print("| Load | Bot | Seconds, least | Median | No prize | One | Two | Three |")
    for level in designed_levels("bonus_levels"):
        for kind in (Bot, FallibleBot, IdleBot):
            times, prizes = zip(*(play(kind, level.number, seed) for seed in SEEDS), strict=True)
            counts = [Counter(prizes)[won] for won in range(4)]
            row = level.name, kind.__name__, round(min(times)), round(median(times)), *counts
            print("|", " | ".join(map(str, row)), "|")
