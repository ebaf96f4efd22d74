"""Figures for the end of a level, and for the end of a pack."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

from warehouse.levels import LevelError, read_level
from warehouse.profile import Result
from warehouse.rules import TOP_MULTIPLIER, BossMonster, Cause, GameStage
from warehouse.time_slices import Steps


def monsters_down(stage: GameStage) -> int:
    """Count the monsters that have died. `stage.kills` also lists each wound to a boss."""
    records = Counter(kill.kind for kill in stage.kills)
    for monster in stage.monsters:
        if isinstance(monster, BossMonster):
            records[type(monster)] -= monster.anger
    return sum(
        max(0, number) // (kind.FULL_LIFE if issubclass(kind, BossMonster) else 1)
        for kind, number in records.items()
    )


@dataclass
class Totals:
    """What some best wins come to, between them."""

    ticks: int = 0
    points: int = 0
    stars: int = 0
    assisted_stars: int = 0
    monsters: int = 0
    pinches: int = 0
    best_multiplier: int = 1
    lives_lost: int = 0

    def add_up(self, wins: Iterable[Result]) -> Steps:
        """Add each win, and play its replay for what a Result does not say."""
        for win in wins:
            self.ticks += win.ticks
            self.points += win.points
            self.stars += win.stars
            self.assisted_stars += win.stars if win.assisted else 0
            with suppress(LevelError):  # A newer version of the game may have written it.
                yield from self._replay(win.replay)

    def _replay(self, text: str) -> Steps:
        level = read_level(text)
        stage = level.build()
        for turn in level.moves:
            stage.step(*turn)
            yield
        self.monsters += monsters_down(stage)
        self.pinches += sum(kill.cause is Cause.PINCHED for kill in stage.kills)
        self.lives_lost += len(stage.bites)
        for _, length in stage.scoring.streak_lengths(stage):
            self.best_multiplier = max(self.best_multiplier, min(length, TOP_MULTIPLIER))
