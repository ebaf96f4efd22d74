"""The one door to everything that the game remembers."""

import os
from collections.abc import Callable
from copy import deepcopy
from dataclasses import astuple
from math import inf
from pathlib import Path
from typing import Self
from zlib import crc32

from warehouse.profile.records import Result, SavedGame, Score
from warehouse.profile.settings import Settings, merge
from warehouse.profile.store import Store

PLACES = 10
TEXT = "CAST(? AS TEXT)"
# SQLite lets any column hold anything. Text is cast as it is read; a row without its numbers is
# passed over, and left in the file.
FIT_SCORE = "typeof(points) = 'integer'"
FIT_RESULT = f"{FIT_SCORE} AND typeof(ticks) = 'integer' AND stars IN (0, 1, 2, 3)"


class Profile:
    """A player's settings, scores and progress.

    Storage trouble never raises: the profile carries on in memory, and leaves a sentence for the
    player in `notices`.
    """

    def __init__(self, folder: Path | None) -> None:
        self.folder = folder
        self._store = Store(folder)
        self.notices: list[str] = self._store.notices
        self.tell = self._store.tell
        self.settings: Settings = self._stored_settings()
        self._saved_settings = deepcopy(self.settings)

    @classmethod
    def open(cls) -> Self:
        """Open the profile in WAREHOUSE_WARS_HOME, or else in the user's data folder."""
        return cls(_data_folder())

    def close(self) -> None:
        """Finish with the profile."""
        self._store.close()

    def autosave(self, make_changes: Callable[[], object]) -> None:
        """Call a function that writes to the profile, and let the disk catch up meanwhile."""
        self._store.autosave(make_changes)

    def save_settings(self) -> None:
        """Save only the settings that changed here, so as not to undo another copy's."""
        if self.settings.keys != self._saved_settings.keys:
            stored = self._stored_settings().keys
            self.settings.keys = merge(self._saved_settings.keys, self.settings.keys, stored)
            self._saved_settings.keys = stored
        if self.settings.volume != self._saved_settings.volume:  # Or the music's would follow it.
            music = self.settings.encode()["music_volume"]
            self._store.write(
                f"INSERT OR IGNORE INTO settings VALUES ('music_volume', {TEXT})", music
            )
        for name, value in self.settings.encode().items() - self._saved_settings.encode().items():
            self._store.write(f"REPLACE INTO settings VALUES ({TEXT}, {TEXT})", name, value)
        self._saved_settings = deepcopy(self.settings)

    def _stored_settings(self) -> Settings:
        return Settings.decode(dict(self._store.read("SELECT name, value FROM settings")))

    def top_ten(self, mode: str) -> list[Score]:
        """Give a mode's best scores, highest first. Of two equals, the earlier leads."""
        rows = self._store.read(
            f"""SELECT CAST(name AS TEXT), points, assisted, CAST(detail AS TEXT),
                       CAST(day AS TEXT), rowid
                FROM scores WHERE mode = {TEXT} AND {FIT_SCORE}
                ORDER BY points DESC, rowid LIMIT {PLACES}""",
            mode,
        )
        return [Score(name, points, bool(aid), *rest) for name, points, aid, *rest in rows]

    def add_score(self, mode: str, score: Score, unless_above: float = inf) -> None:
        """Enter a score in a mode's table, unless its line is there with more points than that."""
        self._store.write(
            f"""REPLACE INTO scores (mode, name, points, assisted, detail, day, rowid)
                SELECT {TEXT}, {TEXT}, ?, ?, {TEXT}, {TEXT}, ? WHERE NOT EXISTS (
                    SELECT * FROM scores WHERE rowid = ? AND points > ? AND {FIT_SCORE})""",
            mode,
            *astuple(score),
            score.id,
            unless_above,
        )

    def remove_score(self, score: Score) -> None:
        """Take a score that has an id out of its table."""
        self._store.write("DELETE FROM scores WHERE rowid = ?", score.id)

    def record_result(self, level_id: str, result: Result) -> bool:
        """Keep a win if it is the level's best, and say whether it was.

        Best means more stars, then unassisted, then more points, then fewer ticks.
        """
        return self._store.write(
            f"""REPLACE INTO results SELECT new.* FROM (
                    SELECT {TEXT} level, ? stars, ? points, ? ticks, ? assisted, {TEXT} replay
                ) new LEFT JOIN (SELECT * FROM results WHERE {FIT_RESULT}) old USING (level)
                WHERE old.level IS NULL
                   OR (new.stars, -new.assisted, new.points, -new.ticks)
                    > (old.stars, -old.assisted, old.points, -old.ticks)""",
            level_id,
            *astuple(result),
        )

    def results(self) -> dict[str, Result]:
        """Give the best win of every level that has been won."""
        rows = self._store.read(
            f"""SELECT level, stars, points, ticks, assisted, CAST(replay AS TEXT) FROM results
                WHERE typeof(level) = 'text' AND {FIT_RESULT}"""
        )
        return {
            level: Result(stars, points, ticks, bool(assisted), replay)
            for level, stars, points, ticks, assisted, replay in rows
        }

    def saved_games(self) -> list[SavedGame]:
        """Give the games in progress, the one that was played last first."""
        rows = self._store.read(
            """SELECT id, CAST(slot AS TEXT), CAST(title AS TEXT), CAST(detail AS TEXT),
                      CAST(state AS TEXT), checksum
               FROM saved_games ORDER BY CAST(saved_at AS REAL) DESC"""
        )
        return [
            SavedGame(game_id, slot, title, detail, state if _checksum(state) == checksum else "")
            for game_id, slot, title, detail, state, checksum in rows
        ]

    def save_game(self, game: SavedGame) -> None:
        """Keep a game as the latest. That goes by a count, for the clock may be set back."""
        self._store.write(
            f"""REPLACE INTO saved_games SELECT ?, {TEXT}, {TEXT}, {TEXT}, {TEXT}, ?,
                       1 + ifnull(max(CAST(saved_at AS REAL)), 0) FROM saved_games""",
            *astuple(game),
            _checksum(game.state),
        )

    def discard_game(self, game: SavedGame) -> None:
        self._store.write("DELETE FROM saved_games WHERE id = ?", game.id)

    def dailies(self) -> dict[str, str]:
        """Give the result of each daily run, by its date."""
        return dict(self._store.read("SELECT CAST(day AS TEXT), CAST(result AS TEXT) FROM dailies"))

    def keep_daily(self, day: str, result: str) -> None:
        self._store.write(f"REPLACE INTO dailies VALUES ({TEXT}, {TEXT})", day, result)

    @property
    def levels_folder(self) -> Path | None:
        """Where the player's own levels are kept, as plain level files."""
        return self.folder and self.folder / "levels"

    def own_levels(self) -> list[Path]:
        """List the player's own levels."""
        try:
            paths = list(self.levels_folder.iterdir()) if self.levels_folder else []
            return sorted(path for path in paths if path.is_file() and path.name[0] != ".")
        except OSError:
            return []

    @property
    def last_game(self) -> str | None:
        """The replay of the game played last, if any."""
        rows = self._store.read("SELECT CAST(replay AS TEXT) FROM last_game")
        return rows[0][0] if rows else None

    @last_game.setter
    def last_game(self, replay: str) -> None:
        self._store.write(f"REPLACE INTO last_game VALUES (1, {TEXT})", replay)


def _checksum(text: str) -> int:
    return crc32(text.encode(errors="replace"))


def _data_folder() -> Path | None:
    if home := os.environ.get("WAREHOUSE_WARS_HOME"):
        return Path(os.path.expanduser(home))  # noqa: PTH111 (Path's raises for an unknown ~user)
    try:
        from platformdirs import user_data_path
    except ImportError:  # a lab machine may have pygame and nothing else
        return None
    return user_data_path("warehouse-wars", appauthor=False)
