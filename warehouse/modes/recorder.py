"""Writing a game to the file that `play --record` names."""

import shutil
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import NamedTuple, Self

from warehouse.gameplay.playthrough import Playthrough
from warehouse.gameplay.stars import stars
from warehouse.levels import Level, LevelError
from warehouse.levels.format.reader import read_file
from warehouse.levels.format.writer import save_level
from warehouse.profile.background import BackgroundWriter
from warehouse.rules import GameStage, State


class Win(NamedTuple):
    """How good a win is."""

    stars: int
    points: int
    ticks: int

    @classmethod
    def of(cls, level: Level, stage: GameStage) -> Self | None:
        if stage.state is not State.WON:
            return None
        return cls(sum(stars(level, stage)), stage.score.total, stage.tick)

    def is_as_good_as(self, other: Self) -> bool:
        return (
            self.stars >= other.stars and self.points >= other.points and self.ticks <= other.ticks
        )


class Recorder:
    """Keeps the last try at a level in a file, and never at the cost of something better.

    - A try in which nothing was done replaces nothing.
    - In the file that is being played, a win gives way only to one that is as good.
    - A win that any other file held is first copied to a file beside it.

    Trouble never raises: `tell` is given a sentence for the player.
    """

    def __init__(self, path: Path, level_file: str, tell: Callable[[str], None]) -> None:
        self._path = path
        self._tell = tell
        self._written: Level | None = None
        self._writer = BackgroundWriter()
        self._is_device = self._is_in_use = self._is_level_file = False
        with suppress(OSError):  # There is no such file yet.
            size = path.stat().st_size
            self._is_device = not path.is_file()
            self._is_in_use = size > 0 and not self._is_device
            self._is_level_file = bool(level_file) and path.samefile(level_file)
        stored_win = _win_in(path) if self._is_in_use else None
        self._win_to_match = stored_win if self._is_level_file else None
        self._needs_copy = stored_win is not None and not self._is_level_file

    def write(self, game: Playthrough) -> None:
        """Write the game as it stands, if it may take the file's place."""
        self._writer.wait()
        recording = game.recording()
        is_empty = not (game.is_over or any(recording.moves))
        if is_empty and self._is_in_use:
            return
        win = Win.of(game.level, game.stage)
        if self._win_to_match and not (win and win.is_as_good_as(self._win_to_match)):
            self._tell(f"{self._path} keeps its stored win, which is better than this game.")
        elif self._store(recording):
            self._is_in_use = not is_empty
            self._win_to_match = win if self._is_level_file else None

    def write_in_background(self, game: Playthrough) -> None:
        """Write an unfinished game without waiting for the disk. A pipe gets only whole games."""
        if self._writer.is_busy or self._is_device or self._win_to_match:
            return
        if not game.is_over and any(game.turns):
            self._is_in_use = True
            self._writer.start(partial(self._store, game.recording()))

    def _store(self, recording: Level) -> bool:
        """Write a recording, and say whether the file now holds it."""
        if recording == self._written:
            return True
        try:
            if self._needs_copy:
                self._copy_aside()
            save_level(recording, self._path)
        except OSError as error:
            self._tell(f"Cannot record to {self._path}: {error.strerror}.")
            return False
        self._written = recording
        return True

    def _copy_aside(self) -> None:
        names = (self._path.with_stem(f"{self._path.stem}-win-{number}") for number in count(1))
        copy = next(name for name in names if not name.exists())
        with suppress(FileNotFoundError):  # The player has moved it in the meantime.
            shutil.copyfile(self._path, copy)
            self._tell(f"The win that was in {self._path} is kept as {copy.name}.")
        self._needs_copy = False


def _win_in(path: Path) -> Win | None:
    try:
        level = read_file(path).level
    except LevelError:
        return None
    return Win.of(level, level.simulate()) if level.moves else None
