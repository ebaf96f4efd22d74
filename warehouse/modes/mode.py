"""What every mode must say, and the simplest ones."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from warehouse.levels import Level
from warehouse.modes.high_scores import RunningScore
from warehouse.profile import Profile
from warehouse.rules import GameStage


@dataclass(frozen=True)
class Mode(ABC):
    """A place in a series of levels: which one is played, and what follows it.

    A mode never changes. Moving on gives a new one.
    """

    SAVED: ClassVar[dict[str, str]] = {}
    """The keys of a saved game's "place", each with the field that it holds. Profiles have these
    keys, so they never change. A key that a saved game lacks leaves its field at the default."""

    @abstractmethod
    def load_level(self) -> Level:
        """Return the level to play."""

    @property
    @abstractmethod
    def caption(self) -> str:
        """Where the player is, such as "Level 3 of 30"."""

    @property
    def title(self) -> str:
        """What a saved game is listed as."""
        return self.table.capitalize()

    @property
    def table(self) -> str:
        """The table of high scores, if the mode has one."""
        return ""

    @property
    def result_id(self) -> str:
        """What the level's best win is kept under, if it is kept."""
        return ""

    @property
    def slot(self) -> str:
        """What an unfinished game is filed under, so that it is offered again, if it is kept."""
        return self.table or self.result_id

    @property
    def path(self) -> str:
        """The file that the level was read from, if any."""
        return ""

    @property
    def may_change_players(self) -> bool:
        """Whether a second player may join, or drop out, between levels."""
        return False

    @property
    def can_be_skipped(self) -> bool:
        """Whether a player who is stuck may go on without a win."""
        return False

    @property
    def retry_is_assisted(self) -> bool:
        """Whether a second try at this level marks the score as assisted."""
        return False

    @property
    def solution(self) -> Level | None:
        """A win to show to a player who is stuck, if there is one."""
        return None

    @property
    def bonus_round(self) -> int:
        """The number of the bonus round that comes before this level, or 0 for none."""
        return 0

    def after_bonus(self, prizes: int) -> Mode:
        """Return this place with so many prizes from its bonus round."""
        return self

    def keeps_score(self, stage: GameStage) -> bool:
        """Say whether the score runs on past this stage as it stands."""
        return False

    def next_label(self, stage: GameStage) -> str:
        """Name what can follow this finished stage, if anything can."""
        return ""

    def after(self, stage: GameStage) -> Mode:
        """Return what follows this finished stage."""
        return self

    def keep_result(self, profile: Profile, stage: GameStage, score: RunningScore) -> None:  # noqa: B027
        """Keep whatever else the mode remembers of a stage that has just ended."""

    def is_one_chance(self, profile: Profile, score: RunningScore) -> bool:
        """Say whether this run is the only one that counts, as the day's first daily run is."""
        return False

    def caption_in(self, profile: Profile, score: RunningScore) -> str:
        """Return the caption for a particular run."""
        return self.caption


@dataclass(frozen=True)
class SingleLevelMode(Mode):
    """One level, with nothing after it."""

    SAVED: ClassVar = {"level": "level", "label": "caption", "path": "path"}

    level: Level
    caption: str = ""
    path: str = ""
    """The file that the level is from. Without one, nothing of the game is kept."""

    def load_level(self) -> Level:
        return self.level

    @property
    def title(self) -> str:
        return self.level.title or "A level"

    @property
    def slot(self) -> str:
        """A file's game goes by its path, so that editing the level leaves no trail of games."""
        return f"file/{self.path}" if self.path else ""


@dataclass(frozen=True)
class PracticeMode(SingleLevelMode):
    """A level that was taken over from a replay. It can be continued, but earns nothing."""

    slot = "practice"

    @classmethod
    def of(cls, level: Level) -> Self:
        return cls(replace(level, moves=()), "Practice")
