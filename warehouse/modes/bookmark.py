"""A game in progress as the profile keeps it: its run, and the moves made on its level."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from typing import Any, NamedTuple, Self, get_origin, get_type_hints
from zlib import crc32

from warehouse.levels import Level, LevelError, write_level
from warehouse.levels.moves import Turn, read_moves, write_moves
from warehouse.modes.attempt import Attempt
from warehouse.modes.generated import ClassicMode, EndlessMode
from warehouse.modes.mode import Mode, PracticeMode, SingleLevelMode
from warehouse.modes.move_lines import TICKS_A_LINE
from warehouse.modes.overtime import DailyMode, OvertimeMode
from warehouse.modes.own import OwnPackMode
from warehouse.modes.pack import PackMode
from warehouse.modes.run import Run
from warehouse.modes.running_score import RunningScore, new_id
from warehouse.profile import Profile, SavedGame, Score

MODES: dict[str, type[Mode]] = {
    "PackMode": PackMode,
    "ClassicMode": ClassicMode,
    "EndlessMode": EndlessMode,
    "OvertimeMode": OvertimeMode,
    "DailyMode": DailyMode,
    "SingleLevelMode": SingleLevelMode,
    "OwnPackMode": OwnPackMode,
    "PracticeMode": PracticeMode,
}
"""Profiles hold these names, and the names of each mode's fields, so neither may change."""


class UnreadableError(ValueError):
    """A saved game cannot be continued. The message tells the player why."""


class Bookmark(NamedTuple):
    """Where a saved game stopped. Playing its moves again also brings back their rewind."""

    run: Run
    lines: Sequence[str] = ()
    """The moves of the ticks that had ended."""
    begun: Turn = ()
    """The moves of the tick that was running."""
    is_level_changed: bool = False
    """If the level is no longer the one that the moves were made on, there are none."""

    @classmethod
    def read(cls, saved: SavedGame) -> Self:
        if not saved.state:
            raise UnreadableError("This saved game is damaged.")
        try:
            return cls._from_data(json.loads(saved.state))
        except LevelError as error:
            raise UnreadableError(f"Its level cannot be opened ({error}).") from error
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise UnreadableError("It was saved by another version of the game.") from error

    @classmethod
    def _from_data(cls, data: dict[str, Any]) -> Self:
        score, lines = RunningScore(**data["score"]), data["moves"]
        if best := data["score"]["best"]:
            score.best = Score(**best)
        run = Run(MODES[data["mode"]].from_data(data["place"]), score)
        for record in filter(None, (run.mode, score, score.best)):
            _check_types(record)
        if data["level"] != _fingerprint(run.level):
            return cls(run, is_level_changed=True)
        words = set(" ".join(lines).split())
        read_moves(" ".join(words))  # An unknown word is found now, and not half way through.
        (begun,) = read_moves(data["begun"])
        return cls(run, lines, begun)

    @property
    def about_how_long(self) -> int:
        return len(self.lines) * TICKS_A_LINE

    def turns(self) -> Iterator[Turn]:
        for line in self.lines:
            yield from read_moves(line)


def saved_games_of(profile: Profile, mode: Mode) -> list[SavedGame]:
    """Return a mode's saved games, the latest first."""
    return [saved for saved in profile.saved_games() if saved.slot == mode.slot]


def least_valuable(games: list[SavedGame]) -> SavedGame | None:
    """Return the game with the fewest points from earlier levels, and of those the shortest."""
    values: dict[SavedGame, tuple[int, int]] = {}
    for saved in reversed(games):
        with suppress(UnreadableError):  # Another version of the game may know its worth.
            bookmark = Bookmark.read(saved)
            values[saved] = (bookmark.run.score.banked, bookmark.about_how_long)
    return min(values, key=lambda saved: values[saved], default=None)


class GameKeeper:
    """Keeps a session's one saved game, for as long as there is something to come back to.

    It writes only when the game has changed, so an idle copy of the game undoes no other's work.
    """

    def __init__(self, profile: Profile, in_place_of: SavedGame | None) -> None:
        self._profile = profile
        self._id = in_place_of.id if in_place_of else new_id()
        self._mode: Mode | None = None
        self._data: dict[str, object] = {}
        self._saved: SavedGame | None = None

    def save(self, attempt: Attempt) -> None:
        before, self._saved = self._saved, self._saved_game_for(attempt)
        if self._saved and self._saved != before:
            self._profile.save_game(self._saved)
        elif before and not self._saved:
            self._profile.discard_game(before)

    def _saved_game_for(self, attempt: Attempt) -> SavedGame | None:
        run = attempt.run_to_continue
        if not run:
            return None
        self.describe(run.mode)
        game, is_same_try = attempt.game, run is attempt.run
        state = self._data | {
            "score": asdict(run.score),
            "moves": list(attempt.move_lines()) if is_same_try else [],
            "begun": write_moves([tuple(game.begun)]),
        }
        points = run.points(game.stage) if is_same_try else run.score.banked
        detail = run.mode.caption + (f", {points:,} points" if points else "")
        return SavedGame(self._id, run.mode.slot, run.mode.title, detail, json.dumps(state))

    def describe(self, mode: Mode, level: Level | None = None) -> None:
        """Work out what is said of a mode only once, for it may hold a huge level."""
        if mode.slot and mode != self._mode:
            self._mode = mode
            self._data = {
                "mode": next(name for name, kind in MODES.items() if kind is type(mode)),
                "place": mode.to_data(),
                "level": _fingerprint(level or mode.load_level()),
            }


def _check_types(record: object) -> None:
    """Raise TypeError now, and not in the midst of play, if a field holds the wrong thing."""
    for name, kind in get_type_hints(type(record)).items():
        if not isinstance(getattr(record, name), tuple if get_origin(kind) is tuple else kind):
            raise TypeError(name)


def _fingerprint(level: Level) -> int:
    """Return a number that changes with anything that would make old moves play differently."""
    bare = replace(level, title="", tip="", notes=(), moves=(), par=None)
    return crc32(write_level(bare).encode(errors="replace"))
