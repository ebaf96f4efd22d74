"""Settings, scores and progress, when storage behaves."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import platformdirs
import pytest

from warehouse.levels.moves import write_moves
from warehouse.modes.saved_game import SaveState
from warehouse.profile import Result, Score, Settings
from warehouse.profile.database import MIGRATIONS

WIN = Result(stars=2, points=500, ticks=300, assisted=False, replay="old")
CHOSEN = Settings(
    speed=150, chord_wait=0, volume=35, music_volume=35, muted=True, reduced_motion=True,
    full_screen=True, turn_based=True, cheats=True, name="Zoë", keys={"p1.north": "I"},
)  # fmt: skip


def sql(file, script):
    with closing(sqlite3.connect(file)) as database:
        database.executescript(script)


def ask(file, query):
    with closing(sqlite3.connect(file)) as database:
        return database.execute(query).fetchall()


def test_a_first_run_quietly_makes_one_versioned_file(start, home, file):
    profile = start()
    assert (profile.notices, profile.folder, profile.settings) == ([], home, Settings())
    assert (profile.top_ten("classic"), profile.results(), profile.last_game) == ([], {}, None)
    profile.close()
    assert list(home.iterdir()) == [file]
    assert ask(file, "PRAGMA user_version") == [(len(MIGRATIONS),)]


def test_without_the_variable_it_lives_in_the_users_data_folder(start, home, monkeypatch):
    monkeypatch.delenv("WAREHOUSE_WARS_HOME")
    monkeypatch.setattr(platformdirs, "user_data_path", lambda name, **_: home / "data" / name)
    assert start().folder == home / "data" / "warehouse-wars"
    assert (home / "data" / "warehouse-wars" / "profile.sqlite").exists()


def test_every_setting_is_remembered(start):
    profile = start()
    profile.settings = CHOSEN
    profile.save_settings()
    assert start().settings == CHOSEN


def test_a_rebinding_made_in_place_is_saved_and_so_is_its_removal(start):
    profile = start()
    profile.settings.keys["p1.north"] = "I"
    profile.save_settings()
    assert start().settings.keys == {"p1.north": "I"}
    profile.settings.keys.clear()
    profile.save_settings()
    assert start().settings.keys == {}


@pytest.mark.parametrize(
    "row",
    [
        "'speed', '201'",
        "'speed', '120.0'",
        "'volume', 'true'",
        "'chord_wait', '-1'",
        "'muted', '1'",
        "'name', '7'",
        "'name', 'not json'",
        "'keys', '[]'",
        """'keys', '{"p1.north": 3}'""",
    ],
)
def test_an_unfit_setting_falls_back_alone(start, file, row):
    start()
    sql(file, f"INSERT INTO settings VALUES ({row}), ('cheats', 'true')")
    assert start().settings == Settings(cheats=True)


def test_an_unknown_setting_is_kept(start, file):
    start()
    sql(file, "INSERT INTO settings VALUES ('horn', '3')")
    profile = start()
    profile.settings.speed = 60
    profile.save_settings()
    assert dict(ask(file, "SELECT * FROM settings")) == {"horn": "3", "speed": "60"}


@pytest.mark.parametrize(("volume", "music_volume"), [(0, 0), (20, 20), (100, 50)])
def test_music_is_no_louder_than_a_volume_set_before_it_had_its_own(
    start, file, volume, music_volume
):
    start()
    sql(file, f"INSERT INTO settings VALUES ('volume', '{volume}')")
    profile = start()
    assert profile.settings == Settings(volume=volume, music_volume=music_volume)
    profile.settings.volume = 40
    profile.save_settings()
    assert start().settings == Settings(volume=40, music_volume=music_volume)


def test_silencing_the_effects_leaves_the_music(start):
    profile = start()
    profile.settings.volume = 0
    profile.save_settings()
    assert start().settings == Settings(volume=0)


def test_two_copies_changing_different_settings_keep_both(start):
    first, second = start(), start()
    first.settings.speed, second.settings.muted = 80, True
    first.save_settings()
    second.save_settings()
    assert start().settings == Settings(speed=80, muted=True)


def test_each_mode_has_its_own_top_ten_and_the_earlier_of_equals_leads(start):
    profile = start()
    for points in range(1, 13):
        profile.add_score("classic", Score("early", points))
    profile.add_score("classic", Score("late", 12))
    table = start().top_ten("classic")
    assert [score.points for score in table] == [12, 12, 11, 10, 9, 8, 7, 6, 5, 4]
    assert [score.name for score in table[:2]] == ["early", "late"]
    assert profile.top_ten("endless") == []


@pytest.mark.parametrize(
    "name", ["007", "1e3", "", 'O\'Neil "x"', "'); DROP TABLE scores; --", "a\0b", "\udc80", "倉🙂"]
)
def test_any_typed_name_stays_text(start, file, name):
    profile, score = start(), Score(name, 10, True, detail=name)
    profile.add_score("classic", score)
    profile.settings.name = name
    profile.save_settings()
    assert (start().top_ten("classic"), start().settings.name) == ([score], name)
    assert ask(file, "SELECT typeof(name) FROM scores") == [("text",)]


@pytest.mark.parametrize(
    ("changes", "better"),
    [
        ({"stars": 3, "assisted": True, "points": 1, "ticks": 999}, True),
        ({"stars": 1, "points": 999, "ticks": 1}, False),
        ({"assisted": True, "points": 999, "ticks": 1}, False),
        ({"points": 501, "ticks": 999}, True),
        ({"points": 499, "ticks": 1}, False),
        ({"ticks": 299}, True),
        ({}, False),
    ],
)
def test_only_the_best_win_of_a_level_is_kept(start, changes, better):
    first, second, rival = start(), start(), replace(WIN, replay="new", **changes)
    assert first.record_result("01", WIN)
    assert first.record_result("1", WIN)
    assert second.record_result("01", rival) == better
    assert start().results() == {"01": rival if better else WIN, "1": WIN}


def test_the_last_game_is_replaced(start):
    profile = start()
    for replay in ("one", "two\nlines"):
        profile.last_game = replay
        assert start().last_game == replay


@pytest.fixture
def version_1(file):
    sql(file, Path(__file__).with_name("version-1.sql").read_text(encoding="utf-8"))


def assert_sample_is_whole(profile):
    assert profile.notices == []
    assert profile.settings == CHOSEN
    assert profile.top_ten("classic") == [
        Score("Zoë", 900, True, "level 4", "2026-12-24"),
        Score("007", 250, False, "", "2026-12-23"),
    ]
    assert profile.results() == {"01": WIN}
    assert profile.last_game == "two\nlines"


def test_a_version_1_profile_opens_whole(start, version_1):
    assert_sample_is_whole(start())


def test_a_version_2_profile_opens_whole_and_its_games_can_be_continued(start, file):
    sql(file, Path(__file__).with_name("version-2.sql").read_text(encoding="utf-8"))
    assert_sample_is_whole(profile := start())
    assert profile.dailies() == {"2026-12-24": "any text"}
    games = {saved.slot: SaveState.read(saved) for saved in profile.saved_games()}
    assert list(games) == ["own/1", "overtime", "endless", "classic", "campaign"]
    assert games["campaign"].score.banked == 1675
    for slot in ("own/1", "endless", "classic"):
        assert write_moves(games[slot].turns) == "E .*3 S"
