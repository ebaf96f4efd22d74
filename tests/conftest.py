"""Settings and fixtures for every test."""

import os

import pytest
from hypothesis import HealthCheck, settings

from tests.easy_siege import easy_siege  # noqa: F401 (a fixture)
from tests.user import User

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keep every test away from the real profile."""
    monkeypatch.setenv("WAREHOUSE_WARS_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def user():
    """Someone at an App that has no scene yet."""
    with User() as user:
        yield user
