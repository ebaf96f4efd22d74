"""The profile's SQLite file: its tables, and storage that never fails its caller."""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from typing import Any

# Entry N takes a profile from version N to N + 1. Add entries; never change a released one.
MIGRATIONS = [
    [
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
        """CREATE TABLE scores (
            mode TEXT NOT NULL, name TEXT NOT NULL, points INTEGER NOT NULL,
            assisted INTEGER NOT NULL, detail TEXT NOT NULL, day TEXT NOT NULL)""",
        """CREATE TABLE results (
            level TEXT PRIMARY KEY, stars INTEGER NOT NULL, points INTEGER NOT NULL,
            ticks INTEGER NOT NULL, assisted INTEGER NOT NULL, replay TEXT NOT NULL)""",
        "CREATE TABLE last_game (id INTEGER PRIMARY KEY CHECK (id = 1), replay TEXT)",
    ],
    [
        "CREATE TABLE dailies (day TEXT PRIMARY KEY, result TEXT NOT NULL)",
        """CREATE TABLE saved_games (
            id INTEGER PRIMARY KEY, slot TEXT NOT NULL, title TEXT NOT NULL, detail TEXT NOT NULL,
            state TEXT NOT NULL, checksum INTEGER NOT NULL, saved_at REAL NOT NULL)""",
    ],
    [
        "CREATE TABLE facts (topic TEXT, name TEXT, value TEXT, PRIMARY KEY (topic, name))",
        "INSERT INTO facts SELECT 'lessons', 'veteran', '' FROM results LIMIT 1",
        "UPDATE scores SET mode = 'old-siege' WHERE mode = 'siege'",  # Its maps were remade.
        "UPDATE saved_games SET slot = 'daily/' || substr(title, -10) WHERE slot = 'daily'",
    ],
]
LOCK_TIMEOUT = 2.0  # Seconds to wait for another copy of the game to finish writing.
TROUBLES = (sqlite3.Error, OSError, UnicodeDecodeError)  # SQLite may quote damaged bytes.
DAMAGE = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR}
Statement = tuple[str, list[object]]


class Database:
    """Runs SQL on the profile's file, which several copies of the game may share.

    While the file cannot be written, it works on a copy in memory, and tries the file again with
    each change.
    """

    def __init__(self, folder: Path | None, tell: Callable[[str], None]) -> None:
        self._path = folder and folder / "profile.sqlite"
        self._tell = tell
        self._unsaved: list[Statement] = []
        file = self._open(LOCK_TIMEOUT)
        self._is_on_disk = file is not None
        self._connection = file or _copy_in_memory(self._path)

    def read(self, query: str, *values: object) -> list[Any]:
        """Return the rows that a query finds."""
        rows, _ = self._execute(_bind(query, values))
        return [tuple(map(_decode, row)) for row in rows]

    def write(self, sql: str, *values: object) -> bool:
        """Make a change, and say whether it touched any row."""
        _, touched = self._execute(statement := _bind(sql, values))
        if self._path and not self._is_on_disk:
            self._unsaved.append(statement)
            if file := self._open(timeout=0):
                self._connection.close()
                self._connection, self._is_on_disk = file, True
        return touched > 0

    def close(self) -> None:
        """Make a last attempt to save whatever waits."""
        with suppress(*TROUBLES):  # The last to close leaves a file that can be read anywhere.
            self._connection.executescript("PRAGMA busy_timeout = 0; PRAGMA journal_mode = DELETE")
        self._connection.close()
        if self._unsaved and (file := self._open(LOCK_TIMEOUT)):
            file.close()

    def _execute(self, statement: Statement) -> tuple[list[Any], int]:
        """Return the rows found and the number changed. If the file fails, go on in memory."""
        try:
            cursor = self._connection.execute(*statement)
            return cursor.fetchall(), cursor.rowcount
        except TROUBLES as trouble:
            if not self._is_on_disk:
                raise
            self._cannot_save(trouble)
            self._connection.close()
            self._connection, self._is_on_disk = _copy_in_memory(self._path), False
            return self._execute(statement)

    def _open(self, timeout: float) -> sqlite3.Connection | None:
        """Connect to the file, and give it every change that waits, or else tell why not."""
        if not self._path:
            self._cannot_save("no data folder: install platformdirs or set WAREHOUSE_WARS_HOME")
            return None
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            if _is_damaged(self._path, timeout):
                self._set_aside(self._path)
            with closing(_connect(self._path, timeout)) as file:
                file.execute("BEGIN IMMEDIATE")
                migrate(file)
                for statement in self._unsaved:
                    file.execute(*statement)
                file.commit()
            self._unsaved.clear()
            file = _connect(self._path, LOCK_TIMEOUT)
        except TROUBLES as trouble:
            self._cannot_save(trouble)
            return None
        with suppress(*TROUBLES):  # With a write-ahead log, no autosave waits for the disk.
            file.execute("PRAGMA journal_mode = WAL")
            file.execute("PRAGMA synchronous = NORMAL")
        return file

    def _set_aside(self, path: Path) -> None:
        names = (path.with_name(f"damaged-{number}.sqlite") for number in count(1))
        kept = path.rename(next(name for name in names if not name.exists()))
        self._tell(f"Your profile was damaged, so it was set aside as {kept.name}.")

    def _cannot_save(self, cause: object) -> None:
        cause = getattr(cause, "strerror", None) or cause
        self._tell(f"You can play on, but the game cannot save ({cause}).")


