"""Levels, seeds, scores and overridden hooks give what release 1.0 (commit 4e96393) gave."""

import json
import os
from pathlib import Path

import pytest

from tests.released.games import game

OUTCOMES = json.loads(Path(__file__).with_name("outcomes.json").read_text())
MOST_OF_A_KIND = None if os.environ.get("CI") else 120  # Only the random games are more.


@pytest.mark.parametrize("kind", ["level", "deal", "random", "own"])
def test_games_end_as_they_did(kind):
    names = [name for name in OUTCOMES if name.startswith(kind)][:MOST_OF_A_KIND]
    assert len(names) > 30
    assert {name: game(name) for name in names} == {name: OUTCOMES[name] for name in names}
