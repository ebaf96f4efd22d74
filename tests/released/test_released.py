"""Levels, seeds, scores and overridden hooks give what the releases gave.

format-1.json is from commit 4e96393, and format-2.json from e1d8f78.
"""

import json
import os
from pathlib import Path

import pytest

from tests.released.games import game

OUTCOMES = {
    name: outcome
    for path in Path(__file__).parent.glob("format-*.json")
    for name, outcome in json.loads(path.read_text()).items()
}
MOST_OF_A_KIND = None if os.environ.get("CI") else 60


@pytest.mark.parametrize("kind", ["level", "deal", "random", "own", "siege", "war"])
def test_games_end_as_they_did(kind):
    names = [name for name in OUTCOMES if name.startswith(kind)][:MOST_OF_A_KIND]
    assert len(names) >= 30
    assert {name: game(name) for name in names} == {name: OUTCOMES[name] for name in names}
