"""The cards between stages, the end of a run, and the daily run's box."""

from datetime import date, timedelta
from functools import partial
from unittest.mock import Mock

import pytest

from tests.modes.playing import lose, win
from tests.modes.test_overtime import win_at_once
from tests.ui.test_legibility import faults_of
from warehouse.modes import Session
from warehouse.modes.overtime import DailyMode, OvertimeMode
from warehouse.modes.overtime.forklifts import Best, Garage
from warehouse.modes.overtime.mode import CARDS
from warehouse.ui import sdl
from warehouse.ui.board.figures import icon_for
from warehouse.ui.home.overtime import OvertimeScene
from warehouse.ui.play.overtime.choice import Card, lives_earned
from warehouse.ui.play.start import start
from warehouse.ui.zones import ZONES

AT_THE_CARDS = OvertimeMode(1, 7, depth=2, choices=1)
DAY = date(2031, 2, 7)


@pytest.fixture
def today(monkeypatch):
    """The date as Overtime's page sees it. Set `return_value` to change it."""
    monkeypatch.setattr("warehouse.ui.home.overtime.date", calendar := Mock())
    calendar.today.return_value = DAY
    return calendar.today


def labels(user):
    return [button.label for button in user.scene.menu.buttons]


def end_run(user):
    lose(user.scene.session)
    user.wait(3, frame=0.5)
    assert user.screen == "RunSummary"


@pytest.mark.parametrize(("by", "card"), [("keys", 0), ("mouse", 2)])
def test_a_card_can_be_taken_but_not_by_a_key_meant_for_the_last_screen(user, by, card):
    start(user.app, AT_THE_CARDS)
    user.tap("return", "space")
    user.wait(2, frame=0.5)
    assert user.screen == "UpgradeChoice"
    if by == "keys":
        user.tap("left", "return")
    else:
        user.click(user.scene.menu.buttons[card].rect.center)
    assert user.scene.game.level.upgrades == (AT_THE_CARDS.offers[card],)


@pytest.mark.parametrize(
    ("depth", "spare_stars", "reasons"),
    [(4, 11, []), (4, 12, ["15 stars"]), (5, 0, ["the boss"]), (5, 14, ["the boss", "15 stars"])],
)
def test_the_cards_give_a_reason_for_each_life_that_was_won(user, depth, spare_stars, reasons):
    mode = OvertimeMode(1, 7, depth=depth, spare_stars=spare_stars)
    win_at_once(session := Session(user.app.profile, mode))
    session.advance()
    assert lives_earned(session.mode) == reasons
    assert session.mode.lives == mode.lives + len(reasons)


def test_a_run_that_starts_after_a_boss_has_won_no_life():
    assert not lives_earned(OvertimeMode(1, 7, depth=21, choices=2))


@pytest.mark.parametrize(("spare_stars", "is_a_life"), [(0, False), (14, True)])
def test_a_risk_says_what_it_pays(user, spare_stars, is_a_life):
    start(user.app, OvertimeMode(1, 7, depth=3, choices=1, spare_stars=spare_stars))
    risk = user.scene.menu.buttons[-1]
    assert risk.terms.startswith(f"Pays {CARDS[risk.key].stars} stars")
    assert ("extra life" in risk.terms) == is_a_life


@pytest.mark.parametrize("depth", [3, 6])
def test_a_card_names_the_upgrades_that_it_displaces_whether_lent_or_kept(depth):
    mode = OvertimeMode(1, 7, depth=depth, choices=1, upgrades=("snap", "horn", "hook"))
    card = Card(Mock(), "magnet", mode, Mock(), Mock())
    assert card.terms == "In place of Snap trap and Air horn"


def test_every_card_fits_in_larger_text_with_its_terms(user):
    user.app.settings.large_text = user.app.settings.high_contrast = True
    start(user.app, AT_THE_CARDS)
    place, zone = user.scene.menu.focused.rect, next(iter(ZONES.values()))
    mode = OvertimeMode(1, 7, depth=3, choices=1, spare_stars=14, upgrades=("rampage", "horn"))
    for key in CARDS:
        draw = partial(Card(place, key, mode, zone, Mock()).draw, focused=True)
        assert not faults_of(draw, user.app.window.canvas.legibility), key


def test_escape_is_no_way_round_the_cards(user):
    start(user.app, AT_THE_CARDS)
    user.tap("escape", "escape")
    assert user.screen == "UpgradeChoice"
    user.tap("escape")
    user.choose("Exit")
    assert not user.app.scenes


