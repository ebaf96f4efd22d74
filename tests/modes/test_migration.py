"""A profile that the second release wrote, with a game of every mode, loses nothing."""

import json
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from tests.modes.playing import continued, kept, play
from warehouse import read_level
from warehouse.levels import catalog, write_level
from warehouse.levels.format.level_file import LevelFile
from warehouse.modes.migration import update_results
from warehouse.modes.overtime.daily import Diary
from warehouse.modes.own import OwnLevels
from warehouse.modes.progress import SKIPPED, Progress
from warehouse.modes.saved_game import SaveState
from warehouse.profile import Profile, Result

TESTS = Path(__file__).parents[1]
SAMPLE = TESTS / "profile" / "version-2-games.sql"
THEN = json.loads(SAMPLE.with_suffix(".json").read_text("utf-8"))
REMADE = ("The Siege", "Overtime", "Daily run")


@pytest.fixture
def profile(home):
    home.mkdir()
    with closing(sqlite3.connect(home / "profile.sqlite")) as database:
        database.executescript(SAMPLE.read_text("utf-8"))
    with closing(Profile.open()) as profile:
        yield profile


def old_siege_level(level_id, seed=None):
    return read_level((TESTS / "released" / f"{level_id}.txt").read_text("utf-8"))


def continue_game(profile, then):
    return continued(profile, [saved.id for saved in kept()].index(then["id"]))


@pytest.mark.parametrize("name", THEN["games"])
def test_a_game_of_every_mode_goes_on_and_is_saved_again(profile, name):
    then = THEN["games"][name]
    session = continue_game(profile, then)
    stage, score = session.game.stage, session.score
    assert (score.banked, bool(score.assisted)) == (then["banked"], then["assisted"])
    assert (len(stage.players), session.game.level.lives) == (then["players"], then["lives"])
    if stage.tick or not then["title"].startswith(REMADE):  # A remade map begins again.
        assert (stage.tick, stage.rows()) == (then["tick"], then["rows"])
    play(session, ".")
    session.save()
    assert (len(kept()), kept()[0].id, profile.notices) == (len(THEN["games"]), then["id"], [])
    assert SaveState.read(kept()[0])[:3] == (session.mode, score, tuple(session.game.turns))


@pytest.mark.parametrize("name", ["siege", "siege for two"])
def test_a_game_is_found_to_be_on_the_same_map_when_it_is(profile, monkeypatch, name):
    monkeypatch.setattr("warehouse.modes.pack.built_in", old_siege_level)
    assert (
        continue_game(profile, THEN["games"][name]).game.stage.rows() == THEN["games"][name]["rows"]
    )


def test_a_run_keeps_its_upgrades_and_the_streak_its_days(profile):
    assert continue_game(profile, THEN["games"]["overtime"]).mode.upgrades == ("airbag", "glue")
    daily = continue_game(profile, THEN["games"]["daily"])
    assert daily.mode.is_one_chance(profile, daily.score)
    assert Diary(profile).streak(daily.mode.day) == 3


def test_every_star_stays(profile):
    update_results(profile)
    results = profile.results()
    assert sorted(win.stars for win in results.values()) == sorted(THEN["stars"].values())
    for name, number in (("mine.txt", 1), ("pack.txt", 1)):
        own = OwnLevels(LevelFile(THEN["files"][name], name))
        assert results[own.mode_at(number).result_id].stars == 3
    assert not any(results[each].is_outdated for each in ("campaign/05", "crew/01", "puzzles/01"))


def test_a_skipped_level_of_an_own_pack_stays_skipped(profile):
    profile.levels_folder.mkdir()
    (path := profile.levels_folder / "pack.txt").write_text(THEN["files"]["pack.txt"], "utf-8")
    profile.record_result("own/3ac9eb55", SKIPPED)  # The id that the saved game has for level 2.
    update_results(profile)
    assert OwnLevels(LevelFile.open(path)).next_number(profile.results()) == 3


def test_a_win_on_a_remade_map_keeps_its_stars_and_replay_but_is_no_record(profile, easy_siege):
    old = replace(profile.results()["siege/01"], is_outdated=True)
    update_results(profile)
    assert Progress(easy_siege, profile).wins["siege/01"] == old
    assert "siege/01" not in profile.records()
    assert read_level(old.replay).simulate().state == "won"
    worse = Result(1, 10, 9999, False, "")
    assert profile.record_result("siege/01", worse)
    assert (profile.records()["siege/01"], profile.results()["siege/01"]) == (worse, old)


def test_a_win_with_prizes_is_of_the_same_map(profile):
    level = replace(catalog.built_in("campaign/06"), lives=4)
    profile.record_result("campaign/06", Result(1, 1, 1, False, write_level(level.recording([]))))
    update_results(profile)
    assert "campaign/06" in profile.records()


def test_scores_from_the_old_siege_have_a_table_of_their_own(home):
    home.mkdir()
    with closing(sqlite3.connect(home / "profile.sqlite")) as database:
        database.executescript(SAMPLE.read_text("utf-8"))
        database.executescript("INSERT INTO scores VALUES ('siege', 'Ann', 99999, 0, '', '')")
    with closing(Profile.open()) as profile:
        assert (profile.top_ten("siege"), profile.top_ten("old-siege")[0].name) == ([], "Ann")
