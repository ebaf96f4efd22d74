"""What carries through a run of Overtime, and what the daily run remembers."""

import json
from dataclasses import replace
from datetime import date, timedelta

import pytest

from tests.modes.playing import lose, win
from warehouse.levels.generate.overtime.twists import TWISTS
from warehouse.modes import Session
from warehouse.modes.overtime import DailyMode, OvertimeMode
from warehouse.modes.overtime.daily import Diary
from warehouse.modes.overtime.mode import MARKS, MOST_HELD, STARS_A_LIFE, Report
from warehouse.rules import UPGRADES

DAY = date(2031, 2, 7)
FULL = tuple(UPGRADES)[:MOST_HELD]


def daily(profile, day=DAY):
    return Session(profile, DailyMode.of(day, 1))


def test_a_win_carries_lives_and_score_and_its_stars_may_buy_a_life(profile):
    session = Session(profile, OvertimeMode(1, 7, lives=2, spare_stars=STARS_A_LIFE - 1))
    points = win(session)
    session.advance()
    mode = session.mode
    assert (mode.depth, mode.lives, mode.choices, session.score.banked) == (2, 3, 1, points)
    assert mode.spare_stars == mode.ratings[0] - 1
    assert profile.top_ten("overtime")[0].points == points


def test_a_card_goes_into_the_next_stage_and_is_not_offered_again():
    mode = OvertimeMode(1, 7, choices=MOST_HELD)
    while mode.choices:
        assert len({offer.gain for offer in mode.offers} - set(mode.upgrades)) == 3
        mode = mode.taking(mode.offers[0])
    fitted = mode.load_level().build().upgrades
    assert {upgrade.word for upgrade in fitted} == set(mode.upgrades)
    assert len(mode.upgrades) == MOST_HELD


def test_a_full_forklift_swaps_or_takes_stars():
    mode = OvertimeMode(1, 7, upgrades=FULL, choices=1)
    swap, _, pay = mode.offers
    assert set(mode.taking(swap).upgrades) ^ set(FULL) == {swap.gain, swap.loss}
    assert mode.taking(pay) == replace(mode, choices=0, spare_stars=pay.stars)


def test_glue_is_not_offered_when_every_floor_is_ice():
    days = (DailyMode.of(DAY + timedelta(days), 1) for days in range(len(TWISTS)))
    for mode in days:
        offered = {o.gain for depth in range(1, 40) for o in replace(mode, depth=depth).offers}
        assert ("glue" in offered) == (mode.name != "Black Ice")


def test_each_day_has_another_twist():
    days = [DAY + timedelta(days) for days in range(len(TWISTS))]
    modes = [DailyMode.of(day, 1) for day in days]
    assert [mode.day for mode in modes] == days
    assert {(mode.twist, mode.lives, mode.choices) for mode in modes} == {
        (twist, twist.lives, twist.gifts) for twist in TWISTS
    }


def test_only_the_first_run_of_a_day_counts_and_only_until_it_is_lost(profile):
    first = daily(profile)
    points = win(first)
    lose(daily(profile))
    first.advance()
    lose(first)
    kept = Diary(profile).reports
    assert not first.undo(1)
    profile.settings.daily_take_back = True
    assert first.undo(1)
    first.score.assist()
    lose(first)
    assert Diary(profile).reports == kept
    assert (kept[DAY].depth, kept[DAY].points, kept[DAY].is_final) == (2, points, True)


@pytest.mark.parametrize(("today", "streak"), [(-9, 0), (-1, 2), (0, 3), (1, 3), (2, 0)])
def test_the_streak_lasts_through_the_next_day_whatever_the_clock_once_said(profile, today, streak):
    for days in (-4, -2, -1, 0, 400):
        lose(daily(profile, DAY + timedelta(days)))
    assert Diary(profile).streak(DAY + timedelta(today)) == streak


@pytest.mark.parametrize(
    "change", [{"points": "many"}, {"ratings": [9]}, {"wings": 2}, "[" * 5000], ids=range(4)
)
def test_a_day_that_cannot_be_shown_is_passed_over(profile, change):
    lose(daily(profile))
    stored = json.loads(profile.dailies()[str(DAY)])
    profile.keep_daily(str(DAY), change if isinstance(change, str) else json.dumps(stored | change))
    assert Diary(profile).reports == {}


def test_a_report_is_a_few_short_lines():
    lost, _, two, three = MARKS
    report = Report("Overtime, seed 7", 12, [3] * 10 + [2, 0], 48200, True, run_id=1)
    assert report.text().splitlines() == [
        "Warehouse Wars: Overtime, seed 7",
        "Stage 12, 48,200 points, assisted",
        three * 10,
        two + lost,
    ]
