"""A game in progress is kept once, comes back as it was, and earns nothing twice."""

import json
from dataclasses import fields, replace

import pytest

from tests.modes.playing import autosave, continued, kept, lose, play, win
from warehouse import read_level
from warehouse.levels.fingerprint import fingerprint
from warehouse.modes import Session, mode_of
from warehouse.modes.high_scores import RunningScore
from warehouse.modes.mode import PracticeMode, SingleLevelMode
from warehouse.modes.overtime import DailyMode
from warehouse.modes.own import OwnLevelMode
from warehouse.modes.pack import PackMode
from warehouse.modes.saved_game import MODES, SaveState, UnreadableError


def at_level_two(profile):
    session = Session(profile, mode_of("campaign/01", 1))
    win(session)
    session.advance()
    return session


RUNS = {
    **{name: mode_of(name, 2, 7) for name in ("classic", "endless/2", "overtime/1", "siege/02")},
    **{name: mode_of(name, 1) for name in ("siege/03", "puzzles/09")},
    "daily": DailyMode(1, 20310207, depth=3, upgrades=("horn",), choices=1, ratings=(3, 1)),
    "file": OwnLevelMode(read_level("title: Żółć\n@..#R.."), "mine.txt", "/mine.txt"),
    "practice": PracticeMode.of(read_level("@..#R..")),
}


@pytest.mark.parametrize("name", RUNS)
def test_an_autosave_comes_back_whole_and_can_be_rewound(profile, name):
    first = Session(profile, RUNS[name])
    play(first, "E . S .")
    autosave(first)
    second = continued(profile)
    assert (second.mode, second.score) == (first.mode, first.score)
    for _ in range(5):
        assert second.game.stage.rows() == first.game.stage.rows()
        assert second.undo(1) == first.undo(1)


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
    session = Session(profile, mode_of("classic", 1, 3))
    play(session, ".")
    session.save()
    session.undo(1)
    end(session)
    assert kept() == []


def test_a_test_play_and_a_mere_look_are_not_kept(profile):
    tried = Session(profile, SingleLevelMode(read_level("@..M")))
    play(tried, "E")
    watched = Session(profile, RUNS["practice"])
    watched.replay([()], is_own=False)
    for session in (tried, Session(profile, RUNS["classic"]), watched):
        session.save()
    assert kept() == []


def test_a_win_is_continued_at_the_next_level_and_a_loss_at_the_same(profile):
    points = win(Session(profile, mode_of("campaign/01", 1)))
    assert kept()[0].detail == f"Level 2 of 30, {points:,} points"
    lose(continued(profile))
    session = continued(profile)
    assert (session.mode.number, session.game.has_begun) == (2, False)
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
    session = Session(profile, mode_of("campaign/07", 1), in_place_of=old)
    session.save()
    assert kept() == [old]
    play(session, ".")
    session.save()
    assert [saved.detail for saved in kept()] == ["Level 7 of 30"]


def test_when_two_windows_part_ways_both_games_are_kept(profile):
    idle = at_level_two(profile)
    play(idle, ".")
    autosave(idle)
    busy = continued(profile)
    busy.restart()
    points = win(busy)
    idle.save()
    assert kept()[0].detail.startswith("Level 3")
    assert len(kept()) == 1
    play(idle, ".")
    idle.save()
    assert [saved.detail[:7] for saved in kept()] == ["Level 2", "Level 3"]
    assert [score.points for score in profile.top_ten("campaign")] == [points]


def test_a_window_that_ends_its_game_leaves_the_one_that_another_has_played_on(profile):
    first = Session(profile, RUNS["classic"])
    play(first, ".")
    first.save()
    second = continued(profile)
    play(second, ". .")
    second.save()
    lose(first)
    assert len(SaveState.read(*kept()).turns) == 3


def test_a_saved_game_holds_every_field_of_its_mode():
    for kind in MODES.values():
        assert sorted(kind.SAVED.values()) == sorted(f.name for f in fields(kind) if f.compare)


def test_the_record_is_as_documented(profile):
    session = Session(profile, PackMode(2, "campaign/02"), RunningScore(banked=70, id=5))
    play(session, "E+&W .")
    session.save()
    assert json.loads(kept()[0].state) == {
        "version": 2, "mode": "pack", "level": fingerprint(session.game.level),
        "place": {"players": 2, "level_id": "campaign/02", "is_bonus_due": False, "prizes": 0},
        "moves": "E+&W .", "begun": ".",
        "banked": 70, "assisted": "no", "team": False, "line": 5, "best": None,
    }  # fmt: skip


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
        ({"banked": None}, "another version"),
        ({"version": 3}, "another version"),
        (
            {"mode": "overtime", "place": {"players": 1, "seed": 1, "upgrades": ["wings"]}},
            "another",
        ),
        ({"begun": 3}, "another version"),
        ({"moves": "E JUMP"}, "another version"),
        ({"place": {"players": 1, "level_id": "campaign/99"}}, "no such file or built-in level"),
    ],
)
def test_a_game_that_this_version_cannot_play_says_so(profile, change, words):
    with pytest.raises(UnreadableError, match=words):
        SaveState.read(edited(profile, change))


def test_a_level_that_has_changed_begins_again_with_the_score_kept(profile):
    state = SaveState.read(edited(profile, {"level": 0}))
    assert (state.is_level_changed, state.turns) == (True, ())
    assert state.score.banked > 0


def test_a_game_for_two_is_listed_as_one(profile):
    session = Session(profile, PackMode(2, "campaign/01"))
    play(session, "E")
    session.save()
    assert kept()[0].detail == "Level 1 of 30, two players"
