"""What carries through a run of Overtime, and what the daily run remembers."""

import json
from dataclasses import replace
from datetime import date, timedelta

import pytest

from tests.modes.playing import continued, lose, play, win
from warehouse.levels import read_level
from warehouse.levels.generate.overtime.twists import TWISTS
from warehouse.modes import Session
from warehouse.modes.overtime import DailyMode, OvertimeMode
from warehouse.modes.overtime.daily import Diary
from warehouse.modes.overtime.forklifts import FORKLIFTS, Best, Garage
from warehouse.modes.overtime.mode import HAND, MARKS, STARS_A_LIFE, Report, rivals
from warehouse.rules import LIVES, UPGRADES, Cause, ChasingMonster, Kill, State

DAY = date(2031, 2, 7)


def win_at_once(session):
    session.game.stage.state = State.WON
    session.finish()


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


def cards_through(mode, place):
    """Yield each stage of a run after its card, always taking the one in the same place."""
    for depth in range(2, 31):
        mode = replace(mode, depth=depth, choices=1, card="")
        assert len(set(mode.offers)) == HAND
        yield (mode := mode.taking(mode.offers[place]))


@pytest.mark.parametrize("forklift", FORKLIFTS)
def test_upgrades_come_from_the_deck_stay_for_good_and_never_meet_their_rivals(forklift):
    before = start = OvertimeMode(1, 7, forklift=forklift)
    for mode in cards_through(start, 0):
        level = mode.load_level()
        assert all(word in mode.held or rivals(word, mode.held) for word in before.held)
        assert mode.held == before.held or mode.depth in (2, 6, 11, 16, 21, 26)
        assert {*start.held} <= {*mode.held} <= {*start.held, *start.deck}
        assert mode.card in level.upgrades or mode.card not in UPGRADES
        assert not any(rivals(word, level.upgrades) for word in level.upgrades)
        assert level.forklift == forklift
        before = mode
    assert len(mode.held) > 2


def test_a_saved_run_and_its_replay_keep_the_forklift_the_shift_and_the_card(profile):
    mode = OvertimeMode(1, 7, 3, upgrades=("snap",), forklift="dozer", shift=2, card="spark")
    play(session := Session(profile, mode), "N .*20 ~S")
    session.save()
    assert continued(profile).mode == mode
    replay = read_level(profile.last_game)
    assert (replay.forklift, replay.upgrades, replay.teleports) == ("dozer", ("ram", "spark"), 0)
    assert replay.simulate().rows() == session.game.stage.rows()


def test_a_boss_always_pays_three_upgrades_and_one_may_take_the_place_of_its_rivals():
    for seed in range(20):
        held = tuple(OvertimeMode(1, seed).deck[:4])
        assert len(UPGRADES.keys() & OvertimeMode(1, seed, 21, upgrades=held).offers) == HAND
    mode = OvertimeMode(1, 7, 11, upgrades=("snap", "ram", "horn"), choices=1)
    assert mode.taking("magnet").held == ("ram", "magnet")


def test_two_runs_have_different_decks():
    first, second = (set(OvertimeMode(1, seed).deck) for seed in (1, 2))
    assert first != second
    assert first < set(UPGRADES)


def test_no_upgrade_is_on_loan_twice_running():
    for seed in range(20):
        loans = [OvertimeMode(1, seed, depth, choices=1).offers[0] for depth in range(7, 11)]
        assert len(UPGRADES.keys() & loans) == 4


def test_a_risk_pays_stars_and_lasts_one_stage(profile):
    plain = OvertimeMode(1, 7, depth=3, choices=1)
    risky = plain.taking("Flat battery")
    assert (risky.spare_stars, risky.load_level().teleports) == (2, 0)
    win(session := Session(profile, risky))
    session.advance()
    assert session.game.level.teleports == 3


def test_the_fifth_boss_wins_the_run_opens_a_shift_and_is_not_the_end(profile):
    session = Session(profile, OvertimeMode(1, 7, depth=25, ratings=(1,) * 24))
    assert [*Garage(profile).bests[""].open_shifts] == [0]
    win_at_once(session)
    assert session.mode.report(session.game.stage, session.score).is_won
    assert Garage(profile).bests == {"": Best(0, 25), "dozer": Best()}
    assert [*Garage(profile).bests[""].open_shifts] == [0, 1]
    session.advance()
    assert (session.mode.depth, session.mode.lives) == (26, LIVES + 1)


def test_each_forklift_keeps_its_own_best_by_shift_and_then_by_stages(profile):
    for shift, cleared in ((0, 9), (1, 2), (0, 20), (1, 1), (2, 0)):
        mode = OvertimeMode(1, 7, 3, ratings=(1,) * cleared, forklift="dozer", shift=shift)
        lose(Session(profile, mode))
    assert Garage(profile).bests == {"": Best(), "dozer": Best(1, 2)}


def test_forklifts_are_opened_by_what_the_player_does(profile):
    lose(Session(profile, OvertimeMode(1, 7, depth=5, ratings=(3, 3))))
    assert [*Garage(profile).bests] == [""]
    session = Session(profile, OvertimeMode(1, 7, depth=3, ratings=(3, 3)))
    session.game.stage.kills += [Kill(1, Cause.TRAPPED, 250, ChasingMonster)] * 2
    win_at_once(session)
    assert {*Garage(profile).bests} == {"", "courier", "ironclad"}
    assert len(profile.notices) == 2


@pytest.mark.parametrize("text", ["[9, 1]", "[1e999, 1]", "null", "[" * 5000], ids=range(4))
def test_a_damaged_best_leaves_the_forklift_open(profile, text):
    profile.keep_fact("forklift", "dozer", text)
    assert Garage(profile).bests["dozer"] == Best()


def test_glue_is_not_offered_when_every_floor_is_ice():
    days = [DailyMode.of(DAY + timedelta(days), 1) for days in range(5 * len(TWISTS))]
    assert {mode.name for mode in days if "glue" in mode.deck} == {t.name for t in TWISTS[1:]}


def test_each_day_has_another_twist():
    days = [DAY + timedelta(days) for days in range(len(TWISTS))]
    modes = [DailyMode.of(day, 1) for day in days]
    assert [mode.day for mode in modes] == days
    assert {(mode.twist, mode.lives, mode.choices) for mode in modes} == {
        (twist, LIVES + twist.lives, twist.gifts) for twist in TWISTS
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
