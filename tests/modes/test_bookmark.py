"""A game in progress is kept once, comes back as it was, and earns nothing twice."""

import json
from dataclasses import replace

import pytest

from tests.modes.playing import autosave, continued, kept, lose, play, win
from warehouse import read_level
from warehouse.modes import Run, Session, level_run, practice_run, run_of
from warehouse.modes.bookmark import Bookmark, UnreadableError
from warehouse.modes.mode import SingleLevelMode
from warehouse.modes.overtime import DailyMode


def at_level_two(profile):
    session = Session(profile, run_of("campaign/01", 1))
    win(session)
    session.advance()
    return session


RUNS = {
    **{name: run_of(name, 2, 7) for name in ("classic", "endless/2", "overtime/1", "siege/02")},
    **{name: run_of(name, 1) for name in ("siege/03", "puzzles/09")},
    "daily": Run(DailyMode(1, 20310207, depth=3, upgrades=("horn",), choices=1, ratings=(3, 1))),
    "file": Run(SingleLevelMode(read_level("title: Żółć\n@..#R.."), "mine.txt", "own/1")),
    "practice": practice_run(read_level("@..#R..")),
}


@pytest.mark.parametrize("name", RUNS)
def test_an_autosave_comes_back_whole_and_can_be_rewound(profile, name):
    first = Session(profile, RUNS[name])
    play(first, "E . S .")
    autosave(first)
    second = continued(profile)
    assert second.run == first.run
    for _ in range(5):
        assert second.game.stage.rows() == first.game.stage.rows()
        assert second.attempt.undo(1) == first.attempt.undo(1)


def test_each_mode_has_its_own_saved_game_and_the_latest_comes_first(profile):
    for name in ("classic", "siege/03", "daily", "file"):
        session = Session(profile, RUNS[name])
        play(session, ".")
        session.save()
    assert [saved.title for saved in kept()] == [
        "Żółć",
        "Daily run 2031-02-07",
        "The Siege",
        "Classic",
    ]


@pytest.mark.parametrize("end", [win, lose])
def test_a_game_with_nothing_after_it_is_dropped(profile, end):
    session = Session(profile, run_of("classic", 1, 3))
    play(session, ".")
    session.save()
    session.attempt.undo(1)
    end(session)
    assert kept() == []


def test_a_test_play_and_a_mere_look_are_not_kept(profile):
    tried = Session(profile, level_run(read_level("@..M")))
    play(tried, "E")
    for session in (
        tried,
        Session(profile, RUNS["classic"]),
        Session(profile, RUNS["practice"], [()]),
    ):
        session.save()
    assert kept() == []


def test_a_win_is_continued_at_the_next_level_and_a_loss_at_the_same(profile):
    points = win(Session(profile, run_of("campaign/01", 1)))
    assert kept()[0].detail == f"Level 2 of 30, {points:,} points"
    lose(continued(profile))
    session = continued(profile)
    assert (session.run.mode.number, session.game.has_begun) == (2, False)
    total = win(session)
    assert [score.points for score in profile.top_ten("campaign")] == [total]
    assert len(kept()) == 1


def test_leaving_does_not_wash_off_a_solution_that_was_seen(profile):
    session = at_level_two(profile)
    lose(session)
    session.note_solution_seen()
    session.save()
    session = continued(profile)
    session.restart()
    win(session)
    assert profile.results()["campaign/02"].assisted


def test_starting_afresh_replaces_a_saved_game_only_once_it_is_played(profile):
    at_level_two(profile)
    (old,) = kept()
    session = Session(profile, run_of("campaign/07", 1), in_place_of=old)
    session.save()
    assert kept() == [old]
    play(session, ".")
    session.save()
    assert [saved.detail for saved in kept()] == ["Level 7 of 30"]


def test_a_copy_that_was_left_open_undoes_nothing_of_another(profile):
    idle = at_level_two(profile)
    play(idle, ".")
    autosave(idle)
    busy = continued(profile)
    busy.restart()
    points = win(busy)
    idle.save()
    assert kept()[0].detail.startswith("Level 3")
    idle.run.score.assist()
    idle.save()
    assert [score.points for score in profile.top_ten("campaign")] == [points]


def edited(profile, change):
    session = at_level_two(profile)
    play(session, ".")
    session.save()
    (saved,) = kept()
    return replace(saved, state=json.dumps(json.loads(saved.state) | change))


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"mode": "FutureMode"}, "another version"),
        ({"place": {"wings": 2}}, "another version"),
        ({"place": {"players": "two", "level_id": "campaign/02"}}, "another version"),
        ({"score": {"banked": None, "best": None}}, "another version"),
        ({"begun": 3}, "another version"),
        ({"moves": ["E JUMP"]}, "another version"),
        ({"place": {"players": 1, "level_id": "campaign/99"}}, "no such file or built-in level"),
    ],
)
def test_a_game_that_this_version_cannot_play_says_so(profile, change, words):
    with pytest.raises(UnreadableError, match=words):
        Bookmark.read(edited(profile, change))


def test_a_level_that_has_changed_begins_again_with_the_score_kept(profile):
    bookmark = Bookmark.read(edited(profile, {"level": 0}))
    assert (bookmark.is_level_changed, list(bookmark.turns())) == (True, [])
    assert bookmark.run.score.banked > 0
