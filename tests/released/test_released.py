"""Levels, seeds, scores and overridden hooks give what release 1.0 (commit 4e96393) gave."""

import json
from pathlib import Path

import pytest

from tests.released.games import game

OUTCOMES = json.loads(Path(__file__).with_name("outcomes.json").read_text())


@pytest.mark.parametrize("kind", ["level", "deal", "random", "own"])
def test_games_end_as_they_did(kind):
    released = {name: outcome for name, outcome in OUTCOMES.items() if name.startswith(kind)}
    assert len(released) > 30
    assert {name: game(name) for name in released} == released
