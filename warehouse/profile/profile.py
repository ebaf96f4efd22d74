"""Everything that the game remembers, and the SQL that reads and writes it."""

import os
from copy import deepcopy
from dataclasses import astuple, dataclass, field, replace
from datetime import date
from math import inf
from pathlib import Path
from typing import Self
from zlib import crc32

from warehouse.profile.database import Database
from warehouse.profile.settings import Settings, merge

PLACES = 10
OUTDATED = "outdated/"  # Begins the key of a result from a map that has since changed.
# SQLite lets any column hold anything. A row without its numbers is skipped, and left in the file.
VALID_SCORE = "typeof(points) = 'integer'"
VALID_RESULT = f"{VALID_SCORE} AND typeof(ticks) = 'integer' AND stars IN (0, 1, 2, 3)"


@dataclass(frozen=True)
class Score:
    """One line of a top-ten table."""

    name: str
    points: int
    assisted: bool = False
    detail: str = ""
    day: str = field(default_factory=lambda: date.today().isoformat())
    id: int | None = field(default=None, compare=False)
    """Which line of the tables this is. Saving a score with the same id again replaces it."""


@dataclass(frozen=True)
class Result:
    """How a level was won. The replay is the text of a level file."""

    stars: int
    points: int
    ticks: int
    assisted: bool
    replay: str
    is_outdated: bool = False
    """Whether the level's map has changed since. Its stars stay, but its figures are no record."""


@dataclass(frozen=True)
class SavedGame:
    """A game in progress."""

    id: int
    slot: str
    """Which mode it is in."""
    title: str
    detail: str
    state: str
    """All that is needed to go on. It is read back as empty if it has been damaged."""


