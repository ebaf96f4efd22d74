"""Classic's stages."""

from collections import Counter

import pytest

from warehouse.levels.catalog import built_in
from warehouse.rules import Cell, EventKind, flood

LEVELS = [built_in("classic", seed) for seed in range(10)]


@pytest.mark.parametrize("level", LEVELS, ids=range(10))
def test_classic_is_complete_safe_and_lively(level):
    counts = Counter("".join(level.rows))
    assert (level.width, level.height) == (20, 20)
    assert [counts[symbol] for symbol in "$%MSC@&"] == [100, 6, 2, 1, 1, 1, 1]
    assert counts["#"] >= 5
    stage = level.build()
    for monster in stage.monsters:
        assert stage.player_cells()[0] in flood(stage.cell_of(monster), stage.is_open)
        (x, y), (dx, dy) = stage.cell_of(monster), monster.heading.value
        assert not any(stage.at(Cell(x + n * dx, y + n * dy)) for n in range(1, 5))
    events = [event for _ in range(35) for event in stage.step()]
    assert {event.kind for event in events} == {EventKind.CRAWLED}
