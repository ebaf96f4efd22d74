"""How far a player has come, and what that adds up to."""

import pytest

from tests.modes.playing import play
from warehouse import read_level
from warehouse.levels.packs import all_packs
from warehouse.modes import Session
from warehouse.modes.figures import Totals, monsters_down
from warehouse.modes.own import OwnLevelMode
from warehouse.modes.progress import SKIPPED, Progress, stars_held
from warehouse.profile import Result
from warehouse.rules import Cause

SIEGE = all_packs()["siege"]
WIN = Result(1, 0, 5000, True, "")


def test_skipped_levels_come_back_when_no_other_is_left(profile):
    for level_id in SIEGE.level_ids:
        assert Progress(SIEGE, profile).next_id == level_id
        profile.record_result(level_id, SKIPPED if level_id == "siege/04" else WIN)
    assert Progress(SIEGE, profile).next_id == "siege/04"
    profile.record_result("siege/04", WIN)
    assert Progress(SIEGE, profile).next_id is None


def test_a_skip_never_replaces_a_win(profile):
    profile.record_result("siege/01", WIN)
    profile.record_result("siege/01", SKIPPED)
    assert Progress(SIEGE, profile).wins == {"siege/01": WIN}


@pytest.mark.parametrize(
    ("header", "stars", "ticks", "held"),
    [
        ("format: 2\nchallenge: pinch 2", 1, 9, "*--"),
        ("format: 2\nchallenge: pinch 2", 2, 10, "**-"),
        ("format: 2\nchallenge: pinch 2", 2, 11, "*-*"),
        ("format: 2\nchallenge: pinch 2", 3, 11, "***"),
        ("format: 1", 2, 10, "*-*"),
        ("format: 1", 2, 11, "**-"),
    ],
)
def test_a_result_tells_which_stars_it_holds(header, stars, ticks, held):
    level = read_level(f"{header}\npar: 10\n@F")
    assert stars_held(level, Result(stars, 0, ticks, False, "")) == [s == "*" for s in held]


def test_a_win_with_no_points_is_kept_but_is_no_new_best(profile):
    level = read_level("bomb-time: 30\n@......#..T")
    session = Session(profile, OwnLevelMode(level))
    play(session, ".*60")
    assert (profile.results()[session.mode.result_id].points, session.is_best) == (0, False)


@pytest.mark.parametrize(("boss", "left"), [("Q", [1, 1, 0]), ("L", [2, 1, 0])])
def test_a_wounded_boss_is_not_down(boss, left):
    stage = read_level(f"format: 2\n@...{boss}...").build()
    for to_go in left:
        stage.monsters[0].die(stage, Cause.TRAPPED)
        assert (monsters_down(stage), stage.monsters_left) == (0 if to_go else 1, to_go)


def test_waves_are_still_to_go():
    assert read_level("format: 2\nwave: clear GG\n@..M./").build().monsters_left == 3


def test_totals_come_from_the_replays_and_outlast_one_that_cannot_be_read():
    bitten = "format: 2\nmoves: E\n@M.."
    pinches = "format: 2\ndelay: 99\nmoves: E\n@$GG#"
    wins = [
        Result(3, 100, 10, False, pinches),
        Result(1, 20, 5, True, bitten),
        Result(2, 3, 1, False, "format: 99\n@"),
    ]
    totals = Totals()
    list(totals.add_up(wins))
    assert (totals.stars, totals.assisted_stars, totals.points, totals.ticks) == (6, 1, 123, 16)
    assert (totals.pinches, totals.best_multiplier, totals.lives_lost) == (2, 2, 1)