def migrate(connection: sqlite3.Connection, version: int = len(MIGRATIONS)) -> None:
    """Bring a database up to a version. One from a later release is left alone."""
    if _version(connection) > version:
        raise sqlite3.DatabaseError("the profile is from a newer version of the game")
    for migration in MIGRATIONS[_version(connection) : version]:
        for statement in migration:
            connection.execute(statement)
    connection.execute(f"PRAGMA user_version = {version}")


def _connect(path: Path | str, timeout: float = 0) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=timeout, isolation_level=None)
    connection.text_factory = bytes
    return connection


def _copy_in_memory(path: Path | None) -> sqlite3.Connection:
    """Return what a file holds, or an empty profile if it cannot be read."""
    copy = _connect(":memory:")
    with suppress(*TROUBLES):
        if path and not _is_damaged(path, timeout=0):
            with closing(_connect(path)) as file:
                file.execute("BEGIN")
                _version(file)  # Takes a read lock, or raises: `backup` would wait for ever.
                file.backup(copy)
        migrate(copy)
        return copy
    copy.close()
    return _copy_in_memory(None)


def _is_damaged(path: Path, timeout: float) -> bool:
    """Say whether a file fails SQLite's own check, or lacks the tables of its version."""
    with closing(_connect(path, timeout)) as file, closing(_connect(":memory:")) as model:
        try:
            file.execute("BEGIN")
            if (version := _version(file)) > len(MIGRATIONS):
                return False
            migrate(model, max(0, version))
            is_whole = _columns(model) <= _columns(file) if version > 0 else not _columns(file)
            return not is_whole or file.execute("PRAGMA integrity_check").fetchone() != (b"ok",)
        except UnicodeDecodeError:
            return True
        except sqlite3.Error as error:
            if error.sqlite_errorcode in DAMAGE:
                return True
            raise


def _version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def _columns(connection: sqlite3.Connection) -> set[tuple[bytes, ...]]:
    query = "SELECT t.name, c.name, c.type FROM sqlite_master t, pragma_table_info(t.name) c"
    return set(connection.execute(query))


def _bind(sql: str, values: tuple[object, ...]) -> Statement:
    """Send text as bytes, for a path need not be valid Unicode, and sqlite3 would refuse it."""
    marks = ("CAST(? AS TEXT)" if isinstance(value, str) else "?" for value in values)
    encoded = [v.encode(errors="surrogatepass") if isinstance(v, str) else v for v in values]
    return sql.replace("?", "{}").format(*marks), encoded


def _decode(value: object) -> object:
    try:
        return value.decode(errors="surrogatepass") if isinstance(value, bytes) else value
    except UnicodeDecodeError as error:
        return error.object.decode(errors="replace")
