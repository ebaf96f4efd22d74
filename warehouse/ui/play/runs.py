"""The game's modes: which level is played, what follows it, and where its score goes."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import ClassVar

from warehouse.gameplay.playthrough import Playthrough
from warehouse.gameplay.scoring import tally
from warehouse.levels import Level
from warehouse.levels.catalog import built_in
from warehouse.levels.packs import level_ids
from warehouse.profile import Score
from warehouse.rules import Stage, State
from warehouse.rules.actors.player import LIVES
from warehouse.ui.breakout import offer_bonus
from warehouse.ui.game_scene import fresh_seed
from warehouse.ui.shell.app import App
from warehouse.ui.shell.scene import Action

BONUS_EVERY = 5


class Run:
    """A sitting with one level. Its subclasses are the modes, where one level leads to another."""

    table: ClassVar[str] = ""
    """The high-score table, if the mode has one."""

    def __init__(self, level: Level, caption: str = "", level_id: str = "") -> None:
        self.level: Level = level
        self.caption = caption
        self.level_id = level_id
        """What the level's best result is kept under, if it is kept."""
        self.banked = 0
        self.carried: Score | None = None
        """The best score of the tries so far, which has not yet been claimed."""
        self.assisted = False
        self.record_to: Path | None = None
        self.has_recorded = False

    def note_win(self, game: Playthrough) -> None:
        """Hear that the level has just been won."""

    def sequel(self, stage: Stage) -> str:
        """Name what can follow this finished stage, if anything can."""
        return ""

    def carries_on(self, stage: Stage) -> bool:
        """Say whether the score runs on past this stage as it stands."""
        return False

    def advance(self, app: App, stage: Stage, start: Action) -> None:
        """Move on to the sequel, and call `start` when it is time to play it."""
        start()

    def retry(self, stage: Stage) -> None:
        """Get ready for another try at the same level."""
        self.assisted = self.assisted and bool(self.banked)

    def score(self, stage: Stage) -> Score:
        detail = self.caption + (", two players" if len(stage.players) > 1 else "")
        return Score("", self.banked + tally(stage).total, self.assisted, detail)


class ClassicRun(Run):
    """One random stage, and then another."""

    table = "classic"

    def __init__(self, players: int, seed: int | None = None) -> None:
        super().__init__(*self._deal(players, fresh_seed() if seed is None else seed))

    def sequel(self, stage: Stage) -> str:
        return "New stage"

    def advance(self, app: App, stage: Stage, start: Action) -> None:
        self.level, self.caption = self._deal(self.level.players, fresh_seed())
        self.assisted = False
        start()

    @staticmethod
    def _deal(players: int, seed: int) -> tuple[Level, str]:
        return replace(built_in("classic", seed), players=players), f"Seed {seed}"


class EndlessRun(Run):
    """Stages that get harder until the lives run out. Each win gives one life back."""

    table = "endless"

    def __init__(self, players: int, seed: int, depth: int = 1) -> None:
        self._players, self._seed, self._depth = players, seed, depth
        super().__init__(*self._deal(LIVES))

    def sequel(self, stage: Stage) -> str:
        return "Next stage" if stage.state is State.WON else "Start over"

    def carries_on(self, stage: Stage) -> bool:
        return stage.state is not State.LOST

    def advance(self, app: App, stage: Stage, start: Action) -> None:
        if stage.state is State.WON:
            self.banked, self._depth = self.score(stage).points, min(self._depth + 1, 999)
            lives = min(LIVES, 1 + max(player.lives for player in stage.players))
        else:
            self.banked, self._depth, self.assisted, lives = 0, 1, False, LIVES
        self.level, self.caption = self._deal(lives)
        start()

    def retry(self, stage: Stage) -> None:
        """A second try at a later stage is help. After a loss, the score starts again too."""
        if not self.carries_on(stage):
            self.banked = 0
        self.assisted = self._depth > 1

    def _deal(self, lives: int) -> tuple[Level, str]:
        level = built_in(f"endless/{self._depth}", self._seed)
        return replace(
            level, players=self._players, lives=lives
        ), f"Stage {self._depth}, seed {self._seed}"


class PackRun(Run):
    """The levels of one pack, in order. The score adds up until the player leaves."""

    noun: ClassVar[str]

    def __init__(self, players: int, level_id: str) -> None:
        self._players = players
        self._ids = level_ids(self.table)
        super().__init__(*self._load(level_id))

    @property
    def number(self) -> int:
        return self._ids.index(self.level_id) + 1

    def sequel(self, stage: Stage) -> str:
        has_next = stage.state is State.WON and self.number < len(self._ids)
        return f"Next {self.noun.lower()}" if has_next else ""

    def carries_on(self, stage: Stage) -> bool:
        return True

    def advance(self, app: App, stage: Stage, start: Action) -> None:
        self.banked = self.score(stage).points
        self.level, self.caption, self.level_id = self._load(self._ids[self.number])
        start()

    def _load(self, level_id: str) -> tuple[Level, str, str]:
        caption = f"{self.noun} {self._ids.index(level_id) + 1} of {len(self._ids)}"
        return replace(built_in(level_id), players=self._players), caption, level_id


class PuzzleRun(PackRun):
    """The turn-based puzzles."""

    table, noun = "puzzles", "Puzzle"


class CampaignRun(PackRun):
    """The campaign, with a bonus round after every fifth level that can win a life."""

    table, noun = "campaign", "Level"

    def advance(self, app: App, stage: Stage, start: Action) -> None:
        def after_bonus(won: bool) -> None:
            self.level = replace(self.level, lives=self.level.lives + won)
            self.assisted |= won and app.settings.cheats
            start()

        rounds, rest = divmod(self.number, BONUS_EVERY)
        super().advance(
            app, stage, start if rest else lambda: offer_bonus(app, rounds, after_bonus)
        )


def run_of(level_id: str, players: int, seed: int | None = None) -> Run:
    """Return the run that begins with a built-in level."""
    match level_id.split("/"):
        case ["classic"]:
            return ClassicRun(players, seed)
        case ["endless", depth]:
            return EndlessRun(players, fresh_seed() if seed is None else seed, int(depth))
        case ["campaign", _] if seed is None:
            return CampaignRun(players, level_id)
        case ["puzzles", _] if seed is None and players == 1:
            return PuzzleRun(players, level_id)
    level = built_in(level_id, seed)
    return Run(replace(level, players=max(players, level.players)), level_id)
