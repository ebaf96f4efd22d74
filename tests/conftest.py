"""Settings and fixtures for every test."""

import os
import sqlite3
from contextlib import suppress
from pathlib import Path
from tempfile import mkdtemp

import pytest
from hypothesis import HealthCheck, settings

from tests.easy_siege import easy_siege  # noqa: F401 (a fixture)
from tests.sweeps import IS_THOROUGH
from tests.user import User
from warehouse.ui.audio.music import Track

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
settings.register_profile(
    "seeded",
    derandomize=True,
    max_examples=100 if IS_THOROUGH else 40,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture
def tmp_path(tmp_path_factory):
    """Pytest's own lists every earlier folder to find the next number, and each test has one."""
    return Path(mkdtemp(dir=tmp_path_factory.getbasetemp()))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keep every test away from the real profile."""
    monkeypatch.setenv("WAREHOUSE_WARS_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def no_painting(monkeypatch):
    """A test that looks at the pixels of every frame sets `user.is_watching` again."""
    monkeypatch.setattr(User, "is_watching", False)


@pytest.fixture(autouse=True)
def no_decoding_of_music(monkeypatch):
    """Tracks are chosen and faded as ever. The tests of audio turn this off."""
    monkeypatch.setattr(Track, "feed", lambda _: None)


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    """Only a power cut could tell the difference."""
    connect = sqlite3.connect

    def connect_in_haste(*args, **named):
        database = connect(*args, **named)
        with suppress(sqlite3.Error, UnicodeDecodeError):  # The file is locked or damaged.
            database.execute("PRAGMA synchronous = OFF")
        return database

    monkeypatch.setattr(sqlite3, "connect", connect_in_haste)


@pytest.fixture(autouse=True, scope="session")
def no_compiling_again(tmp_path_factory):
    """Where Python is told to keep no bytecode, let the tests' own processes share some."""
    if os.environ.pop("PYTHONDONTWRITEBYTECODE", None):
        os.environ["PYTHONPYCACHEPREFIX"] = str(tmp_path_factory.mktemp("bytecode"))


@pytest.fixture
def user():
    """Someone at an App that has no scene yet."""
    with User() as user:
        yield user
