"""Endless deals sound stages. tests/released holds it to the very ones that it always dealt."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from warehouse.levels import read_level, write_level
from warehouse.levels.format.headers import MOST_SEED
from warehouse.levels.generate.endless import DEBUTS, LONERS, endless_level
from warehouse.rules import KINDS


def cast(level):
    return [monster.symbol for monster in level.build().monsters]


@pytest.mark.parametrize(("depth", "newcomer"), list(enumerate(DEBUTS, 1)))
def test_each_depth_introduces_one_kind(depth, newcomer):
    level = endless_level(5, depth)
    assert set(cast(level)) - set(DEBUTS[: depth - 1]) == {newcomer}
    assert level.tip.startswith(KINDS[newcomer].name)


@settings(max_examples=10)
@given(st.integers(-MOST_SEED, MOST_SEED), st.integers(1, 70) | st.just(999))
def test_any_stage_is_sound_and_can_be_saved(seed, depth):
    level = endless_level(seed, depth)
    saved = read_level(write_level(level))
    stage = saved.build()
    assert (saved.rows, saved.seed) == (level.rows, seed)
    assert all(len([*stage.around(stage.cell_of(m))]) < 8 for m in stage.monsters)
    assert level.height < level.width <= 24
    assert all(cast(level).count(symbol) <= 1 for symbol in LONERS)