class Profile:
    """A player's settings, scores and progress.

    Storage trouble never raises: the profile carries on in memory, and leaves a sentence for the
    player in `notices`.
    """

    def __init__(self, folder: Path | None) -> None:
        self.folder = folder
        self.notices: list[str] = []
        self._told: set[str] = set()
        self._database = Database(folder, self.tell)
        self.settings: Settings = self._stored_settings()
        self._saved_settings = deepcopy(self.settings)

    @classmethod
    def open(cls) -> Self:
        """Open the profile in WAREHOUSE_WARS_HOME, or else in the user's data folder."""
        return cls(_data_folder())

    def close(self) -> None:
        self._database.close()

    def tell(self, notice: str) -> None:
        """Leave a sentence for the player, unless it has been said before."""
        if notice not in self._told:
            self._told.add(notice)
            self.notices.append(notice)

    def save_settings(self) -> None:
        """Save only the settings that changed here, so as not to undo another copy's."""
        if self.settings.keys != self._saved_settings.keys:
            stored = self._stored_settings().keys
            self.settings.keys = merge(self._saved_settings.keys, self.settings.keys, stored)
            self._saved_settings.keys = stored
        if self.settings.volume != self._saved_settings.volume:  # An unset music volume follows it.
            music = self.settings.encode()["music_volume"]
            self._database.write("INSERT OR IGNORE INTO settings VALUES ('music_volume', ?)", music)
        for name, value in self.settings.encode().items() - self._saved_settings.encode().items():
            self._database.write("REPLACE INTO settings VALUES (?, ?)", name, value)
        self._saved_settings = deepcopy(self.settings)

    def _stored_settings(self) -> Settings:
        return Settings.decode(dict(self._database.read("SELECT name, value FROM settings")))

    def top_ten(self, mode: str) -> list[Score]:
        """Give a mode's best scores, highest first. Of two equals, the earlier leads."""
        query = f"""SELECT name, points, assisted, detail, day, rowid FROM scores
                    WHERE mode = ? AND {VALID_SCORE} ORDER BY points DESC, rowid LIMIT {PLACES}"""
        rows = self._database.read(query, mode)
        return [Score(name, points, bool(aid), *rest) for name, points, aid, *rest in rows]

    def add_score(self, mode: str, score: Score, unless_above: float = inf) -> None:
        """Enter a score in a mode's table, unless its line is there with more points than that."""
        sql = f"""REPLACE INTO scores (mode, name, points, assisted, detail, day, rowid)
                  SELECT ?, ?, ?, ?, ?, ?, ? WHERE NOT EXISTS (
                      SELECT * FROM scores WHERE rowid = ? AND points > ? AND {VALID_SCORE})"""
        self._database.write(sql, mode, *astuple(score), score.id, unless_above)

    def remove_score(self, score: Score) -> None:
        """Take a score that has an id out of its table."""
        self._database.write("DELETE FROM scores WHERE rowid = ?", score.id)

    def rename_scores(self, old: str, new: str) -> None:
        self._database.write("UPDATE scores SET name = ? WHERE name = ?", new, old)

    def record_result(self, level_id: str, result: Result) -> bool:
        """Keep a win if it is the level's best, and say whether it was.

        Best means more stars, then unassisted, then more points, then fewer ticks.
        """
        figures = (result.stars, result.points, result.ticks, result.assisted)
        rank = (result.stars, -result.assisted, result.points, -result.ticks)
        sql = f"""REPLACE INTO results SELECT ?, ?, ?, ?, ?, ? WHERE NOT EXISTS (
                      SELECT * FROM results WHERE level = ? AND {VALID_RESULT}
                      AND (stars, -assisted, points, -ticks) >= (?, ?, ?, ?))"""
        return self._database.write(sql, level_id, *figures, result.replay, level_id, *rank)

    def move_result(self, level_id: str, new_id: str) -> None:
        """Keep a result under another id, unless there is a better one there."""
        if result := self._stored_results().get(level_id):
            self.record_result(new_id, result)
            self._database.write("DELETE FROM results WHERE level = ?", level_id)

    def records(self) -> dict[str, Result]:
        """Give the best win of each level as it is today."""
        return {k: win for k, win in self._stored_results().items() if not k.startswith(OUTDATED)}

    def outdated_results(self) -> dict[str, Result]:
        """Give the best win of each level on an earlier map of it."""
        return {
            key.removeprefix(OUTDATED): replace(win, is_outdated=True)
            for key, win in self._stored_results().items()
            if key.startswith(OUTDATED)
        }

    def results(self) -> dict[str, Result]:
        """Give the win with the best stars for each level, whichever of its maps that was on."""
        results = self.records()
        for level_id, old in self.outdated_results().items():
            wins = (results.get(level_id, old), old)
            results[level_id] = max(wins, key=lambda win: (win.stars, not win.assisted))
        return results

    def _stored_results(self) -> dict[str, Result]:
        rows = self._database.read(f"SELECT * FROM results WHERE level NOT NULL AND {VALID_RESULT}")
        return {
            level: Result(stars, points, ticks, bool(assisted), replay)
            for level, stars, points, ticks, assisted, replay in rows
        }

    def saved_games(self) -> list[SavedGame]:
        """Give the games in progress, the one that was played last first."""
        rows = self._database.read("SELECT * FROM saved_games ORDER BY CAST(saved_at AS REAL) DESC")
        return [
            SavedGame(game_id, slot, title, detail, state if _checksum(state) == checksum else "")
            for game_id, slot, title, detail, state, checksum, _ in rows
        ]

    def save_game(self, game: SavedGame, replacing: SavedGame | None = None) -> bool:
        """Keep a game as the latest, and say whether it was kept.

        It is not if its id holds anything but `replacing`: another copy of the game has played on.
        "Latest" goes by a count, for the clock may be set back.
        """
        sql = """REPLACE INTO saved_games SELECT ?, ?, ?, ?, ?, ?,
                     1 + (SELECT ifnull(max(CAST(saved_at AS REAL)), 0) FROM saved_games)
                 WHERE ? NOT IN (SELECT id FROM saved_games WHERE ? NOT IN (state, ''))"""
        expected = replacing.state if replacing else ""
        return self._database.write(sql, *astuple(game), _checksum(game.state), game.id, expected)

    def discard_game(self, game: SavedGame) -> None:
        """Drop a game, unless another copy of the game has played it on since it was read."""
        sql = "DELETE FROM saved_games WHERE id = ? AND ? IN (state, '')"
        self._database.write(sql, game.id, game.state)

    def facts(self, topic: str) -> dict[str, str]:
        """Give the small things that are kept on a topic, such as "lessons", by their names."""
        return dict(self._database.read("SELECT name, value FROM facts WHERE topic = ?", topic))

    def keep_fact(self, topic: str, name: str, value: str = "") -> None:
        self._database.write("REPLACE INTO facts VALUES (?, ?, ?)", topic, name, value)

    def lessons(self) -> set[str]:
        """Give what the player has been taught. "veteran" is for wins in an earlier release."""
        return set(self.facts("lessons"))

    def learn(self, lesson: str) -> None:
        self.keep_fact("lessons", lesson)

    def dailies(self) -> dict[str, str]:
        """Give the result of each daily run, by its date."""
        return dict(self._database.read("SELECT day, result FROM dailies"))

    def keep_daily(self, day: str, result: str) -> None:
        self._database.write("REPLACE INTO dailies VALUES (?, ?)", day, result)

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
        rows = self._database.read("SELECT replay FROM last_game")
        return rows[0][0] if rows else None

    @last_game.setter
    def last_game(self, replay: str) -> None:
        self._database.write("REPLACE INTO last_game VALUES (1, ?)", replay)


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
