"""Odd values in a sound profile, odd paths to it, and two copies that rebind keys."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from warehouse.profile import Profile, Result, Score, Settings

WIN = Result(2, 500, 300, False, "replay")
ODD = ["'three'", "x'ff00'", "1.5"]


@pytest.fixture
def spoil(start, file):
    """Save a good and a bad row in each table, and return a function that spoils the bad one."""
    profile = start()
    for name in ("good", "bad"):
        profile.add_score("classic", Score(name, 10))
        profile.record_result(name, WIN)
    profile.last_game = "replay"

    def spoil(statement):
        with closing(sqlite3.connect(file)) as database:
            database.executescript(statement)
        return start()

    return spoil


def types(record):
    return [type(value) for value in vars(record).values()]


@pytest.mark.parametrize("value", ODD)
@pytest.mark.parametrize("column", ["mode", "name", "points", "assisted", "detail", "day"])
def test_an_odd_score_is_read_as_it_should_be_or_passed_over(spoil, column, value):
    table = spoil(f"UPDATE scores SET {column} = {value} WHERE name = 'bad'").top_ten("classic")
    assert table[0].name == "good"
    assert len(table) == (1 if column in ("mode", "points") else 2)
    assert types(table[-1]) == types(table[0])


@pytest.mark.parametrize("value", [*ODD, "99"])
@pytest.mark.parametrize("column", ["level", "stars", "points", "ticks", "assisted", "replay"])
def test_an_odd_result_spares_the_others_and_gives_way_to_a_better_win(spoil, start, column, value):
    profile = spoil(f"UPDATE results SET {column} = {value} WHERE level = 'bad'")
    assert profile.results()["good"] == WIN
    for level, result in profile.results().items():
        assert (type(level), types(result)) == (str, types(WIN))
        assert result.stars == WIN.stars
    better = Result(3, 1, 1, False, "better")
    assert profile.record_result("bad", better)
    assert (start().results()["bad"], profile.notices) == (better, [])


@pytest.mark.parametrize("value", ODD)
def test_the_last_game_is_always_text(spoil, value):
    assert isinstance(spoil(f"UPDATE last_game SET replay = {value}").last_game, str)


@pytest.mark.parametrize("name", ["speed", "muted", "name", "keys", "window"])
def test_an_odd_setting_keeps_its_default(spoil, name):
    for value in ("[" * 5000, "9" * 5000, "[1, 2]", "[1, 2, 3, 1e9]", f"[1, 2, 3, {2**40}]"):
        profile = spoil(f"REPLACE INTO settings VALUES ('{name}', '{value}'), (NULL, x'ff')")
        assert profile.settings == Settings()


def test_two_copies_that_rebind_different_keys_keep_every_change(start):
    earlier = start()
    earlier.settings.keys.update(q="1", e="2")
    earlier.save_settings()
    first, second = start(), start()
    first.settings.keys = {"q": "1", "w": "i"}
    second.settings.keys.update(q="3", s="k")
    for profile in (first, second, first):
        profile.save_settings()
    assert start().settings.keys == second.settings.keys == {"w": "i", "q": "3", "s": "k"}


def test_a_score_with_an_id_is_rewritten_and_can_be_removed(start):
    profile = start()
    for points in (5, 9):
        profile.add_score("classic", Score("run", points, id=2**60))
    [score] = start().top_ten("classic")
    profile.remove_score(score)
    assert (score.points, start().top_ten("classic")) == (9, [])


def test_a_folder_whose_path_starts_as_a_network_one_does_is_saved_in(start, home):
    with closing(Profile(Path(("\\\\?\\" if os.name == "nt" else "/") + str(home)))) as profile:
        profile.add_score("classic", Score("saved", 1))
    assert (profile.notices, start().top_ten("classic")[0].name) == ([], "saved")
