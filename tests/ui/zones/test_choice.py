"""Which zone a level is set in."""

from dataclasses import replace

import pytest

from warehouse import read_level
from warehouse.levels import level as levels
from warehouse.levels.catalog import built_in
from warehouse.levels.format.writer import save_level
from warehouse.levels.packs import level_ids
from warehouse.ui.zones import ZONES, zone_of


def test_every_zone_that_a_level_may_name_has_a_look():
    assert tuple(ZONES) == levels.ZONES


@pytest.mark.parametrize("key", ZONES)
def test_a_level_gets_the_zone_that_it_names(key):
    assert zone_of(read_level(f"format: 2\nzone: {key}\n\n@$M")) == ZONES[key]


@pytest.mark.parametrize("pack", ["campaign", "puzzles"])
def test_the_older_packs_travel_through_the_zones_in_order(pack):
    unnamed = [level for level in map(built_in, level_ids(pack)) if not level.zone]
    keys = [zone_of(level).key for level in unnamed]
    assert keys == sorted(keys, key=list(ZONES).index)
    assert set(keys) == set(ZONES)


@pytest.mark.parametrize("name", ["classic", "endless/4", "campaign/21", "puzzles/20"])
def test_a_saved_replay_looks_like_its_game(name, tmp_path):
    level = built_in(name, seed=7)
    save_level(level.recording([()] * 3), tmp_path / "replay.txt")
    assert zone_of(read_level((tmp_path / "replay.txt").read_text("utf-8"))) == zone_of(level)


def test_dealt_stages_visit_every_zone():
    assert {zone_of(built_in("classic", seed)).key for seed in range(1, 6)} == set(ZONES)


def test_painting_a_map_does_not_change_its_zone():
    level = read_level("title: Mine\n\n@.M")
    assert len({zone_of(replace(level, rows=(f"@{'$' * n}M",))) for n in range(20)}) == 1


def test_a_level_keeps_its_zone_when_it_takes_its_name_from_its_file():
    level = read_level("@.M")
    assert {zone_of(replace(level, title=name)) for name in "abcdef"} == {zone_of(level)}


def test_no_puzzle_demo_or_dealt_stage_is_dark():
    levels = [*map(built_in, level_ids("puzzles") + level_ids("showcase"))]
    levels += [replace(levels[0], zone="basement")]
    levels += [built_in("classic", seed) for seed in range(5)]
    assert not any(zone_of(level).is_dark for level in levels)


def test_the_basement_of_each_campaign_is_dark():
    assert zone_of(built_in("siege/21")).is_dark
    assert zone_of(built_in("campaign/21")).is_dark


def test_a_level_is_not_dark_for_sharing_the_title_of_one_that_is():
    title = built_in("campaign/21").title
    assert not zone_of(read_level(f"title: {title}\n\n@$M")).is_dark
