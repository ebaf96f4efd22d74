"""The tables of a profile, how to tell a sound one, and how to update an old one."""

import sqlite3
from contextlib import closing
from functools import cache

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
]
DAMAGE = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR}


class NewerVersionError(sqlite3.DatabaseError):
    """The profile was written by a later release, so this one must leave it alone."""


class DamagedError(sqlite3.DatabaseError):
    """The file is not a sound profile."""


def blank(version: int | None = None) -> sqlite3.Connection:
    """Make an empty profile in memory, by default of this release's version."""
    database = sqlite3.connect(":memory:", isolation_level=None)
    migrate(database, version)
    return database


def migrate(database: sqlite3.Connection, version: int | None = None) -> None:
    """Bring a database up to a version, by default this release's."""
    version = version or len(MIGRATIONS)
    for migration in MIGRATIONS[_version(database) : version]:
        for statement in migration:
            database.execute(statement)
    database.execute(f"PRAGMA user_version = {version}")


def begin_checked(database: sqlite3.Connection, begin: str) -> None:
    """Begin a transaction, but only on a sound profile that this release understands."""
    try:
        database.execute(begin)
        if _version(database) > len(MIGRATIONS):
            raise NewerVersionError("the profile is from a newer version of the game")
        if _is_sound(database):
            return
    except UnicodeDecodeError:  # SQLite's complaint quotes the damaged bytes
        pass
    except sqlite3.Error as error:
        if getattr(error, "sqlite_errorcode", None) not in DAMAGE:
            raise
    raise DamagedError("the profile is damaged")


def _is_sound(database: sqlite3.Connection) -> bool:
    database.text_factory = bytes.decode  # so that garbled text raises UnicodeDecodeError
    if _version(database) < 1 or database.execute("PRAGMA integrity_check").fetchone()[0] != "ok":
        return False
    return _columns_due(_version(database)) <= _columns(database)


@cache
def _columns_due(version: int) -> set[tuple[str, str, str]]:
    with closing(blank(version)) as model:
        return _columns(model)


def _version(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def _columns(database: sqlite3.Connection) -> set[tuple[str, str, str]]:
    query = "SELECT t.name, c.name, c.type FROM sqlite_master t, pragma_table_info(t.name) c"
    return set(database.execute(query))
