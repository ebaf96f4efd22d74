"""The modes whose stages are dealt from a seed."""

import random
from dataclasses import dataclass, replace
from typing import ClassVar

from warehouse.levels import Level
from warehouse.levels.catalog import built_in
from warehouse.levels.generate.endless import DEPTHS
from warehouse.modes.mode import Mode
from warehouse.rules import LIVES, GameStage, State

SHORT_SEEDS = range(1, 1_000_000)
LAST_DEPTH = DEPTHS - 1


def fresh_seed() -> int:
    """Return a seed that is short enough to share."""
    return random.choice(SHORT_SEEDS)


@dataclass(frozen=True)
class DealtMode(Mode):
    """A mode whose stages come from a seed, and suit one player or two."""

    SAVED: ClassVar = {"players": "players", "seed": "seed"}

    players: int
    seed: int
    may_change_players = True


@dataclass(frozen=True)
class ClassicMode(DealtMode):
    """One random stage, and then another. Each has a score of its own."""

    table = "classic"

    def load_level(self) -> Level:
        return replace(built_in("classic", self.seed), players=self.players)

    @property
    def caption(self) -> str:
        return f"Seed {self.seed}"

    def next_label(self, stage: GameStage) -> str:
        return "New stage"

    def after(self, stage: GameStage) -> Mode:
        return replace(self, seed=fresh_seed())


@dataclass(frozen=True)
class EndlessMode(DealtMode):
    """Stages that get harder until the lives run out. Each win gives one life back."""

    SAVED: ClassVar = DealtMode.SAVED | {"depth": "depth", "lives": "lives"}

    depth: int = 1
    lives: int = LIVES
    table = "endless"

    def load_level(self) -> Level:
        level = built_in(f"endless/{self.depth}", self.seed)
        return replace(level, players=self.players, lives=self.lives)

    @property
    def caption(self) -> str:
        return f"Stage {self.depth}, seed {self.seed}"

    @property
    def retry_is_assisted(self) -> bool:
        return self.depth > 1

    def keeps_score(self, stage: GameStage) -> bool:
        return stage.state is not State.LOST

    def next_label(self, stage: GameStage) -> str:
        return "Next stage" if stage.state is State.WON else "Start over"

    def after(self, stage: GameStage) -> Mode:
        if stage.state is not State.WON:
            return EndlessMode(self.players, self.seed)
        lives = max(player.lives for player in stage.players)
        return replace(self, depth=min(self.depth + 1, LAST_DEPTH), lives=min(lives + 1, LIVES))
