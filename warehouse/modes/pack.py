"""Playing the levels of a pack in order."""

from dataclasses import dataclass, replace
from typing import ClassVar

from warehouse.levels import Level
from warehouse.levels.catalog import built_in
from warehouse.levels.packs import HOME, Chapter, Pack, all_packs
from warehouse.modes.mode import Mode
from warehouse.modes.prizes import with_prizes
from warehouse.rules import GameStage, State


@dataclass(frozen=True)
class PackMode(Mode):
    """The score adds up until the player leaves. A bonus round's prizes last until the next."""

    SAVED: ClassVar = {
        "players": "players",
        "level_id": "level_id",
        "is_bonus_due": "is_bonus_due",
        "prizes": "prizes",
    }

    players: int
    level_id: str
    is_bonus_due: bool = False
    prizes: int = 0

    @property
    def pack(self) -> Pack:
        return all_packs()[self.level_id.partition("/")[0]]

    @property
    def number(self) -> int:
        """The level's place in its pack, counted from 1."""
        return self.pack.level_ids.index(self.level_id) + 1

    @property
    def is_last(self) -> bool:
        return self.number == len(self.pack.level_ids)

    @property
    def opens(self) -> Chapter | None:
        """The chapter that begins with this level, if any."""
        return self._chapter_with_this_level_at(0)

    @property
    def closes(self) -> Chapter | None:
        """The chapter whose boss is on this level, if any."""
        return self._chapter_with_this_level_at(-1)

    def load_level(self) -> Level:
        players = max(self.players, self.pack.least_players)
        return with_prizes(replace(built_in(self.level_id), players=players), self.prizes)

    @property
    def title(self) -> str:
        return self.pack.title

    @property
    def caption(self) -> str:
        return f"{self.pack.noun} {self.number} of {len(self.pack.level_ids)}"

    @property
    def table(self) -> str:
        return self.pack.name

    @property
    def result_id(self) -> str:
        return self.level_id

    @property
    def path(self) -> str:
        return str(HOME / f"{self.level_id}.txt")

    @property
    def bonus_round(self) -> int:
        return (self.number - 1) // self.pack.bonus_every if self.is_bonus_due else 0

    def after_bonus(self, prizes: int) -> Mode:
        return replace(self, is_bonus_due=False, prizes=prizes)

    @property
    def solution(self) -> Level | None:
        level = built_in(self.level_id)
        return level if level.moves else None

    @property
    def can_be_skipped(self) -> bool:
        """Only a pack with a story needs it, for its levels are played in order."""
        return bool(self.pack.chapters) and not self.is_last

    @property
    def may_change_players(self) -> bool:
        return self.pack.least_players < self.pack.most_players

    def keeps_score(self, stage: GameStage) -> bool:
        return True

    def next_label(self, stage: GameStage) -> str:
        has_next = stage.state is State.WON and not self.is_last
        return f"Next {self.pack.noun.lower()}" if has_next else ""

    def after(self, stage: GameStage) -> Mode:
        every = self.pack.bonus_every
        is_bonus_due = every > 0 and self.number % every == 0
        prizes = 0 if is_bonus_due else self.prizes
        return PackMode(self.players, self.pack.level_ids[self.number], is_bonus_due, prizes)

    def _chapter_with_this_level_at(self, index: int) -> Chapter | None:
        chapter = self.pack.chapter_of(self.level_id)
        return chapter if chapter and self.pack.levels_of(chapter)[index] == self.level_id else None
