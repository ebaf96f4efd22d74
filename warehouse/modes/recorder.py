"""Writing a game to the file that `play --record` names."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from itertools import count
from operator import ge
from os.path import lexists
from pathlib import Path

from warehouse.files import write_safely
from warehouse.gameplay.playthrough import Playthrough
from warehouse.gameplay.stars import stars
from warehouse.levels import Level, LevelError
from warehouse.levels.format.decoding import read_bytes
from warehouse.levels.format.level_file import LevelFile
from warehouse.levels.format.writer import save_level
from warehouse.rules import GameStage, State


class Recorder:
    """Keeps the last try at a level in a file, and never at the cost of what the file held.

    - A try in which nothing was done replaces nothing.
    - In the file that is being played, a win gives way only to one that is as good.
    - Any other win, or a game on another level, is first copied to a file beside it.
    - A file that holds no game, or that another program has changed, is left alone, and the
      game goes to a file beside it.

    Trouble never raises: `tell` is given a sentence for the player.
    """

    def __init__(self, path: Path, level_file: str, tell: Callable[[str], None]) -> None:
        self._path = path
        self._tell = tell
        self._is_level_file = _is_same_file(path, level_file)
        self._seen = _bytes_in(path)
        self._stored = stored = _replaceable_level(path, level_file)
        self._is_backed_up = False
        """Whether what the file held at first has been copied aside, if it had to be."""
        self._written: Level | None = None
        self._win = _merits(stored, stored.simulate()) if stored and stored.moves else None
        self._has_contents = bool(self._seen)

    def write(self, game: Playthrough) -> None:
        """Write the game as it stands, if it may take the file's place."""
        is_empty = not (game.is_over or any(game.turns))
        if is_empty and self._has_contents:
            return
        win = _merits(game.level, game.stage)
        is_worse = self._win and not (win and all(map(ge, win, self._win)))
        if is_worse and self._is_level_file and self._seen == _bytes_in(self._path):
            self._tell(f"{self._path} keeps its stored win, which is better than this game.")
        elif self._store(game.recording()):
            self._has_contents, self._win = not is_empty, win

    def autosave(self, game: Playthrough) -> None:
        """Write an unfinished game. A pipe gets only whole ones."""
        is_pipe = self._path.exists() and not self._path.is_file()
        if not (game.is_over or is_pipe or (self._is_level_file and self._win)) and any(game.turns):
            self.write(game)

    def _store(self, recording: Level) -> bool:
        """Write a recording, and say whether the file now holds it."""
        if recording == self._written:
            return True
        try:
            self._protect_contents(recording)
            save_level(recording, self._path)
        except OSError as error:
            self._tell(f"Cannot record to {self._path}: {error.strerror}.")
            return False
        self._written, self._seen = recording, _bytes_in(self._path)
        return True

    def _protect_contents(self, recording: Level) -> None:
        """Copy aside what the file holds, or turn to another file, if writing would lose work."""
        data = _bytes_in(self._path)
        if data and not (data == self._seen and (self._stored or self._is_backed_up)):
            old, self._path, self._is_level_file = self._path, self._beside("game"), False
            self._tell(f"{old} holds other work, so this game is recorded as {self._path.name}.")
        elif data and self._stored and not self._is_backed_up:
            is_other_win = self._win and not self._is_level_file
            if is_other_win or not _is_same_level(self._stored, recording):
                copy = self._beside("win" if self._win else "old")
                write_safely(copy, data)
                self._tell(f"What was in {self._path} is kept as {copy.name}.")
        self._is_backed_up = True

    def _beside(self, word: str) -> Path:
        names = (self._path.with_stem(f"{self._path.stem}-{word}-{number}") for number in count(1))
        return next(name for name in names if not lexists(name))


def holds_other_work(path: Path, level_file: str) -> bool:
    """Say whether a file holds anything but a recording, or the one level that is being played."""
    return bool(_bytes_in(path)) and not _replaceable_level(path, level_file)


def _merits(level: Level, stage: GameStage) -> tuple[int, int, int] | None:
    """Measure a win by stars, points and speed, where more is better. Any other game gives None."""
    is_won = stage.state is State.WON
    return (sum(stars(level, stage)), stage.score.total, -stage.tick) if is_won else None


def _replaceable_level(path: Path, level_file: str) -> Level | None:
    with suppress(LevelError):
        if _bytes_in(path):
            level = LevelFile.open(path).read(None).level
            is_recording = level.moves or (level.setups and level == level.recording(()))
            return level if is_recording or _is_same_file(path, level_file) else None
    return None


def _is_same_level(stored: Level, recording: Level) -> bool:
    """Say whether a recording holds all that a stored level does, but for its moves."""
    as_played = replace(stored, title=stored.title or recording.title, players=recording.players)
    return as_played.recording(recording.moves) == recording


def _is_same_file(path: Path, other: str) -> bool:
    with suppress(OSError):
        return bool(other) and path.samefile(other)
    return False


def _bytes_in(path: Path) -> bytes:
    """Return what a file holds: nothing for a missing one or a device, and a mark if unreadable."""
    try:
        return read_bytes(path) if path.is_file() else b""
    except (OSError, LevelError):
        return b"?"
