"""Overtime deals fair stages, the same ones for everybody, and its tips are true."""

from dataclasses import replace
from zlib import crc32

import pytest

from tests.modes.playing import winning_moves
from warehouse.levels import read_level, write_level
from warehouse.levels.format.headers import MOST_SEED
from warehouse.levels.generate.overtime import overtime_level
from warehouse.levels.generate.overtime.drawings import SHAPES
from warehouse.levels.generate.overtime.jobs import DEPARTMENTS, TIPS
from warehouse.levels.generate.overtime.twists import FAVOURS, PLAIN, RISKS, SHIFTS, TWISTS
from warehouse.rules import PATTERN_BOSSES, State, flood, neighbours
from warehouse.ui.play.story.cutscene import boss_of

RUN = [overtime_level(1, depth) for depth in range(1, 31)]
JOBS = [level for level in RUN if not boss_of(level)]
HARDEST = sum(SHIFTS, RISKS[0] + RISKS[2])
ODD_DEALS = [
    overtime_level(seed, depth, twist)
    for twist in (HARDEST, *TWISTS)
    for seed, depth in ((-MOST_SEED, 1), (0, 10), (MOST_SEED, 999))
]


def reach(level, barriers):
    floor = set(level.cells(set("".join(level.rows)) - set(barriers)))
    return floor, set(flood(next(level.cells("@")), floor.__contains__))


def test_a_seed_deals_the_same_run_on_every_machine():
    deals = [(level.rows, level.seed, level.waves) for level in JOBS]
    assert crc32(repr(deals).encode()) == 2538534739


def test_a_run_goes_round_the_zones_with_a_pattern_boss_on_every_fifth_stage():
    assert [level.zone for level in RUN[::5]] == [*DEPARTMENTS, "goods-in"]
    assert [depth for depth, level in enumerate(RUN, 1) if boss_of(level)] == [*range(5, 31, 5)]
    assert {boss_of(level) for level in RUN[4::5]} == set(PATTERN_BOSSES.values())


def test_no_job_comes_twice_in_one_round_and_every_shape_comes():
    assert len({level.title for level in RUN[:25]}) == 25
    assert len({frozenset(level.cells("#")) for level in JOBS}) >= len(SHAPES)
    assert overtime_level(2, 1).rows != RUN[0].rows


def test_stages_get_quicker_and_after_the_win_more_crowded():
    first, middle, late = (overtime_level(1, depth) for depth in (1, 21, 71))
    assert first.delay > middle.delay > late.delay
    assert len(late.waves) > 3 * len(middle.waves)


def test_every_stage_has_boxes_to_spare_and_all_its_floor_in_reach():
    for level in RUN + ODD_DEALS:
        floor, reached = reach(level, "#=|")
        assert floor == reached
        assert len(list(level.cells("$%"))) - len(list(level.cells("="))) > len(floor) / 5
        assert level.pull
        assert level.live_traps


def test_no_door_is_dealt_shut_or_in_a_nook():
    for level in JOBS + [level for level in ODD_DEALS if not boss_of(level)]:
        _, reached = reach(level, "#=|$%")
        assert min(len(reached.intersection(neighbours(door))) for door in level.doors) >= 5


def test_every_monster_is_dealt_with_a_free_cell_ahead():
    for level in JOBS:
        for cell, setup in level.setups.items():
            assert cell.step(setup.heading) in reach(level, "#=|$%")[0]


def test_boxes_that_are_jammed_against_the_walls_can_be_brought_back():
    rows = ("O.....", "..@...", "......", "$$...$")
    jammed = replace(RUN[0], rows=rows, setups={}, waves=(), nest_time=9999)
    line = winning_moves(jammed)
    assert jammed.with_moves(line).simulate().state is State.WON
    assert replace(jammed, pull=False).with_moves(line).simulate().state is State.PLAYING


@pytest.mark.parametrize("players", [1, 2])
def test_nobody_is_bitten_in_three_seconds(players):
    for level in RUN + ODD_DEALS:
        stage = replace(level, players=players, moves=((),) * 30).simulate()
        assert (stage.lives, len(stage.kills)) == (players * level.lives, 0)


def test_any_stage_can_be_saved():
    for level in ODD_DEALS:
        assert read_level(write_level(level)) == level


@pytest.mark.parametrize("twist", TWISTS + SHIFTS[1:] + FAVOURS + RISKS, ids=lambda t: t.name)
def test_each_twist_changes_the_run(twist):
    whole = twist if twist in TWISTS else PLAIN + twist
    assert overtime_level(1, 2, whole) != RUN[1] or twist.lives


def played(text):
    return read_level("format: 3\npull: yes\ntrap-time: 2\n" + text.replace(";", "\n")).simulate()


def is_won(text):
    stage = played(text)
    return stage.state is State.WON and not stage.bites


def shows(text):
    return ";".join(played(text).rows())


CLAIMS = {
    "row": lambda: is_won("moves: E .*3;@$$$.C"),
    "pull": lambda: shows("moves: ~E;$@..#.M") == ".$@.#.M",
    "edge": lambda: is_won("moves: W .*3;C.$@;$$..;...."),
    "glue": lambda: (
        not played("delay: 1;lives: 9;moves: .*12;.....;@..%C;.....").monsters[0].stuck_to
        and played("moves: E;.....;.@%C.;.....").monsters[0].stuck_to
    ),
    "flee": lambda: is_won("delay: 4;moves: .*8 E E E .*3;@$.A.."),
    "pinch": lambda: is_won("moves: E .;@$GGG#;......"),
    "jelly": lambda: is_won("moves: E .;@$S#;...."),
    "shard": lambda: is_won("moves: E .;@F.;..."),
    "watch": lambda: (
        played("moves: .;@..W;....").monsters[0].is_alert
        and not played("moves: .;@$.W;....").monsters[0].is_alert
    ),
    "nest": lambda: "G" in shows("moves: .*52;@$..O") and is_won("moves: E E .*3;@$..O"),
    "belt": lambda: is_won("delay: 99;under 1,0: >;moves: .*30;@$>>C"),
    "ice": lambda: is_won("delay: 99;moves: E .*9;@$~~~~C"),
    "mimic": lambda: (
        shows("heading: E;moves: .*60;@#D...") == "@#D..." != shows("heading: E;moves: .*66;@#D...")
    ),
    "pit": lambda: is_won("moves: E .*3;====;@$.C;===="),
    "blast": lambda: shows("moves: E .*3;@$.X") == ".@..",
    "gate": lambda: (
        is_won("moves: .*3;@!|C") and played("delay: 99;moves: E .*3;@!|C").state is State.PLAYING
    ),
    "brute": lambda: "$U" in shows("delay: 1;moves: .*4;@...$U")[:5] and is_won("moves: .*3;@.$$U"),
    "crowd": lambda: is_won("moves: E .*3;@$.CCC"),
}


@pytest.mark.parametrize("tip", TIPS)
def test_every_tip_is_true(tip):
    assert CLAIMS[tip]()
