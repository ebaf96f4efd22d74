"""Gives every profile test a data folder of its own."""

import os

import pytest

from warehouse.profile import Profile


@pytest.fixture
def home(tmp_path, monkeypatch):
    folder = tmp_path / ("odd name#%20" if os.name == "nt" else "odd name?#%20")
    folder.mkdir()
    monkeypatch.setenv("WAREHOUSE_WARS_HOME", str(folder))
    return folder


@pytest.fixture
def file(home):
    return home / "profile.sqlite"


@pytest.fixture
def start(home):
    """Opens the profile as one more copy of the game would."""
    opened = []

    def start():
        opened.append(Profile.open())
        return opened[-1]

    yield start
    for profile in opened:
        profile.close()
