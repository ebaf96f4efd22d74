"""A game in progress as the profile keeps it: its run, and the moves made on its level."""

import json
from collections.abc import Iterator
from dataclasses import asdict, replace
from typing import NamedTuple, Self
from zlib import crc32

from warehouse.levels import Level, LevelError, write_level
from warehouse.levels.moves import Turn, read_moves
from warehouse.modes.attempt import Attempt
from warehouse.modes.high_scores import table_titles
from warehouse.modes.kept_row import KeptRow
from warehouse.modes.mode import Mode
from warehouse.modes.replay_text import TICKS_A_LINE
from warehouse.modes.run import Run
from warehouse.modes.running_score import new_id
from warehouse.profile import Profile, SavedGame


class UnreadableError(ValueError):
    """A saved game cannot be continued. The message tells the player why."""


class Bookmark(NamedTuple):
    """Where a saved game stopped. Playing its moves again also brings back their rewind."""

    run: Run
    lines: list[str]
    is_level_changed: bool
    """Whether the level is no longer the one that the moves were made on."""

    @classmethod
    def read(cls, saved: SavedGame) -> Self:
        if not saved.state:
            raise UnreadableError("This saved game is damaged.")
        try:
            data = json.loads(saved.state)
            run = Run.from_data(data)
            is_changed = data["level"] != _fingerprint(run.level)
            return cls(run, [] if is_changed else data["moves"], is_changed)
        except (LevelError, OSError) as error:
            raise UnreadableError(f"Its level cannot be opened ({error}).") from error
        except (ValueError, LookupError, TypeError) as error:
            raise UnreadableError("It was saved by another version of the game.") from error

    @property
    def length(self) -> int:
        """About how many turns there are."""
        return len(self.lines) * TICKS_A_LINE

    def turns(self) -> Iterator[Turn]:
        for line in self.lines:
            yield from read_moves(line)


class GameKeeper(KeptRow[SavedGame]):
    """Keeps a session's one saved game, for as long as there is something to come back to."""

    def __init__(self, profile: Profile, in_place_of: SavedGame | None) -> None:
        super().__init__(profile)
        self._id = in_place_of.id if in_place_of else new_id()
        self._mode: Mode | None = None

    def row_for(self, attempt: Attempt) -> SavedGame | None:
        run = attempt.run_to_continue
        if not run:
            return None
        self.describe(run.mode)
        lines = list(attempt.move_lines()) if run is attempt.run else []
        state = self._data | {"score": asdict(run.score), "moves": lines}
        points = run.points(attempt.game.stage) if lines else run.score.banked
        detail = run.mode.caption + (f", {points:,} points" if points else "")
        return SavedGame(self._id, run.mode.slot, self._title, detail, json.dumps(state))

    def describe(self, mode: Mode, level: Level | None = None) -> None:
        """Work out what is said of a mode only once, for it may hold a huge level."""
        if mode.slot and mode != self._mode:
            level = level or mode.load_level()
            self._mode, self._data = mode, Run(mode).to_data() | {"level": _fingerprint(level)}
            self._title = table_titles().get(mode.table) or level.title or "A level"

    def _put(self, profile: Profile, row: SavedGame) -> None:
        profile.save_game(row)

    def _remove(self, row: SavedGame) -> None:
        self._profile.discard_game(row)


def _fingerprint(level: Level) -> int:
    """Return a number that changes with anything that would make old moves play differently."""
    bare = replace(level, title="", tip="", notes=(), moves=(), par=None)
    return crc32(write_level(bare).encode(errors="replace"))
