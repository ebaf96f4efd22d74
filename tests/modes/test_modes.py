"""Each mode's rules, and saving a run."""

import pytest

from tests.modes.playing import continued, lose, play, win, winning_moves
from warehouse.levels import catalog
from warehouse.modes import Session, mode_of


@pytest.mark.parametrize(("level_id", "seed"), [("campaign/05", None), ("endless/1", 42)])
def test_a_saved_run_goes_on_the_same_and_keeps_its_one_line(profile, level_id, seed):
    first = Session(profile, mode_of(level_id, 1, seed))
    first.score.assist()
    win(first)
    first.advance()
    first.end_bonus_round(1)
    moves = winning_moves(first.game.level)
    play(first, moves[:5])
    first.save()
    second = continued(profile)
    for session in (first, second):
        play(session, moves[5:])
        session.advance()
    assert (second.mode, second.score) == (first.mode, first.score)
    assert second.game.level == first.game.level
    (line,) = profile.top_ten(first.mode.table)
    assert (line.points, line.assisted) == (first.score.banked, True)


def test_a_bonus_round_is_due_even_after_saving_and_its_prize_lasts(profile):
    session = Session(profile, mode_of("campaign/10", 1))
    win(session)
    session.advance()
    assert continued(profile).mode.bonus_round == 2
    session.end_bonus_round(1)
    session.restart()
    assert session.game.level.lives == catalog.built_in("campaign/11").lives + 1
    win(session)
    session.advance()
    assert session.mode.bonus_round == 0
    assert session.game.level.lives == catalog.built_in("campaign/12").lives + 1


@pytest.mark.parametrize(("won", "cheats"), [(True, True), (True, False), (False, True)])
def test_a_life_won_with_cheats_is_help(profile, won, cheats):
    profile.settings.cheats = cheats
    session = Session(profile, mode_of("campaign/06", 1))
    session.end_bonus_round(won)
    assert bool(session.score.assisted) == (won and cheats)


def test_endless_gives_a_life_back_and_starts_over_after_a_loss(profile):
    session = Session(profile, mode_of("endless/1", 1, 42))
    points = win(session)
    session.game.stage.players[0].lives = 1
    session.advance()
    assert (session.game.level.lives, session.score.banked) == (2, points)
    lose(session)
    session.advance()
    assert (session.mode, session.score.banked) == (mode_of("endless/1", 1, 42), 0)


@pytest.mark.parametrize(("level_id", "is_help"), [("endless/1", False), ("endless/2", True)])
def test_a_second_try_at_a_later_endless_stage_is_help(profile, level_id, is_help):
    session = Session(profile, mode_of(level_id, 1, 42))
    session.restart()
    assert bool(session.score.assisted) == is_help


def test_help_outlasts_a_retry_only_once_points_are_banked(profile):
    session = Session(profile, mode_of("campaign/01", 1))
    session.score.assist()
    session.restart()
    assert not session.score.assisted
    win(session)
    session.advance()
    session.score.assist()
    session.restart()
    win(session)
    assert profile.top_ten("campaign")[0].assisted
    assert not profile.results()["campaign/02"].assisted
