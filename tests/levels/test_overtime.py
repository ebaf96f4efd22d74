"""Overtime deals fair stages that get harder, and the same ones for everybody."""

from dataclasses import replace
from itertools import pairwise
from zlib import crc32

import pytest

from warehouse.levels import read_level, write_level
from warehouse.levels.format.headers import MOST_SEED
from warehouse.levels.generate.overtime import overtime_level
from warehouse.levels.generate.overtime.floor_plan import mirrored, turned
from warehouse.levels.generate.overtime.twists import PLAIN, TWISTS
from warehouse.levels.level import ZONES
from warehouse.rules import flood
from warehouse.ui.play.story.cutscene import boss_of

RUN = [overtime_level(1, depth) for depth in range(1, 31)]
ODD_DEALS = [
    overtime_level(seed, depth, twist)
    for twist in (PLAIN, *TWISTS)
    for seed, depth in ((-MOST_SEED, 1), (0, 10), (MOST_SEED, 999))
]


def reach(level, barriers):
    floor = set(level.cells(set("".join(level.rows)) - set(barriers)))
    return floor, set(flood(next(level.cells("@")), floor.__contains__))


def test_a_seed_deals_the_same_run_on_every_machine():
    deals = [(level.rows, level.seed, level.waves) for level in RUN]
    assert crc32(repr(deals).encode()) == 3127846069


def test_a_run_goes_round_the_zones_with_a_boss_on_every_fifth_stage():
    assert [level.zone for level in RUN[::5]] == [*ZONES, ZONES[0]]
    assert [depth for depth, level in enumerate(RUN, 1) if boss_of(level)] == [*range(5, 31, 5)]


def test_no_job_or_map_comes_twice_in_one_round():
    assert len({level.title for level in RUN[:25]}) == len({level.rows for level in RUN[:25]}) == 25
    assert overtime_level(2, 1).rows != RUN[0].rows


def test_stages_get_quicker_and_more_crowded():
    for earlier, later in pairwise(overtime_level(1, depth) for depth in (5, 15, 30)):
        assert later.delay < earlier.delay
        assert later.nest_time < earlier.nest_time
    first, last = (overtime_level(1, depth).build().goal.monsters_to_come for depth in (5, 55))
    assert last > 5 * first


def test_all_the_floor_can_be_reached_and_a_plate_with_the_gates_shut():
    for level in RUN + ODD_DEALS:
        floor, reached = reach(level, "#=")
        assert floor == reached
        assert not any(level.cells("|")) or set(level.cells("!")) & reach(level, "#=|")[1]
        assert len(list(level.cells("$%"))) > len(floor) / 5


@pytest.mark.parametrize("players", [1, 2])
def test_nobody_is_bitten_in_three_seconds(players):
    for level in RUN + ODD_DEALS:
        stage = replace(level, players=players, moves=((),) * 30).simulate()
        assert (stage.lives, len(stage.kills)) == (players * level.lives, 0)


def test_any_stage_can_be_saved():
    for level in ODD_DEALS:
        assert read_level(write_level(level)) == level


@pytest.mark.parametrize("twist", TWISTS, ids=lambda twist: twist.name)
def test_each_twist_changes_the_run(twist):
    assert overtime_level(1, 2, twist) != RUN[1] or twist.lives != PLAIN.lives


def test_belts_and_places_turn_with_their_drawing():
    assert turned(("n>", "#^"), 1) == ("#e", ">v")
    assert mirrored(("e>^",)) == ("^<w",)
