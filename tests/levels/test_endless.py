"""Endless deals fair stages that get harder, and the same ones for everybody."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.cast import CAST
from warehouse.levels import read_level, write_level
from warehouse.levels.format.headers import MOST_SEED
from warehouse.levels.generate.endless import DEBUTS, LONERS, endless_level
from warehouse.rules import KINDS, Monster


def cast(level):
    return [monster.symbol for monster in level.build().monsters]


def box_share(level):
    return len(list(level.cells("$"))) / (level.width * level.height)


def test_a_seed_and_depth_name_one_stage():
    assert endless_level(7, 12) == endless_level(7, 12)
    stages = {endless_level(seed, depth).rows for seed in (-1, 0, 1) for depth in (1, 998, 999)}
    assert len(stages) == 9


def test_the_cast_varies_from_seed_to_seed():
    assert len({"".join(sorted(cast(endless_level(seed, 15)))) for seed in range(5)}) > 3


def test_the_first_stage_is_gentle():
    level = endless_level(3, 1)
    (monster,) = level.build().monsters
    assert type(monster) is Monster
    assert monster.delay > Monster.delay
    assert box_share(level) == pytest.approx(0.4, abs=0.01)


def test_stages_grow_and_get_more_crowded_and_barer():
    levels = [endless_level(3, depth) for depth in (1, 8, 20)]
    for measure in (lambda x: x.width, lambda x: len(cast(x)), lambda x: -box_share(x)):
        first, second, third = map(measure, levels)
        assert first < second < third


def test_monsters_get_quicker():
    assert all(m.delay < type(m).delay for m in endless_level(3, 30).build().monsters)


def test_every_built_in_kind_has_a_debut():
    assert set(CAST) <= set(DEBUTS) <= KINDS.keys()


@pytest.mark.parametrize(("depth", "newcomer"), list(enumerate(DEBUTS, 1)))
def test_each_depth_introduces_one_kind(depth, newcomer):
    level = endless_level(5, depth)
    assert set(cast(level)) - set(DEBUTS[: depth - 1]) == {newcomer}
    assert level.tip.startswith(KINDS[newcomer].name)


@settings(max_examples=25, derandomize=True, deadline=None, database=None)
@given(st.integers(-MOST_SEED, MOST_SEED), st.integers(1, 70) | st.just(999))
def test_any_stage_is_sound_and_can_be_saved(seed, depth):
    level = endless_level(seed, depth)
    saved = read_level(write_level(level))
    stage = saved.build()
    assert (saved.rows, saved.seed) == (level.rows, seed)
    assert all(
        any(actor is None for actor in stage.around(stage.cell_of(m))) for m in stage.monsters
    )
    assert level.height < level.width <= 24
    assert all(cast(level).count(symbol) <= 1 for symbol in LONERS)
