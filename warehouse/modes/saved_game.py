"""The record of a game in progress. It is JSON, with these keys:

version   2. A record with none is of version 1, and is migrated as it is read.
mode      A key of MODES.
place     Where in that mode, under the keys of the mode's SAVED. A level is the text of its file.
level     The fingerprint of the level that the moves were made on. Without moves it is ignored.
moves     The ticks that have ended, as a level file spells them.
begun     The moves of the tick that is running.
banked    The points of the levels that are behind.
assisted  "no", "score", "try" or "level": see Assisted.
team      Whether a second player earned any of those points.
line      The id of the run's line in the high scores.
best      That line at its highest: [points, assisted, detail, day], or null.
"""

import json
from typing import Any, NamedTuple, Self, TypeVar, get_args, get_origin, get_type_hints

from warehouse.levels import Level, LevelError, read_level, write_level
from warehouse.levels.fingerprint import fingerprint
from warehouse.levels.moves import MOST_TICKS, Turn, read_moves, write_moves
from warehouse.modes import migration
from warehouse.modes.generated import ClassicMode, EndlessMode
from warehouse.modes.high_scores import Assisted, RunningScore
from warehouse.modes.mode import Mode, PracticeMode, SingleLevelMode
from warehouse.modes.overtime import DailyMode, OvertimeMode
from warehouse.modes.own import OwnLevelMode, OwnPackMode
from warehouse.modes.pack import PackMode
from warehouse.profile import SavedGame, Score

T = TypeVar("T")
VERSION = 2
MODES: dict[str, type[Mode]] = {
    "pack": PackMode,
    "classic": ClassicMode,
    "endless": EndlessMode,
    "overtime": OvertimeMode,
    "daily": DailyMode,
    "single": SingleLevelMode,
    "own level": OwnLevelMode,
    "own pack": OwnPackMode,
    "practice": PracticeMode,
}


class UnreadableError(ValueError):
    """A saved game cannot be continued. The message tells the player why."""


class SaveState(NamedTuple):
    """Where a game stopped. Playing its moves again also brings back their rewind."""

    mode: Mode
    score: RunningScore
    turns: tuple[Turn, ...] = ()
    begun: Turn = ()
    is_level_changed: bool = False
    """If the level is no longer the one that the moves were made on, there are none."""

    @classmethod
    def read(cls, saved: SavedGame) -> Self:
        """Return what a saved game holds, or raise UnreadableError."""
        if not saved.state:
            raise UnreadableError("This saved game is damaged.")
        try:
            return cls._from_record(json.loads(saved.state))
        except LevelError as error:
            raise UnreadableError(f"Its level cannot be opened ({error}).") from error
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
            raise UnreadableError("It was saved by another version of the game.") from error

    @classmethod
    def _from_record(cls, record: dict[str, Any]) -> Self:
        name_level = fingerprint
        if "version" not in record:
            record, name_level = migration.record_from_version_1(record), migration.old_checksum
        if record["version"] != VERSION:
            raise ValueError(record["version"])
        kind = MODES[record["mode"]]
        mode = _make(kind, **{kind.SAVED[key]: value for key, value in record["place"].items()})
        line, best = record["line"], None
        if record["best"]:
            facts = zip(("points", "assisted", "detail", "day"), record["best"], strict=True)
            best = _make(Score, name="", id=line, **dict(facts))
        score = _make(
            RunningScore,
            banked=record["banked"],
            best=best,
            assisted=Assisted[record["assisted"].upper()],
            is_team=record["team"],
            id=line,
        )
        if record["level"] != name_level(mode.load_level()):
            return cls(mode, score, is_level_changed=bool(record["moves"]))
        (begun,) = read_moves(record["begun"])
        return cls(mode, score, read_moves(record["moves"]), begun)

    def write(self, level_fingerprint: str) -> str:
        mode, score, best = self.mode, self.score, self.score.best
        record = {
            "version": VERSION,
            "mode": next(key for key, kind in MODES.items() if kind is type(mode)),
            "place": {key: getattr(mode, field) for key, field in mode.SAVED.items()},
            "level": level_fingerprint,
            "moves": write_moves(self.turns[:MOST_TICKS]),
            "begun": write_moves([self.begun]),
            "banked": score.banked,
            "assisted": score.assisted.name.lower(),
            "team": score.is_team,
            "line": score.id,
            "best": best and [best.points, best.assisted, best.detail, best.day],
        }
        return json.dumps(record, default=write_level)


def _make(kind: type[T], **fields: Any) -> T:
    """Make a dataclass of JSON values. One of the wrong type raises now, not in mid-play."""
    types = get_type_hints(kind)
    return kind(**{name: _as_type(types[name], value) for name, value in fields.items()})


def _as_type(kind: Any, value: Any) -> object:
    if kind is Level:
        return read_level(value)
    if get_origin(kind) is tuple:
        return tuple(_as_type(get_args(kind)[0], each) for each in value)
    if not isinstance(value, kind):
        raise TypeError(value)
    return value