def test_a_boss_comes_on_after_the_cards(user):
    start(user.app, OvertimeMode(1, 7, depth=10, choices=1))
    user.wait(1, frame=0.5)
    user.tap("return")
    assert user.scene.boss.name == "Serpent"


@pytest.mark.parametrize(("key", "is_same"), [("return", False), ("r", True)])
def test_one_key_begins_another_run(user, key, is_same):
    start(user.app, OvertimeMode(1, -7, depth=3, upgrades=("horn",)))
    end_run(user)
    user.tap(key)
    mode = user.scene.session.mode
    assert (mode, mode.seed == -7) == (OvertimeMode(1, mode.seed), is_same)


def test_a_won_run_has_an_ending_and_its_figures_and_may_go_on(user):
    start(user.app, OvertimeMode(1, 7, depth=25, ratings=(2,) * 24, ticks=9000))
    user.tap("return")
    win_at_once(user.scene.session)
    user.wait(6, frame=0.5)
    assert ("clock", "Time", "15:00") in user.scene.figures()
    user.choose("Clock off")
    user.wait(1, frame=0.5)
    user.tap("r")
    assert labels(user)[:2] == ["Keep going", "New run: Late shift"]
    user.choose("Keep going")
    assert (user.screen, user.app.scenes[-2].session.mode.depth) == ("UpgradeChoice", 26)


def test_the_keys_choose_an_open_forklift_and_its_shift_but_no_locked_one(user):
    Garage(user.app.profile).note("ironclad", Best(1, 25))
    user.app.push(OvertimeScene(user.app))
    assert "Early shift" not in labels(user)
    user.choose("Ironclad")
    user.choose("Dozer")
    user.focus("Night shift")
    user.tap("left")
    user.choose("New run")
    mode = user.scene.session.mode
    assert (mode.forklift, mode.shift, mode.lives, mode.held) == ("ironclad", 1, 1, ("airbag",))
    assert icon_for(user.scene.game.stage.players[0]) == "player_ironclad"


def test_the_last_life_can_be_taken_back(user):
    start(user.app, OvertimeMode(1, 7))
    user.tap("up")
    end_run(user)
    user.choose("Take it back")
    assert user.scene.session.score.assisted


def test_the_daily_result_can_be_copied_at_the_end_and_later(user, today):
    mode = DailyMode.of(DAY, 1)
    start(user.app, mode)
    end_run(user)
    user.choose("Copy result")
    text = sdl.clipboard_text()
    assert text.splitlines()[::3] == [
        f"Warehouse Wars: Daily run {DAY}, {mode.name}",
        "1-day streak",
    ]
    sdl.copy_text("something else")
    user.app.push(OvertimeScene(user.app))
    user.choose("Copy result")
    assert sdl.clipboard_text() == text


@pytest.mark.parametrize(
    ("is_practice", "has_asked"), [(False, False), (True, False), (False, True)]
)
def test_a_loss_that_counts_is_taken_back_only_if_settings_allow_it(user, is_practice, has_asked):
    user.app.settings.daily_take_back = has_asked
    if is_practice:
        lose(Session(user.app.profile, DailyMode.of(DAY, 1)))
    game = start(user.app, DailyMode.of(DAY, 1)).game
    end_run(user)
    assert ("Take it back (U)" in labels(user)) == (is_practice or has_asked)
    user.tap("u")
    assert game.is_over != (is_practice or has_asked)


def test_a_second_daily_run_is_called_practice_and_leaves_the_one_that_counts(user, today):
    win(Session(user.app.profile, DailyMode.of(DAY, 1)))
    (counted,) = user.app.profile.saved_games()
    user.app.push(OvertimeScene(user.app))
    user.choose("Daily run")
    assert labels(user) == ["Continue it", "Keep it, and practise", "Back"]
    user.choose("Keep it")
    user.tap("d", "escape")
    user.leave()
    practice, *others = user.app.profile.saved_games()
    assert (practice.detail[:8], others) == ("Practice", [counted])


def test_the_page_turns_to_the_new_day_at_midnight(user, today):
    win(Session(user.app.profile, DailyMode.of(DAY, 1)))
    user.app.push(OvertimeScene(user.app))
    today.return_value += timedelta(1)
    user.frame()
    assert "Copy result" not in labels(user)
    user.choose("Daily run")
    assert user.app.scenes[1].session.mode.day == DAY + timedelta(1)
