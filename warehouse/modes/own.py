"""Playing a file of the player's own: one level, or a pack in order."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import ClassVar, Self

from warehouse.levels import Level, LevelError
from warehouse.levels.catalog import reseeded
from warehouse.levels.fingerprint import fingerprint
from warehouse.levels.format.level_file import LevelFile
from warehouse.levels.format.reader import SOKOBAN
from warehouse.modes.generated import DealtMode
from warehouse.modes.mode import Mode, SingleLevelMode
from warehouse.modes.progress import standing
from warehouse.profile import Result
from warehouse.rules import GameStage, Monster, State


class OwnLevels:
    """A file's levels as they are to be played.

    Results go by what a level holds, so they outlast any change to the file's name or other levels.
    """

    def __init__(self, file: LevelFile, players: int | None = None, seed: int | None = None):
        self.file: LevelFile = file
        self.path = Path(file.source)
        self._players = players
        self._seed = seed

    def check(self) -> Self:
        """Raise LevelError if this is a pack with nothing to play."""
        if not self.file.is_pack or self.level_ids:
            return self
        if self.file.is_sokoban(1):
            raise LevelError(SOKOBAN, source=self.file.source)
        self.file.read(1)  # If it cannot be read, that is the better thing to tell.
        raise LevelError("no level of this pack has a monster", source=self.file.source)

    def mode_at(self, number: int) -> OwnLevelMode:
        """Return the place of a level, or raise LevelError. With no title it goes by the file's."""
        level, path = self.file.read(number).level, str(self.path.absolute())
        name = f"{self.path.stem} {number}" if self.file.is_pack else self.path.stem
        players, title = self._players or level.players, level.title or name
        level = replace(reseeded(level, self._seed), title=title, players=players)
        if not self.file.is_pack:
            return OwnLevelMode(level, self.path.name, path)
        label = f"Level {number} of {len(self.file)}"
        return OwnPackMode(level, label, path, number, self._players, self._seed, self.file)

    def playable(self, after: int = 0) -> Iterator[tuple[int, OwnLevelMode]]:
        """Yield the levels with their numbers, less those that cannot be read or cannot be won."""
        for number in range(after + 1, len(self.file) + 1):
            with suppress(LevelError):
                level = (mode := self.mode_at(number)).level
                if level.waves or level.symbols_of(Monster) & set("".join(level.rows)):
                    yield number, mode

    @cached_property
    def level_ids(self) -> dict[int, str]:
        """What each playable level's results are kept under, by its number."""
        return {number: mode.result_id for number, mode in self.playable()}

    def next_number(self, results: Mapping[str, Result]) -> int:
        """Return the first level that is new, or else skipped, or else the very first."""
        if not self.file.is_pack:
            return 1
        return min(self.level_ids, key=lambda number: standing(results.get(self.level_ids[number])))


@dataclass(frozen=True)
class OwnLevelMode(SingleLevelMode):
    """A level of the player's own, whose best win is kept."""

    @cached_property
    def result_id(self) -> str:
        return own_id(self.level)

    @property
    def slot(self) -> str:
        return super().slot or self.result_id


@dataclass(frozen=True)
class OwnPackMode(OwnLevelMode):
    """A level of a pack. It is saved whole, so a game can go on though the file has gone."""

    SAVED: ClassVar = OwnLevelMode.SAVED | DealtMode.SAVED | {"number": "number"}

    number: int = 1
    players: int | None = None
    seed: int | None = None
    file: LevelFile | None = field(default=None, compare=False)
    """The pack as it was opened. A saved game opens it again when its level is over."""

    @property
    def title(self) -> str:
        return Path(self.path).stem

    @property
    def slot(self) -> str:
        return f"pack/{self.path}"

    @property
    def can_be_skipped(self) -> bool:
        return bool(self._next)

    def next_label(self, stage: GameStage) -> str:
        if not (stage.state is State.WON and self._next):
            return ""
        number, _ = self._next
        return "Next level" if number == self.number + 1 else f"On to level {number}"

    def after(self, stage: GameStage) -> Mode:
        return self._next[1] if self._next else self

    @cached_property
    def _next(self) -> tuple[int, Mode] | None:
        try:
            file = self.file or LevelFile.open(Path(self.path))
        except LevelError:
            return None
        return next(OwnLevels(file, self.players, self.seed).playable(after=self.number), None)


def own_id(level: Level) -> str:
    """Name a player's level by its content, so that a changed level has no old results."""
    return f"level/{fingerprint(level)}"
