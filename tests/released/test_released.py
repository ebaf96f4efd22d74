"""Levels, seeds, scores and overridden hooks give what the releases gave.

format-1.json is from commit 4e96393, and format-2.json from e1d8f78.
"""

import json
from pathlib import Path

import pytest

from tests.released.games import game
from tests.sweeps import sweep

OUTCOMES = {
    name: outcome
    for path in Path(__file__).parent.glob("format-*.json")
    for name, outcome in json.loads(path.read_text()).items()
}


@pytest.mark.parametrize(
    ("kind", "every"),
    [("level", 1), ("deal", 3), ("random", 13), ("own", 5), ("siege", 4), ("war", 11)],
)
def test_games_end_as_they_did(kind, every):
    names = sweep((name for name in OUTCOMES if name.startswith(kind)), every)
    assert len(names) >= 8
    assert {name: game(name) for name in names} == {name: OUTCOMES[name] for name in names}
