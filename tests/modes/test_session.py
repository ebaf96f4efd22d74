"""A score is never lost or counted twice, and a restart can be taken back."""

from contextlib import closing

import pytest

from tests.modes.playing import autosave, continued, lose, play, win
from warehouse.modes import Session, mode_of
from warehouse.modes.high_scores import rename
from warehouse.profile import Profile, Score


def on_disk(table):
    """Return a table as the next start would find it, with nothing closed first."""
    with closing(Profile.open()) as profile:
        return [(score.name, score.points) for score in profile.top_ten(table)]


def until_first_kill(session):
    for turn in session.game.level.moves:
        if not session.game.stage.kills:
            play(session, [turn])
    assert not session.game.is_over


def test_a_run_has_one_line_that_follows_its_score(profile):
    session = Session(profile, mode_of("campaign/11", 1))
    banked = win(session)
    assert on_disk("campaign") == [("Driver", banked)]
    session.advance()
    until_first_kill(session)
    points = session.points
    assert points > banked
    for save in (autosave, Session.save):
        save(session)
        assert on_disk("campaign") == [("Driver", points)]


def test_a_score_that_cannot_reach_the_disk_is_still_in_its_table():
    with closing(Profile(None)) as profile:
        session = Session(profile, mode_of("campaign/11", 1))
        win(session)
        session.advance()
        until_first_kill(session)
        autosave(session)
        session.save()
        (score,) = profile.top_ten("campaign")
        assert score.points == session.points


def test_an_unfinished_first_level_has_no_line(profile):
    session = Session(profile, mode_of("campaign/12", 1))
    until_first_kill(session)
    session.save()
    assert on_disk("campaign") == []


def test_a_worse_try_leaves_the_better_score(profile):
    session = Session(profile, mode_of("campaign/01", 1))
    points = win(session)
    session.restart()
    lose(session)
    assert on_disk("campaign") == [("Driver", points)]


def test_going_back_from_the_end_takes_the_line_back(profile):
    session = Session(profile, mode_of("puzzles/01", 1))
    win(session)
    session.undo(1)
    autosave(session)
    assert on_disk("puzzles") == []


def test_each_classic_game_has_its_own_line(profile):
    session = Session(profile, mode_of("classic", 1, 3))
    points = win(session)
    rename(profile, "Ann")
    moves = session.game.turns
    session.restart()
    play(session, moves)
    session.restart()
    session.undo()
    session.undo(len(moves))
    session.undo()
    session.undo(5)
    session.save()
    assert on_disk("classic") == [("Ann", points)] * 2
    assert not session.line.needs_name


def test_a_score_outside_the_top_ten_needs_no_name(profile):
    for _ in range(10):
        profile.add_score("puzzles", Score("Ann", 10**6))
    session = Session(profile, mode_of("puzzles/01", 1))
    win(session)
    assert not session.line.needs_name


@pytest.mark.parametrize("blank", ["", "   ", "\u00a0"])
def test_a_blank_name_changes_nothing(profile, blank):
    profile.settings.name = "Ann"
    session = Session(profile, mode_of("puzzles/01", 1))
    points = win(session)
    rename(profile, blank)
    assert (profile.settings.name, on_disk("puzzles")) == ("Ann", [("Ann", points)])


def test_taking_back_a_retry_restores_a_lost_endless_run(profile):
    session = Session(profile, mode_of("endless/1", 1, 42))
    points = win(session)
    session.advance()
    lose(session)
    session.restart()
    assert session.score.banked == 0
    session.undo()
    session.save()
    assert (session.score.banked, session.score.assisted) == (points, False)
    assert on_disk("endless") == [("Driver", points)]


def test_help_between_a_restart_and_its_undoing_counts(profile):
    session = Session(profile, mode_of("puzzles/01", 1))
    play(session, ".")
    session.restart()
    session.score.assist()
    session.undo()
    assert session.score.are_stars_assisted


def test_a_hint_is_remembered_when_a_puzzle_is_broken_off(profile):
    session = Session(profile, mode_of("puzzles/01", 1))
    session.score.assist()
    session.restart()
    win(session)
    assert profile.results()["puzzles/01"].assisted


def test_a_run_stays_one_of_two_players_when_the_second_drops_out(profile):
    session = Session(profile, mode_of("campaign/01", 2))
    win(session)
    session.next_players = 1
    session.advance()
    session.save()
    win(continued(profile))
    assert profile.top_ten("campaign")[0].detail == "Level 2 of 30, two players"


def test_the_level_before_cannot_be_gone_back_to(profile):
    session = Session(profile, mode_of("puzzles/01", 1))
    play(session, ".")
    session.restart()
    win(session)
    session.advance()
    assert not session.is_after_restart
